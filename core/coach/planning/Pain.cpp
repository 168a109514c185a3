#include "coach/planning/Pain.h"

namespace debrief {
namespace {

// Silbernagel et al. 2007, for pain that is being watched.
constexpr int leastHeededPain = 3;
constexpr int mostPainToRunOn = 5;
/// How long a report stands, unless a later one replaces it.
constexpr int daysEasyAfterPain = 3;
constexpr int daysOffAfterPain = 7;

} // namespace

std::vector<PainSpell> painSpells(const Profile& profile, QDate knownOn)
{
    std::vector<PainSpell> spells;
    for (const auto& [day, checkIn] : profile.checkIns) {
        if (day > knownOn || !checkIn.pain) {
            continue;
        }
        const bool goesOn = !spells.empty() && spells.back().clearedOn.isNull() &&
                            spells.back().reported.last.daysTo(day) <= daysOffAfterPain;
        if (*checkIn.pain < leastHeededPain) {
            if (goesOn) {
                spells.back().clearedOn = day;
            }
            continue;
        }
        PainSpell& spell = goesOn ? spells.back() : spells.emplace_back(PainSpell{.reported = {day, day}});
        spell.reported.last = day;
        spell.latest = *checkIn.pain;
        spell.worst = std::max(spell.worst, spell.latest);
        spell.place = checkIn.painPlace.isEmpty() ? spell.place : checkIn.painPlace;
    }
    return spells;
}

std::optional<ActivePain> painOn(const Profile& profile, QDate day, QDate knownOn)
{
    const std::vector<PainSpell> spells = painSpells(profile, std::min(day, knownOn));
    if (spells.empty()) {
        return std::nullopt;
    }
    ActivePain pain{.spell = spells.back()};
    const PainSpell& spell = pain.spell;
    pain.isLasting = spell.reported.first.daysTo(spell.reported.last) >= daysPerWeek;
    if (spell.clearedOn.isValid()) {
        const bool wasBad = pain.isLasting || spell.worst > mostPainToRunOn;
        return wasBad && spell.clearedOn.daysTo(day) < daysEasyAfterPain ? std::optional(pain) : std::nullopt;
    }
    const bool isBad = pain.isLasting || spell.latest > mostPainToRunOn;
    pain.limit = isBad ? PainLimit::NoRunning : PainLimit::EasyOnly;
    return spell.reported.last.daysTo(day) < (isBad ? daysOffAfterPain : daysEasyAfterPain) ? std::optional(pain)
                                                                                            : std::nullopt;
}

} // namespace debrief
