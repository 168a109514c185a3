#include "services/Settings.h"

#include "coach/wording/Display.h"
#include "coach/wording/Names.h"
#include "store/Profiles.h"

namespace debrief {
namespace {

Result<> refuse(const QString& message)
{
    return fail(ErrorCode::InvalidInput, message);
}

Result<> refuseDate()
{
    return refuse(QCoreApplication::translate("Settings", "That is not a valid date."));
}

Result<> checkHeartRateOrder(const Profile& profile, QDate day)
{
    std::map<ThresholdKind, double> inForce;
    for (const DatedThreshold& threshold : profile.thresholds) {
        if (threshold.from <= day) {
            inForce[threshold.kind] = threshold.value;
        }
    }
    if (inForce.contains(ThresholdKind::Lthr) && inForce.contains(ThresholdKind::MaxHeartRate) &&
        inForce[ThresholdKind::Lthr] >= inForce[ThresholdKind::MaxHeartRate]) {
        return refuse(
            QCoreApplication::translate("Settings", "Threshold heart rate (%1) must be below maximum heart rate (%2).")
                .arg(Display::heartRate(inForce[ThresholdKind::Lthr]),
                     Display::heartRate(inForce[ThresholdKind::MaxHeartRate])));
    }
    return {};
}

Result<> checkPreferences(const Preferences& preferences)
{
    if (preferences.startingFitness && !startingFitnessRange.contains(*preferences.startingFitness)) {
        return refuse(QCoreApplication::translate("Settings", "Starting fitness must be between %1 and %2.")
                          .arg(startingFitnessRange.low)
                          .arg(startingFitnessRange.high));
    }
    if (!sleepNeedRangeHours.contains(preferences.sleepNeedHours)) {
        return refuse(QCoreApplication::translate("Settings", "Sleep need must be between %1 and %2 hours.")
                          .arg(sleepNeedRangeHours.low)
                          .arg(sleepNeedRangeHours.high));
    }
    return {};
}

} // namespace

Result<> changeProfile(Database& database, const std::function<Result<>(Profile&)>& change)
{
    return guarded([&] {
        Transaction transaction(database, Transaction::Mode::Write);
        Profile profile = loadProfile(database);
        Result<> changed = change(profile).and_then([&] { return checkPreferences(profile.preferences); });
        if (changed) {
            storeProfile(database, profile);
            transaction.commit();
        }
        return changed;
    });
}

Result<> savePreferences(Database& database, const Preferences& preferences)
{
    return changeProfile(database, [&](Profile& profile) {
        profile.preferences = preferences;
        return Result<>();
    });
}

Result<> saveThreshold(Database& database, const DatedThreshold& threshold)
{
    return changeProfile(database, [&](Profile& profile) {
        if (!threshold.from.isValid()) {
            return refuseDate();
        }
        if (const ValueRange range = plausibleRange(threshold.kind); !range.contains(threshold.value)) {
            const Display display(profile.preferences.units);
            return refuse(QCoreApplication::translate("Settings", "%1 must be between %2 and %3.")
                              .arg(Names::of(threshold.kind), display.threshold(threshold.kind, range.low),
                                   display.threshold(threshold.kind, range.high)));
        }
        profile.thresholds.push_back(threshold); // The later of two with one kind and date is stored.
        const bool isHeartRate = threshold.kind == ThresholdKind::Lthr || threshold.kind == ThresholdKind::MaxHeartRate;
        return isHeartRate ? checkHeartRateOrder(profile, threshold.from) : Result<>();
    });
}

Result<> removeThreshold(Database& database, ThresholdKind kind, QDate from)
{
    return changeProfile(database, [&](Profile& profile) {
        std::erase_if(profile.thresholds,
                      [&](const DatedThreshold& known) { return known.kind == kind && known.from == from; });
        return Result<>();
    });
}

Result<> saveTrainingWeek(Database& database, const std::optional<TrainingWeek>& week)
{
    return changeProfile(database, [&](Profile& profile) {
        for (const auto& day : week.value_or(TrainingWeek{})) {
            if (day && (!isCoached(day->sport) || day->kind == WorkoutKind::Race)) {
                return refuse(QCoreApplication::translate(
                    "Settings", "A training week holds runs, rides and swims. Save a race on its own."));
            }
        }
        profile.week = week;
        return Result<>();
    });
}

Result<> saveCeiling(Database& database, WorkoutType type, std::optional<int> minutes)
{
    return changeProfile(database, [&](Profile& profile) {
        if (minutes && !ceilingRangeMin.contains(*minutes)) {
            return refuse(
                QCoreApplication::translate("Settings", "The longest workout must be between %1 and %2 minutes.")
                    .arg(ceilingRangeMin.low)
                    .arg(ceilingRangeMin.high));
        }
        profile.ceilingsMin.erase(type);
        if (minutes) {
            profile.ceilingsMin[type] = *minutes;
        }
        return Result<>();
    });
}

Result<> saveRace(Database& database, const Race& race)
{
    return changeProfile(database, [&](Profile& profile) {
        if (!race.day.isValid()) {
            return refuseDate();
        }
        if (!raceDistanceRangeM.contains(race.distanceM)) {
            const Display display(profile.preferences.units);
            return refuse(QCoreApplication::translate("Settings", "A race must be between %1 and %2.")
                              .arg(display.distance(raceDistanceRangeM.low, Sport::Running),
                                   display.distance(raceDistanceRangeM.high, Sport::Running)));
        }
        profile.races.push_back(race);
        return Result<>();
    });
}

Result<> removeRace(Database& database, QDate day)
{
    return changeProfile(database, [&](Profile& profile) {
        std::erase_if(profile.races, [&](const Race& race) { return race.day == day; });
        return Result<>();
    });
}

Result<> markIllDay(Database& database, QDate day, bool isIll)
{
    return changeProfile(database, [&](Profile& profile) {
        if (!day.isValid()) {
            return refuseDate();
        }
        profile.illDays.erase(day);
        if (isIll) {
            profile.illDays.insert(day);
        }
        return Result<>();
    });
}

} // namespace debrief
