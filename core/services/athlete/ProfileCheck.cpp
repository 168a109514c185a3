#include "services/athlete/ProfileCheck.h"

#include "coach/wording/Display.h"
#include "coach/wording/Names.h"
#include "domain/CorrectionFields.h"
#include "domain/Lengths.h"
#include "domain/SettingFields.h"
#include "services/athlete/Shoes.h"

#include <algorithm>

namespace debrief {
namespace {

/// Each returns its objection, or nothing.
class ProfileObjections {
    Q_DECLARE_TR_FUNCTIONS(Settings)

public:
    static QString toDates(const Profile& profile)
    {
        const auto isDate = [](QDate day) { return day.isValid(); };
        const bool areValid = std::ranges::all_of(profile.thresholds, isDate, &DatedThreshold::from) &&
                              std::ranges::all_of(profile.races, isDate, &Race::day) &&
                              std::ranges::all_of(profile.illDays, isDate) &&
                              std::ranges::all_of(profile.checkIns | std::views::keys, isDate) &&
                              std::ranges::all_of(profile.dayChanges | std::views::keys, isDate) &&
                              std::ranges::all_of(profile.defaultShoes | std::views::keys, isDate);
        return areValid ? QString() : tr("That is not a valid date.");
    }

    static QString toPreferences(const Profile& profile)
    {
        const Result<> checked = checkChanges(settingFields(), Preferences{}, profile.preferences);
        return checked ? QString() : checked.error().message;
    }

    static QString toThresholds(const Profile& profile)
    {
        for (const DatedThreshold& threshold : profile.thresholds) {
            if (const Result<> checked = checkThreshold(threshold, profile.preferences.units); !checked) {
                return checked.error().message;
            }
        }
        return {};
    }

    static QString toShoes(const Profile& profile)
    {
        const Display display(profile.preferences.units);
        const auto isTooLong = [](const QString& name) { return name.size() > longestShoeName; };
        QString badName = tr("A pair needs a name of its own, of at most %1 characters.").arg(longestShoeName);
        std::set<QString> names;
        for (const Shoe& shoe : profile.shoes) {
            if (shoe.name.isEmpty() || isTooLong(shoe.name) || !names.insert(shoe.name.toCaseFolded()).second) {
                return badName;
            }
            if (!shoeLimitRangeM.contains(shoe.limitM)) {
                return tr("A pair's limit must be between %1 and %2.")
                    .arg(display.wholeDistance(shoeLimitRangeM.low), display.wholeDistance(shoeLimitRangeM.high));
            }
            if (!ValueRange{0, shoeLimitRangeM.high}.contains(shoe.earlierM)) {
                return tr("A pair's earlier distance must be between 0 and %1.")
                    .arg(display.wholeDistance(shoeLimitRangeM.high));
            }
        }
        return std::ranges::any_of(profile.defaultShoes | std::views::values, isTooLong) ? badName : QString();
    }

    static QString toPlan(const Profile& profile)
    {
        for (const auto& day : profile.week.value_or(TrainingWeek{})) {
            if (day && (!isCoached(day->sport) || day->kind == WorkoutKind::Race)) {
                return tr("A training week holds runs, rides and swims. Save a race on its own.");
            }
        }
        for (const auto& [type, minutes] : profile.ceilingsMin) {
            if (!ceilingRangeMin.contains(minutes)) {
                return tr("The longest workout must be between %1 and %2 minutes.")
                    .arg(ceilingRangeMin.low)
                    .arg(ceilingRangeMin.high);
            }
        }
        const auto isSession = [](const DayChange& change) {
            const auto& session = change.session;
            return !session || (isCoached(session->type.sport) && session->type.kind != WorkoutKind::Race &&
                                session->shape != SessionShape::Race &&
                                ValueRange{1, ceilingRangeMin.high}.contains(session->durationMin));
        };
        return std::ranges::all_of(profile.dayChanges | std::views::values, isSession)
                   ? QString()
                   : tr("That session cannot be moved.");
    }

    static QString toCheckIns(const Profile& profile)
    {
        for (const auto& [feel, pain, painPlace] : profile.checkIns | std::views::values) {
            if (feel && !feelRange.contains(*feel)) {
                return tr("How you feel must be between 1 and 5, where 5 is the best.");
            }
            if (pain && !painRange.contains(*pain)) {
                return tr("Pain must be between 0 and 10.");
            }
            if (painPlace.size() > longestPainPlace) {
                return tr("Say where it hurts in at most %1 characters.").arg(longestPainPlace);
            }
        }
        return {};
    }

    static QString toRaces(const Profile& profile)
    {
        const Display display(profile.preferences.units);
        for (const Race& race : profile.races) {
            if (!raceDistanceRangeM.contains(race.distanceM)) {
                return tr("A race must be between %1 and %2.")
                    .arg(display.distance(raceDistanceRangeM.low, Sport::Running),
                         display.distance(raceDistanceRangeM.high, Sport::Running));
            }
            if (race.name.size() > longestRaceName) {
                return tr("A race's name can have at most %1 characters.").arg(longestRaceName);
            }
            if (race.goalS && !goalPaceRangeSPerKm.contains(*race.goalS / race.distanceM * metresPerKm)) {
                return tr("%1 is no time for %2. Write the goal as hours, minutes and seconds, such as 1:45:00.")
                    .arg(Display::clock(std::clamp(*race.goalS, 0.0, 1e7)),
                         display.distance(race.distanceM, Sport::Running));
            }
        }
        return {};
    }
};

} // namespace

Result<> checkThreshold(const DatedThreshold& threshold, Units typedIn)
{
    const ThresholdKind kind = threshold.kind;
    const ValueRange range = plausibleRange(kind);
    if (range.contains(threshold.value)) {
        return {};
    }
    const Display display(typedIn);
    return fail(ErrorCode::InvalidInput,
                QCoreApplication::translate("Settings", "%1 must be between %2 and %3.")
                    .arg(Names::of(kind), display.threshold(kind, range.low), display.threshold(kind, range.high)));
}

Result<> checkProfile(const Profile& profile)
{
    for (const auto object : {ProfileObjections::toDates, ProfileObjections::toPreferences,
                              ProfileObjections::toThresholds, ProfileObjections::toShoes, ProfileObjections::toPlan,
                              ProfileObjections::toCheckIns, ProfileObjections::toRaces}) {
        if (const QString objection = object(profile); !objection.isEmpty()) {
            return fail(ErrorCode::InvalidInput, objection);
        }
    }
    return {};
}

} // namespace debrief
