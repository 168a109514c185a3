#pragma once

#include "domain/Profile.h"
#include "store/Database.h"

namespace debrief {

/// Loads the profile, lets `change` alter it, and stores it unless that fails; all in one transaction.
[[nodiscard]] Result<> changeProfile(Database& database, const std::function<Result<>(Profile&)>& change);

// Each refuses an implausible value with a sentence that gives the allowed range.

/// Replaces the value of the same kind and date, if there is one.
[[nodiscard]] Result<> saveThreshold(Database& database, const DatedThreshold& threshold);
[[nodiscard]] Result<> removeThreshold(Database& database, ThresholdKind kind, QDate from);

/// Without a week, it is inferred again.
[[nodiscard]] Result<> saveTrainingWeek(Database& database, const std::optional<TrainingWeek>& week);

/// Without minutes, the default holds again.
[[nodiscard]] Result<> saveCeiling(Database& database, WorkoutType type, std::optional<int> minutes);

/// Replaces the race of the same day, if there is one.
[[nodiscard]] Result<> saveRace(Database& database, const Race& race);
[[nodiscard]] Result<> removeRace(Database& database, QDate day);

[[nodiscard]] Result<> markIllDay(Database& database, QDate day, bool isIll);
/// Replaces that of the same day. An empty one removes it.
[[nodiscard]] Result<> saveCheckIn(Database& database, QDate day, const CheckIn& checkIn);

/// Sets one value from text, as `debrief-cli set` does. `from` dates a threshold.
[[nodiscard]] Result<> saveSettingText(Database& database, const QString& key, const QString& value, QDate from);
[[nodiscard]] QStringList settingKeys();

} // namespace debrief
