#include "services/athlete/Settings.h"

#include "coach/wording/Display.h"
#include "services/athlete/ProfileCheck.h"
#include "store/Profiles.h"

namespace debrief {
namespace {

constexpr std::array heartRateKinds{ThresholdKind::RestingHeartRate, ThresholdKind::Lthr, ThresholdKind::MaxHeartRate};

Result<> checkHeartRateOrder(const Profile& profile, QDate day)
{
    std::map<ThresholdKind, double> inForce;
    for (const DatedThreshold& threshold : profile.thresholds) {
        if (threshold.from <= day) {
            inForce[threshold.kind] = threshold.value;
        }
    }
    const auto isOutOfOrder = [&](ThresholdKind lower, ThresholdKind higher) {
        return inForce.contains(lower) && inForce.contains(higher) && inForce[lower] >= inForce[higher];
    };
    const auto refuse = [&](const QString& sentence, ThresholdKind lower, ThresholdKind higher) {
        return fail(ErrorCode::InvalidInput,
                    sentence.arg(Display::heartRate(inForce[lower]), Display::heartRate(inForce[higher])));
    };
    using enum ThresholdKind;
    if (isOutOfOrder(RestingHeartRate, Lthr)) {
        return refuse(
            QCoreApplication::translate("Settings", "Resting heart rate (%1) must be below threshold heart rate (%2)."),
            RestingHeartRate, Lthr);
    }
    if (isOutOfOrder(Lthr, MaxHeartRate)) {
        return refuse(
            QCoreApplication::translate("Settings", "Threshold heart rate (%1) must be below maximum heart rate (%2)."),
            Lthr, MaxHeartRate);
    }
    return {};
}

// Resting and maximum heart rate need no comparison.
static_assert(plausibleRange(ThresholdKind::RestingHeartRate).high < plausibleRange(ThresholdKind::MaxHeartRate).low);

} // namespace

Result<> changeProfile(Database& database, const std::function<Result<>(Profile&)>& change)
{
    return guarded([&] {
        Transaction transaction(database, Transaction::Mode::Write);
        Profile profile = loadProfile(database);
        Result<> changed = change(profile).and_then([&] { return checkProfile(profile); });
        if (changed) {
            storeProfile(database, profile);
            transaction.commit();
        }
        return changed;
    });
}

Result<> saveThreshold(Database& database, const DatedThreshold& threshold)
{
    return changeProfile(database, [&](Profile& profile) {
        // The later of two with one kind and date is stored.
        std::vector<DatedThreshold>& all = profile.thresholds;
        auto each = all.insert(std::ranges::upper_bound(all, threshold.from, {}, &DatedThreshold::from), threshold);
        const auto successor = std::ranges::find(each + 1, all.end(), threshold.kind, &DatedThreshold::kind);
        const bool isHeartRate = std::ranges::count(heartRateKinds, threshold.kind) > 0;
        Result<> checked;
        for (; isHeartRate && checked && each != successor; ++each) {
            checked = checkHeartRateOrder(profile, each->from);
        }
        return checked;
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
        profile.week = week;
        return Result<>();
    });
}

Result<> saveCeiling(Database& database, WorkoutType type, std::optional<int> minutes)
{
    return changeProfile(database, [&](Profile& profile) {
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

Result<> saveCheckIn(Database& database, QDate day, const CheckIn& checkIn)
{
    return changeProfile(database, [&](Profile& profile) -> Result<> {
        profile.checkIns.erase(day);
        if (checkIn != CheckIn{}) {
            profile.checkIns[day] = {checkIn.feel, checkIn.pain, checkIn.painPlace.simplified()};
        }
        return {};
    });
}

Result<> markIllDay(Database& database, QDate day, bool isIll)
{
    return changeProfile(database, [&](Profile& profile) {
        profile.illDays.erase(day);
        if (isIll) {
            profile.illDays.insert(day);
        }
        return Result<>();
    });
}

} // namespace debrief
