#include "analysis/log/ShoeUse.h"

#include "analysis/logbook/Readings.h"

namespace debrief {

std::vector<ShoeUse> shoeUseIn(const Logbook& logbook, DateRange range)
{
    std::map<QString, ShoeUse> byName;
    const auto useOf = [&](const QString& name) -> ShoeUse& {
        // A restored export may spell a pair otherwise than this log does.
        return byName.try_emplace(name.toCaseFolded(), ShoeUse{.shoe = {.name = name}}).first->second;
    };
    for (const Shoe& shoe : logbook.profile.shoes) {
        useOf(shoe.name).shoe = shoe;
    }
    if (const auto& defaults = logbook.profile.defaultShoes;
        !defaults.empty() && !defaults.rbegin()->second.isEmpty()) {
        useOf(defaults.rbegin()->second).defaultSince = defaults.rbegin()->first;
    }
    for (const Entry& entry : logbook.entriesIn(range)) {
        if (!entry.shoe.isEmpty()) {
            ShoeUse& use = useOf(entry.shoe);
            use.loggedM += entry.isTooFastToBeRun ? 0 : countedDistanceM(entry.workout).value_or(0);
            use.worn = DateRange{use.worn ? use.worn->first : entry.day, entry.day};
        }
    }
    std::vector<ShoeUse> uses;
    std::ranges::copy(byName | std::views::values, std::back_inserter(uses));
    std::ranges::stable_sort(uses, std::ranges::greater(), [](const ShoeUse& use) {
        return std::tuple(!use.shoe.isRetired, use.defaultSince.has_value(), use.worn ? use.worn->last : QDate());
    });
    return uses;
}

std::optional<ShoeUse> wornOutShoe(const Logbook& logbook, QDate day)
{
    constexpr int inUseDays = 28;
    for (const ShoeUse& use : shoeUseIn(logbook, {QDate(), day})) {
        if (use.isWornOut() && use.worn && daysEnding(day, inUseDays).contains(use.worn->last)) {
            return use;
        }
    }
    return std::nullopt;
}

double postponedLimitM(const ShoeUse& use)
{
    constexpr double moreM = 100'000;
    return std::round(use.totalM() / metresPerKm) * metresPerKm + moreM;
}

} // namespace debrief
