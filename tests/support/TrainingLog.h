#pragma once

#include "analysis/logbook/Logbook.h"
#include "analysis/samples/Measure.h"
#include "domain/Utc.h"

#include <cmath>

namespace debrief::test {

/// A workout as the analysis sees it once it has been measured.
struct Effort {
    int daysAgo = 0;
    double minutes = 45;
    std::optional<double> paceSPerKm = 330;
    std::optional<double> bpm = 140;
    std::optional<double> powerW;
    Sport sport = Sport::Running;
    Surface surface = Surface::Road;
    QTime start{7, 0};
    int utcOffsetS = 0;
    WorkoutEdits edits;
};

struct Sleep {
    std::optional<double> hours = 7.5;
    std::optional<double> hrvMs = 60;
    std::optional<double> restingBpm = 50;
    Origin origin = Origin::OuraApi;
};

/// Builds a logbook without files or a database. It ends on a Sunday.
struct TrainingLog {
    /// Rest 50, LTHR 170, maximum 190, 250 W, 4:30 /km and 1:40 /100 m.
    static TrainingLog withThresholds()
    {
        TrainingLog log;
        const std::array values{190.0, 50.0, 170.0, 250.0, 270.0, 100.0};
        for (const ThresholdKind kind : allOf<ThresholdKind>()) {
            log.profile.thresholds.push_back({kind, QDate(2020, 1, 1), values.at(static_cast<std::size_t>(kind))});
        }
        return log;
    }

    /// Tuesday tempo, easy on Wednesday, Thursday and Saturday, Sunday long: `weeks` times, the last ending today.
    static TrainingLog ofRegularRunner(int weeks = 10)
    {
        TrainingLog log = withThresholds();
        for (int sunday = (weeks - 1) * daysPerWeek; sunday >= 0; sunday -= daysPerWeek) {
            log.add({.daysAgo = sunday + 5, .minutes = 40, .paceSPerKm = 285, .bpm = 160});
            log.add({.daysAgo = sunday + 4});
            log.add({.daysAgo = sunday + 3});
            log.add({.daysAgo = sunday + 1});
            log.add({.daysAgo = sunday, .minutes = 90, .paceSPerKm = 340});
        }
        return log;
    }

    [[nodiscard]] QDate day(int daysAgo) const { return today.addDays(-daysAgo); }

    /// The reference holds until the next workout is added.
    Workout& add(const Effort& effort)
    {
        const double seconds = effort.minutes * secondsPerMinute;
        const QDateTime start = timeAtOffset(day(effort.daysAgo), effort.start, effort.utcOffsetS);
        Workout workout{.id = ++lastId, .edits = effort.edits};
        workout.recording.summary = {.sport = effort.sport,
                                     .surface = effort.surface,
                                     .startUnixS = start.toSecsSinceEpoch(),
                                     .utcOffsetS = effort.utcOffsetS,
                                     .timerS = seconds,
                                     .elapsedS = seconds,
                                     .distanceM = effort.paceSPerKm ? std::optional(1000 * seconds / *effort.paceSPerKm)
                                                                    : std::nullopt,
                                     .avgHeartRateBpm = effort.bpm};
        workout.recording.figures.normalizedPowerW = effort.powerW;
        if (effort.bpm) {
            workout.recording.figures.heartRate = {static_cast<int>(std::lround(*effort.bpm)),
                                                   {static_cast<std::uint32_t>(seconds)}};
        }
        return workouts.emplace_back(std::move(workout));
    }

    /// Measured from its samples, and begun at 7:00.
    Workout& addRecorded(int daysAgo, const Activity& activity)
    {
        Workout workout{.id = ++lastId, .recording = {.summary = activity.summary, .figures = measure(activity)}};
        workout.recording.summary.startUnixS = QDateTime(day(daysAgo), QTime(7, 0), utcZone).toSecsSinceEpoch();
        return workouts.emplace_back(std::move(workout));
    }

    /// 45 minutes at 5:30 /km and 140 bpm on every other day up to two days ago, and nothing typed in.
    static TrainingLog ofEasyRunner(int days = 70)
    {
        TrainingLog log;
        for (int daysAgo = days; daysAgo >= 2; daysAgo -= 2) {
            log.add({.daysAgo = daysAgo});
        }
        return log;
    }

    /// Removes the workouts from that many days ago up to today.
    void clearSince(int daysAgo)
    {
        const auto first = QDateTime(day(daysAgo), QTime(0, 0), utcZone).toSecsSinceEpoch();
        std::erase_if(workouts, [&](const Workout& workout) { return workout.recording.summary.startUnixS >= first; });
    }

    /// Replaces the night of that date and origin.
    void sleep(int daysAgo, const Sleep& night)
    {
        std::erase_if(wellness, [&](const WellnessDay& known) {
            return known.day == day(daysAgo) && known.origin == night.origin;
        });
        WellnessDay& added = wellness.emplace_back(WellnessDay{.day = day(daysAgo), .origin = night.origin});
        added.set(WellnessField::SleepHours, night.hours);
        added.set(WellnessField::HrvMs, night.hrvMs);
        added.set(WellnessField::RestingHeartRate, night.restingBpm);
    }

    /// Nights that alternate about 7.5 h, 60 ms and 50 bpm, for a normal range of about 55 to 66 ms.
    void sleepAsUsual(int nights = 70, Origin origin = Origin::OuraApi)
    {
        for (int daysAgo = 0; daysAgo < nights; ++daysAgo) {
            const double sign = daysAgo % 2 == 0 ? 1 : -1;
            sleep(daysAgo, {7.5 + 0.3 * sign, 60 * std::pow(1.1, sign), 50 - sign, origin});
        }
    }

    [[nodiscard]] Logbook logbook() const { return makeLogbook(workouts, profile, wellness); }

    QDate today{2026, 6, 28};
    Profile profile;
    std::vector<Workout> workouts;
    std::vector<WellnessDay> wellness;
    WorkoutId lastId = 0;
};

} // namespace debrief::test
