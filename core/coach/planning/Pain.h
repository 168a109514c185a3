#pragma once

#include "domain/Profile.h"

namespace debrief {

/// Reports of pain that follow each other within a few days.
struct PainSpell {
    DateRange reported; ///< From the first of 3 or more to the last.
    int worst = 0;
    int latest = 0;
    QString place;   ///< As last named.
    QDate clearedOn; ///< The day of a check-in that said it had eased; else null.
};

/// Oldest first, from the check-ins up to `knownOn`.
[[nodiscard]] std::vector<PainSpell> painSpells(const Profile& profile, QDate knownOn);

enum class PainLimit { EasyOnly, NoRunning };

struct ActivePain {
    PainSpell spell;
    PainLimit limit = PainLimit::EasyOnly;
    bool isLasting = false; ///< For over a week.
};

/// What pain rules out on `day`, as known on `knownOn`.
[[nodiscard]] std::optional<ActivePain> painOn(const Profile& profile, QDate day, QDate knownOn);

} // namespace debrief
