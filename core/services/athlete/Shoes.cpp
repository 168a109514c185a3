#include "services/athlete/Shoes.h"

#include "services/athlete/Settings.h"
#include "store/Workouts.h"

namespace debrief {
namespace {

using DefaultShoes = std::map<QDate, QString>;

bool isSameShoe(const QString& one, const QString& other)
{
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

std::optional<QString> spellingOnWorkouts(Database& database, const QString& name)
{
    const QStringList names = shoesOfWorkouts(database);
    const auto found = std::ranges::find_if(names, [&](const QString& each) { return isSameShoe(each, name); });
    return found == names.end() ? std::nullopt : std::optional(*found);
}

Result<> refuseUnknownShoe(const QString& name)
{
    return fail(ErrorCode::NotFound, QCoreApplication::translate("Shoes", "There is no pair \"%1\".").arg(name));
}

bool isLastDefault(const DefaultShoes& defaults, const QString& name)
{
    return !defaults.empty() && isSameShoe(defaults.rbegin()->second, name);
}

void startDefault(DefaultShoes& defaults, const QString& name, std::optional<QDate> from, QDate today)
{
    if (!from && isLastDefault(defaults, name)) {
        return;
    }
    // Within or just before a time in this pair, the day corrects its start. Elsewhere it begins another.
    const auto later = defaults.upper_bound(from.value_or(today));
    if (from && later != defaults.begin() && isSameShoe(std::prev(later)->second, name)) {
        defaults.erase(std::prev(later));
    } else if (from && later != defaults.end() && isSameShoe(later->second, name)) {
        defaults.erase(later);
    }
    const auto next = std::next(defaults.insert_or_assign(from.value_or(today), name).first);
    // It marked the end of the pair that this one replaces.
    if (next != defaults.end() && next->second.isEmpty()) {
        defaults.erase(next);
    }
}

Result<> changeDefault(DefaultShoes& defaults, const Shoe& shoe, const ShoeChange& change, QDate today)
{
    const QDate tomorrow = today.addDays(1);
    if (change.isDefault == true) {
        if (change.defaultFrom > tomorrow) {
            return fail(ErrorCode::InvalidInput,
                        QCoreApplication::translate("Shoes", "A default pair starts tomorrow at the latest."));
        }
        startDefault(defaults, shoe.name, change.defaultFrom, today);
    }
    // Today's run was still in them.
    if ((change.isDefault == false || shoe.isRetired) && isLastDefault(defaults, shoe.name)) {
        defaults[std::max(tomorrow, defaults.rbegin()->first)].clear();
    }
    return {};
}

Result<> renameShoe(Database& database, Profile& profile, Shoe& shoe, const QString& name)
{
    if (!isSameShoe(name, shoe.name) && (findShoe(profile, name) != nullptr || spellingOnWorkouts(database, name))) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Shoes", "There is already a pair \"%1\".").arg(name));
    }
    for (QString& each : profile.defaultShoes | std::views::values) {
        each = isSameShoe(each, shoe.name) ? name : each;
    }
    for (const QString& spelling : shoesOfWorkouts(database)) {
        if (isSameShoe(spelling, shoe.name)) {
            renameShoeOfWorkouts(database, spelling, name);
        }
    }
    shoe.name = name;
    return {};
}

} // namespace

Shoe* findShoe(Profile& profile, const QString& name)
{
    const auto found =
        std::ranges::find_if(profile.shoes, [&](const Shoe& shoe) { return isSameShoe(shoe.name, name); });
    return found == profile.shoes.end() ? nullptr : &*found;
}

Result<> changeShoe(Database& database, const QString& name, const ShoeChange& change, QDate today)
{
    return changeProfile(database, [&, typed = name.simplified()](Profile& profile) -> Result<> {
        Shoe* shoe = findShoe(profile, typed);
        if (shoe == nullptr) {
            const std::optional<QString> spelling = spellingOnWorkouts(database, typed);
            if (!spelling && (change.name || change.isRetired)) {
                return refuseUnknownShoe(typed);
            }
            shoe = &profile.shoes.emplace_back(Shoe{.name = spelling.value_or(typed)});
        }
        shoe->earlierM = change.earlierM.value_or(shoe->earlierM);
        shoe->limitM = change.limitM.value_or(shoe->limitM);
        shoe->isRetired = change.isRetired.value_or(shoe->isRetired && change.isDefault != true);
        return changeDefault(profile.defaultShoes, *shoe, change, today).and_then([&] {
            return change.name ? renameShoe(database, profile, *shoe, change.name->simplified()) : Result<>();
        });
    });
}

Result<> removeShoe(Database& database, const QString& name)
{
    return changeProfile(database, [&, typed = name.simplified()](Profile& profile) -> Result<> {
        const auto namesIt = [&](const Workout& each) { return isSameShoe(each.edits.shoe, typed); };
        if (!typed.isEmpty() && std::ranges::any_of(loadWorkouts(database, OriginSet::all()), namesIt)) {
            return fail(ErrorCode::InvalidInput,
                        QCoreApplication::translate(
                            "Shoes", "Some workouts name this pair. Retire it, or give them another pair first."));
        }
        if (std::erase_if(profile.shoes, [&](const Shoe& shoe) { return isSameShoe(shoe.name, typed); }) == 0) {
            return refuseUnknownShoe(typed);
        }
        for (QString& each : profile.defaultShoes | std::views::values) {
            each = isSameShoe(each, typed) ? QString() : each;
        }
        return {};
    });
}

Result<> restoreShoes(Database& database, const Profile& earlier)
{
    return changeProfile(database, [&](Profile& profile) {
        profile.shoes = earlier.shoes;
        profile.defaultShoes = earlier.defaultShoes;
        return Result<>();
    });
}

} // namespace debrief
