#pragma once

#include "domain/Profile.h"
#include "store/Database.h"

namespace debrief {

inline constexpr ValueRange shoeLimitRangeM{50'000, 10'000'000};

/// What is absent stays as it is.
struct ShoeChange {
    std::optional<QString> name; ///< Its workouts follow.
    std::optional<double> earlierM;
    std::optional<double> limitM;
    std::optional<bool> isRetired; ///< A retired pair is the default no longer.
    std::optional<bool> isDefault;
    /// With isDefault. Without a day, a new default starts today. It holds until the day of the next pair.
    std::optional<QDate> defaultFrom;
};

/// Whatever its case. Null for a pair that is only named on workouts.
[[nodiscard]] Shoe* findShoe(Profile& profile, const QString& name);

/// A new name starts a new pair, unless it is to be renamed or retired.
[[nodiscard]] Result<> changeShoe(Database& database, const QString& name, const ShoeChange& change, QDate today);
/// For a pair that was added by mistake. Refused while a workout names it.
[[nodiscard]] Result<> removeShoe(Database& database, const QString& name);
/// Puts back the pairs and defaults of an earlier profile, for Undo.
[[nodiscard]] Result<> restoreShoes(Database& database, const Profile& earlier);

} // namespace debrief
