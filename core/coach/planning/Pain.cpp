#include "coach/planning/Pain.h"

namespace debrief {
namespace {

// Silbernagel et al. 2007, for pain that is being watched.
constexpr int leastHeededPain = 3;
constexpr int mostPainToRunOn = 5;
/// How long a report stands, unless a later one replaces it.
constexpr int daysEasyAfterPain = 3;
constexpr int daysOffAfterPain = 7;

/// A report that names no place is about whatever hurts.
bool continuesSpell(const PainSpell& spell, QDate day, const QString& place)
{
    const bool isSamePlace =
        place.isEmpty() || spell.place.isEmpty() || place.compare(spell.place, Qt::CaseInsensitive) == 0;
    return isSamePlace && spell.clearedOn.isNull() && spell.reported.last.daysTo(day) <= daysOffAfterPain;
}

std::optional<ActivePain> limitBy(const PainSpell& spell, QDate day)
{
    ActivePain pain{.spell = spell, .isLasting = spell.reported.first.daysTo(spell.reported.last) >= daysPerWeek};
    if (spell.clearedOn.isValid()) {
        const bool wasBad = pain.isLasting || spell.worst > mostPainToRunOn;
        return wasBad && spell.clearedOn.daysTo(day) < daysEasyAfterPain ? std::optional(pain) : std::nullopt;
    }
    const bool isBad = pain.isLasting || spell.latest > mostPainToRunOn;
    pain.limit = isBad ? PainLimit::NoRunning : PainLimit::EasyOnly;
    return spell.reported.last.daysTo(day) < (isBad ? daysOffAfterPain : daysEasyAfterPain) ? std::optional(pain)
                                                                                            : std::nullopt;
}

} // namespace

std::vector<PainSpell> painSpells(const Profile& profile, QDate knownOn)
{
    std::vector<PainSpell> spells;
    for (const auto& [day, checkIn] : profile.checkIns) {
        if (day > knownOn || !checkIn.pain) {
            continue;
        }
        PainSpell* latest = nullptr;
        for (PainSpell& spell : spells) {
            if (continuesSpell(spell, day, checkIn.painPlace)) {
                latest = &spell;
                spell.clearedOn = *checkIn.pain < leastHeededPain ? day : QDate();
            }
        }
        if (*checkIn.pain >= leastHeededPain) {
            PainSpell& spell = latest != nullptr ? *latest : spells.emplace_back(PainSpell{.reported = {day, day}});
            spell.reported.last = day;
            spell.latest = *checkIn.pain;
            spell.worst = std::max(spell.worst, spell.latest);
            spell.place = checkIn.painPlace.isEmpty() ? spell.place : checkIn.painPlace;
        }
    }
    return spells;
}

std::optional<ActivePain> painOn(const Profile& profile, QDate day, QDate knownOn)
{
    const auto strictness = [](const ActivePain& pain) { return std::pair(pain.limit, pain.spell.clearedOn.isNull()); };
    std::optional<ActivePain> strictest;
    for (const PainSpell& spell : painSpells(profile, std::min(day, knownOn))) {
        if (const auto pain = limitBy(spell, day);
            pain && (!strictest || strictness(*pain) >= strictness(*strictest))) {
            strictest = pain;
        }
    }
    return strictest;
}

} // namespace debrief
