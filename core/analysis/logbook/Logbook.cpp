#include "analysis/logbook/Logbook.h"

#include "analysis/logbook/Outings.h"
#include "analysis/logbook/Parallel.h"
#include "analysis/logbook/Readings.h"
#include "analysis/thresholds/Belief.h"
#include "analysis/thresholds/ThresholdEstimates.h"

#include <QCoreApplication>

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

template <typename Dated>
std::span<const Dated> sliceByDay(const std::vector<Dated>& sorted, DateRange range)
{
    const auto begin = std::ranges::lower_bound(sorted, range.first, {}, &Dated::day);
    return {begin, std::ranges::upper_bound(begin, sorted.end(), range.last, {}, &Dated::day)};
}

QString shoeOf(const Entry& entry, const Profile& profile)
{
    const auto later = profile.defaultShoes.upper_bound(entry.day);
    const bool takesDefault = entry.workout.edits.shoe.isEmpty() && entry.summary().sport == Sport::Running &&
                              later != profile.defaultShoes.begin();
    return takesDefault ? std::prev(later)->second : entry.workout.edits.shoe;
}

/// All that a workout says by itself.
void readAlone(Entry& entry, const Profile& profile)
{
    entry.start = localTime(entry.summary().startUnixS, entry.summary().utcOffsetS);
    entry.day = entry.start.date();
    entry.output = trustedOutput(entry.workout);
    entry.heartRateBpm = trustedHeartRateBpm(entry.workout);
    entry.ownEasy = entry.summary().sport == Sport::Running ? easyRunningIn(entry.workout) : std::nullopt;
    entry.shoe = shoeOf(entry, profile);
}

void assignThresholds(std::span<Entry> entries, const Profile& profile)
{
    ThresholdEstimator estimator(profile.thresholds);
    for (std::size_t first = 0, end = 0; first < entries.size(); first = end) {
        for (; end < entries.size() && entries[end].day == entries[first].day; ++end) {
            estimator.add(entries[end]);
        }
        const Thresholds thresholds = estimator.on(entries[first].day);
        for (Entry& entry : entries.subspan(first, end - first)) {
            entry.thresholds = thresholds;
        }
    }
}

void assignLoad(Entry& entry, LoadBasis basis)
{
    Thresholds thresholds = entry.thresholds;
    if (entry.isTooFastToBeRun) {
        thresholds[ThresholdKind::RunPace].reset();
    }
    entry.load = loadOf(entry.workout, thresholds, basis);
    if (entry.heartRateBpm && !entry.figures().heartRate.seconds.empty()) {
        entry.zones = timeInZones(entry.figures().heartRate, thresholds[ThresholdKind::Lthr]->value);
    }
}

} // namespace

std::optional<double> Outing::efficiency() const
{
    if (!output || !heartRateBpm || sport == Sport::Swimming) {
        return std::nullopt;
    }
    return *output * (sport == Sport::Running ? secondsPerMinute : 1) / *heartRateBpm;
}

const Entry* Logbook::find(WorkoutId id) const
{
    const auto found = std::ranges::find(entries, id, [](const Entry& entry) { return entry.workout.id; });
    return found == entries.end() ? nullptr : &*found;
}

const Entry* Logbook::newest() const
{
    for (const Outing& outing : std::views::reverse(outings)) {
        if (isCoached(outing.sport)) {
            return find(outing.mainId);
        }
    }
    return entries.empty() ? nullptr : &entries.back();
}

QDate Logbook::lastActiveDay(QDate today) const
{
    constexpr int longestBreakDays = 28;
    return !entries.empty() && entries.back().day.daysTo(today) > longestBreakDays ? entries.back().day : today;
}

Result<const Entry*> Logbook::choose(std::optional<WorkoutId> id) const
{
    if (const Entry* entry = id ? find(*id) : newest()) {
        return entry;
    }
    return fail(id ? unknownWorkout(*id)
                   : Error{ErrorCode::NotFound,
                           QCoreApplication::translate("Workout", "There are no workouts yet. Import some first.")});
}

std::span<const Entry> Logbook::entriesIn(DateRange range) const
{
    return sliceByDay(entries, range);
}

std::span<const Outing> Logbook::outingsIn(DateRange range) const
{
    return sliceByDay(outings, range);
}

std::span<const WellnessDay> Logbook::wellnessIn(DateRange range) const
{
    return sliceByDay(wellness, range);
}

bool Logbook::hasTrainedOn(QDate day) const
{
    return std::ranges::any_of(outingsIn({day, day}), &Outing::isTraining);
}

Thresholds Logbook::thresholdsOn(QDate day) const
{
    const std::span<const Entry> before = entriesIn({QDate(), day});
    ThresholdEstimator estimator(profile.thresholds);
    for (const Entry& entry : entriesIn(daysEnding(before.empty() ? day : before.back().day, estimateWindowDays))) {
        estimator.add(entry);
    }
    return estimator.on(day);
}

Logbook makeLogbook(std::vector<Workout> workouts, Profile profile, std::vector<WellnessDay> wellness)
{
    Logbook logbook{.profile = std::move(profile), .wellness = std::move(wellness)};
    std::ranges::stable_sort(logbook.wellness, {}, &WellnessDay::day);
    std::vector<Entry>& entries = logbook.entries;
    entries.reserve(workouts.size());
    for (Workout& workout : workouts) {
        entries.push_back({.workout = std::move(workout)});
    }
    forEachInParallel(entries.size(), [&](std::size_t i) { readAlone(entries[i], logbook.profile); });
    const auto order = [](const Entry& entry) {
        return std::tuple(entry.day, entry.summary().startUnixS, entry.workout.recording.part, entry.workout.id);
    };
    if (!std::ranges::is_sorted(entries, {}, order)) {
        std::ranges::sort(entries, {}, order);
    }

    weighEfforts(entries);
    assignThresholds(entries, logbook.profile);
    forEachInParallel(entries.size(),
                      [&](std::size_t i) { assignLoad(entries[i], logbook.profile.preferences.loadBasis); });
    std::map<QDate, double> dailyTss;
    for (const Entry& entry : entries) {
        dailyTss[entry.day] += entry.load.tss;
    }
    logbook.fitness = FitnessSeries(dailyTss, logbook.profile.preferences.startingFitness);
    groupIntoOutings(logbook);
    return logbook;
}

} // namespace debrief
