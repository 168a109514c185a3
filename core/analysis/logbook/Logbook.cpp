#include "analysis/logbook/Logbook.h"

#include "analysis/logbook/Outings.h"
#include "analysis/logbook/Readings.h"
#include "analysis/thresholds/Belief.h"
#include "analysis/thresholds/ThresholdEstimates.h"

#include <QCoreApplication>

#include <algorithm>
#include <future>
#include <ranges>
#include <thread>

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

Entry entryOf(Workout workout, const Profile& profile)
{
    Entry entry{.workout = std::move(workout)};
    entry.start = localTime(entry.summary().startUnixS, entry.summary().utcOffsetS);
    entry.day = entry.start.date();
    entry.output = trustedOutput(entry.workout);
    entry.heartRateBpm = trustedHeartRateBpm(entry.workout);
    entry.shoe = shoeOf(entry, profile);
    return entry;
}

/// Estimating them for every day is most of the work of opening a long history, so all cores share it.
void assignThresholds(Logbook& logbook)
{
    constexpr std::size_t fewestForAThread = 400;
    const std::size_t count = logbook.entries.size();
    const std::size_t share = std::max(fewestForAThread, 1 + count / std::max(1U, std::thread::hardware_concurrency()));
    // No estimate reads an entry's thresholds, which are all that is written here.
    const auto assignFrom = [&](std::size_t first) {
        for (std::size_t i = first; i < std::min(first + share, count); ++i) {
            Entry& entry = logbook.entries[i];
            const bool isSameDay = i > first && logbook.entries[i - 1].day == entry.day;
            entry.thresholds = isSameDay ? logbook.entries[i - 1].thresholds : logbook.thresholdsOn(entry.day);
        }
    };
    std::vector<std::future<void>> others;
    for (std::size_t first = share; first < count; first += share) {
        others.push_back(std::async(std::launch::async, assignFrom, first));
    }
    assignFrom(0);
    std::ranges::for_each(others, &std::future<void>::get);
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

Thresholds Logbook::thresholdsOn(QDate day) const
{
    // The window ends at the last workout, so that a break leaves the estimates as they were.
    const std::span<const Entry> before = entriesIn({QDate(), day});
    const QDate lastDay = before.empty() ? day : before.back().day;
    return resolveThresholds(profile.thresholds, day, entriesIn(daysEnding(lastDay, estimateWindowDays)));
}

Logbook makeLogbook(std::vector<Workout> workouts, Profile profile, std::vector<WellnessDay> wellness)
{
    Logbook logbook{.profile = std::move(profile), .wellness = std::move(wellness)};
    std::ranges::stable_sort(logbook.wellness, {}, &WellnessDay::day);
    logbook.entries.reserve(workouts.size());
    for (Workout& workout : workouts) {
        logbook.entries.push_back(entryOf(std::move(workout), logbook.profile));
    }
    const auto order = [](const Entry& entry) {
        return std::tuple(entry.day, entry.summary().startUnixS, entry.workout.recording.part, entry.workout.id);
    };
    if (!std::ranges::is_sorted(logbook.entries, {}, order)) {
        std::ranges::sort(logbook.entries, {}, order);
    }

    weighEfforts(logbook.entries);
    assignThresholds(logbook);
    std::map<QDate, double> dailyTss;
    for (Entry& entry : logbook.entries) {
        Thresholds thresholds = entry.thresholds;
        if (entry.isTooFastToBeRun) {
            thresholds[ThresholdKind::RunPace].reset();
        }
        entry.load = loadOf(entry.workout, thresholds, logbook.profile.preferences.loadBasis);
        if (entry.heartRateBpm && !entry.figures().heartRate.seconds.empty()) {
            entry.zones = timeInZones(entry.figures().heartRate, thresholds[ThresholdKind::Lthr]->value);
        }
        dailyTss[entry.day] += entry.load.tss;
    }
    logbook.fitness = FitnessSeries(dailyTss, logbook.profile.preferences.startingFitness);
    groupIntoOutings(logbook);
    return logbook;
}

} // namespace debrief
