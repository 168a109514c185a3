#include "analysis/logbook/Outings.h"

#include "analysis/classification/Classifier.h"
#include "analysis/logbook/Parallel.h"
#include "analysis/logbook/Readings.h"
#include "analysis/statistics/Statistics.h"
#include "analysis/weather/WeatherCost.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr double longestBreakS = 30 * secondsPerMinute;

bool continues(const Entry& earlier, const Entry& later)
{
    const ActivitySummary& first = earlier.summary();
    const double breakS = static_cast<double>(later.summary().startUnixS - first.startUnixS) - first.elapsedS;
    // Two that overlap were kept apart on purpose.
    return isCoached(first.sport) && later.summary().sport == first.sport && later.day == earlier.day &&
           breakS < longestBreakS && breakS > -secondsPerMinute;
}

bool isTriathlonLeg(const Logbook& logbook, const Entry& entry)
{
    const auto hasLeg = [&](Sport sport) {
        return std::ranges::any_of(logbook.entriesIn({entry.day, entry.day}), [&](const Entry& other) {
            return other.summary().isMultisportLeg && other.summary().sport == sport &&
                   other.summary().timerS >= 5 * secondsPerMinute;
        });
    };
    return entry.summary().isMultisportLeg && hasLeg(Sport::Swimming) && hasLeg(Sport::Running);
}

bool hasFasterTwin(const Logbook& logbook, const Entry& entry)
{
    return std::ranges::any_of(logbook.entriesIn({entry.day, entry.day}), [&](const Entry& other) {
        return other.summary().sport == entry.summary().sport && entry.output && other.output > entry.output &&
               std::abs(other.summary().distanceM.value_or(0) / entry.summary().distanceM.value_or(1) - 1) < 0.2;
    });
}

/// The recording that gives the outing its kind: one that the athlete named, else the hardest, else the longest.
Entry& mainRecordingOf(std::span<Entry> recordings)
{
    return *std::ranges::max_element(recordings, {}, [](const Entry& each) {
        const Classification found = each.classification.value_or(Classification{});
        const WorkoutKind strain = isHard(found.kind) ? found.kind : WorkoutKind::Easy;
        return std::tuple(strain, found.source == KindSource::Athlete, each.summary().timerS);
    });
}

void addMeans(Outing& outing, std::span<const Entry> recordings)
{
    RunningMean speed;
    RunningMean output;
    RunningMean pulse;
    RunningMean temperature;
    for (const Entry& each : recordings) {
        const double weight = countedTimerS(each.workout);
        speed.add(each.isTooFastToBeRun ? std::nullopt : movingSpeedMps(each.workout), weight);
        output.add(each.output, weight);
        pulse.add(movingHeartRateBpm(each.workout), weight);
        temperature.add(temperatureC(each.workout), weight);
    }
    outing.speedMps = speed.value();
    outing.output = output.value();
    outing.isPowerNormalized = std::ranges::all_of(
        recordings, [](const Entry& each) { return !each.output || each.figures().normalizedPowerW; });
    outing.heartRateBpm = pulse.value();
    const auto typed =
        std::ranges::find_if(recordings, [](const Entry& each) { return each.workout.edits.temperatureC.has_value(); });
    outing.isTemperatureTyped = typed != recordings.end();
    outing.temperatureC = outing.isTemperatureTyped ? typed->workout.edits.temperatureC : temperature.value();
}

/// A hard outing is judged by its work, not by an average with the warm-up in it.
void narrowToWork(Outing& outing, const Entry& main)
{
    const auto pulseOf = [&](std::optional<double> bpm) {
        return main.heartRateBpm && bpm ? bpm : outing.heartRateBpm;
    };
    outing.race = main.race;
    outing.repeats = mainSetOf(main.parts, outing.sport);
    if (outing.repeats) {
        outing.heartRateBpm = pulseOf(outing.repeats->heartRateBpm);
    }
    for (const WorkoutPart& work : partsOfKind(main.parts, PartKind::Steady)) {
        outing.mainDistanceM = main.race ? main.race->distanceM : work.distanceM;
        outing.mainDurationS = main.race ? main.race->timeS : work.durationS;
        if (main.parts.size() > 1) {
            outing.speedMps = outing.speedMps && work.distanceM > 0 ? std::optional(work.speedMps()) : std::nullopt;
            outing.output = work.output;
            outing.isPowerNormalized = false;
            outing.heartRateBpm = pulseOf(work.heartRateBpm);
        }
    }
    if (main.race) {
        outing.speedMps = main.race->speedMps();
    }
}

/// A finish in the small hours belongs to the evening before.
QDate finishDayOf(const Entry& last)
{
    constexpr double smallHoursS = 4 * secondsPerHour;
    const std::vector<Segment>& segments = last.figures().segments;
    const double endS = segments.empty() ? last.summary().timerS : segments.back().endS();
    return endS <= smallHoursS ? last.day : last.start.addSecs(std::llround(endS - smallHoursS)).date();
}

/// All that does not depend on its kind.
Outing wholeOutingOf(std::span<const Entry> recordings)
{
    Outing outing{.recordingCount = static_cast<int>(recordings.size()),
                  .day = recordings.front().day,
                  .finishDay = finishDayOf(recordings.back()),
                  .sport = recordings.front().summary().sport};
    for (const Entry& each : recordings) {
        outing.durationS += activeS(each.workout);
        outing.tss += each.load.tss;
        outing.wasIll = outing.wasIll || each.workout.edits.wasIll;
        if (trustedSpeedMps(each.workout) && !each.isTooFastToBeRun) {
            outing.distanceM = outing.distanceM.value_or(0) + *countedDistanceM(each.workout);
        }
        if (each.zones) {
            outing.zones = outing.zones.value_or(ZoneSeconds{});
            addZones(*outing.zones, *each.zones);
        }
    }
    addMeans(outing, recordings);
    return outing;
}

void takeFromMain(Outing& outing, const Entry& main)
{
    outing.mainId = main.workout.id;
    outing.surface = main.summary().surface;
    outing.classification = main.classification;
    outing.mainDistanceM = countedDistanceM(main.workout);
    outing.mainDurationS = countedTimerS(main.workout);
    if (outing.wasHard()) {
        addMeans(outing, std::span(&main, 1));
    }
    outing.weather = airOf(main.workout);
    if (outing.weather && !outing.isTemperatureTyped) {
        outing.temperatureC = outing.weather->temperatureC;
    }
    narrowToWork(outing, main);
}

/// Of the other entries, it reads only what was known before any was classified.
void classifyOuting(Outing& outing, std::span<Entry> recordings, const UsualTraining& usual, const Logbook& logbook)
{
    if (isCoached(outing.sport)) {
        const Classifier classifier(outing.sport, usual, logbook.profile.races);
        for (Entry& each : recordings) {
            classifier.classify(each, {outing.durationS, isTriathlonLeg(logbook, each), hasFasterTwin(logbook, each)});
        }
    }
    const Entry& main = mainRecordingOf(recordings);
    takeFromMain(outing, main);
    for (Entry& each : recordings) {
        const bool isAside = outing.wasHard() && !isHard(each.classification->kind);
        if (isAside) {
            each.role = &each < &main ? OutingRole::WarmUp : OutingRole::CoolDown;
        }
        if (isAside && each.classification->source != KindSource::Athlete) {
            each.classification->kind = WorkoutKind::Easy;
        }
    }
}

std::vector<std::span<Entry>> recordingsByOuting(std::span<Entry> entries)
{
    std::vector<std::span<Entry>> groups;
    for (std::size_t i = 0, first = 0; i < entries.size(); ++i) {
        entries[i].outingIndex = groups.size();
        if (i + 1 == entries.size() || !continues(entries[i], entries[i + 1])) {
            groups.push_back(entries.subspan(first, i + 1 - first));
            first = i + 1;
        }
    }
    return groups;
}

} // namespace

void groupIntoOutings(Logbook& logbook)
{
    const std::vector<std::span<Entry>> groups = recordingsByOuting(logbook.entries);
    logbook.outings.resize(groups.size());
    forEachInParallel(groups.size(), [&](std::size_t i) { logbook.outings[i] = wholeOutingOf(groups[i]); });
    std::vector<UsualTraining> usual;
    usual.reserve(groups.size());
    std::map<Sport, UsualTrainingWindow> windows;
    for (const Outing& outing : logbook.outings) {
        UsualTrainingWindow& window = windows[outing.sport];
        usual.push_back(window.on(outing.day));
        window.add(outing);
    }
    forEachInParallel(groups.size(),
                      [&](std::size_t i) { classifyOuting(logbook.outings[i], groups[i], usual[i], logbook); });
}

} // namespace debrief
