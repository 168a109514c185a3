#include "analysis/Outings.h"

#include "analysis/Classifier.h"
#include "analysis/Readings.h"
#include "analysis/Statistics.h"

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

/// The part that gives the outing its kind: one that the athlete named, else the hardest, else the longest.
Entry& mainPartOf(std::span<Entry> parts)
{
    return *std::ranges::max_element(parts, {}, [](const Entry& part) {
        const Classification found = part.classification.value_or(Classification{});
        const WorkoutKind strain = isHard(found.kind) ? found.kind : WorkoutKind::Easy;
        return std::tuple(strain, found.source == KindSource::Athlete, part.summary().timerS);
    });
}

void addMeans(Outing& outing, std::span<const Entry> parts)
{
    RunningMean speed;
    RunningMean output;
    RunningMean pulse;
    RunningMean temperature;
    for (const Entry& part : parts) {
        const double weight = part.summary().timerS;
        speed.add(trustedSpeedMps(part.workout), weight);
        output.add(part.output, weight);
        pulse.add(part.heartRateBpm, weight);
        temperature.add(part.summary().avgTemperatureC, weight);
    }
    outing.speedMps = speed.value();
    outing.output = output.value();
    outing.isPowerNormalized =
        std::ranges::all_of(parts, [](const Entry& part) { return !part.output || part.figures().normalizedPowerW; });
    outing.heartRateBpm = pulse.value();
    outing.temperatureC = temperature.value();
}

Outing combine(std::span<const Entry> parts, const Entry& main)
{
    Outing outing{.mainId = main.workout.id,
                  .partCount = static_cast<int>(parts.size()),
                  .day = main.day,
                  .sport = main.summary().sport,
                  .surface = main.summary().surface,
                  .classification = main.classification,
                  .mainDistanceM = main.summary().distanceM};
    for (const Entry& part : parts) {
        outing.durationS += part.summary().timerS;
        outing.tss += part.load.tss;
        outing.wasIll = outing.wasIll || part.workout.edits.wasIll;
        if (trustedSpeedMps(part.workout)) {
            outing.distanceM = outing.distanceM.value_or(0) + *part.summary().distanceM;
        }
        if (part.zones) {
            outing.zones = outing.zones.value_or(ZoneSeconds{});
            addZones(*outing.zones, *part.zones);
        }
    }
    addMeans(outing, outing.wasHard() ? std::span(&main, 1) : parts);
    if (outing.is(WorkoutKind::Intervals)) {
        outing.repeats = main.figures().repeats;
    }
    return outing;
}

void addOuting(Logbook& logbook, std::span<Entry> parts)
{
    const Sport sport = parts.front().summary().sport;
    if (isCoached(sport)) {
        const Classifier classifier(sport, logbook.outingsIn(daysEnding(parts.front().day, Classifier::historyDays)),
                                    logbook.profile.races);
        double durationS = 0;
        for (const Entry& part : parts) {
            durationS += part.summary().timerS;
        }
        for (Entry& part : parts) {
            part.classification = classifier.classify(part, durationS, isTriathlonLeg(logbook, part));
        }
    }
    const Entry& main = mainPartOf(parts);
    const Outing outing = combine(parts, main);
    for (Entry& part : parts) {
        part.outingIndex = logbook.outings.size();
        const bool isAside = outing.wasHard() && !isHard(part.classification->kind);
        if (isAside) {
            part.part = &part < &main ? OutingPart::WarmUp : OutingPart::CoolDown;
        }
        if (isAside && part.classification->source != KindSource::Athlete) {
            part.classification->kind = WorkoutKind::Easy;
        }
    }
    logbook.outings.push_back(outing);
}

} // namespace

void formOutings(Logbook& logbook)
{
    const std::span<Entry> entries = logbook.entries;
    for (std::size_t first = 0; first < entries.size();) {
        std::size_t count = 1;
        while (first + count < entries.size() && continues(entries[first + count - 1], entries[first + count])) {
            ++count;
        }
        addOuting(logbook, entries.subspan(first, count));
        first += count;
    }
}

} // namespace debrief
