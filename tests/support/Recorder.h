#pragma once

#include "domain/Activity.h"
#include "domain/Time.h"

namespace debrief::test {

/// A stretch of a workout at one speed.
struct Stretch {
    int seconds = 0;
    double speedMps = 3;
    std::optional<double> bpm = 140;
    std::optional<double> powerW;
    std::optional<double> cadencePerMin;
    double grade = 0;
    int pauseAfterS = 0;
    std::optional<LapRole> lap; ///< It is a lap of its own.
};

/// What a watch would record of these stretches, with a sample every `intervalS` seconds.
inline Activity record(const std::vector<Stretch>& stretches, Sport sport = Sport::Running, int intervalS = 1)
{
    Activity activity{.summary = {.sport = sport, .startUnixS = 1'780'000'000, .utcOffsetS = 0, .distanceM = 0}};
    ActivitySummary& summary = activity.summary;
    Samples& samples = activity.samples;
    double altitudeM = 500;
    double beats = 0;
    double pulseS = 0;
    for (const Stretch& stretch : stretches) {
        if (stretch.lap) {
            const double seconds = stretch.seconds;
            // A lap begins as the second before its first sample ends.
            activity.laps.push_back({std::max(0.0, summary.elapsedS - 1), seconds, seconds, *stretch.lap});
        }
        for (int second = 0; second < stretch.seconds; ++second, ++summary.timerS, ++summary.elapsedS) {
            if (const std::size_t i = samples.size(); second % intervalS == 0) {
                samples.elapsedS.push_back(summary.elapsedS);
                samples.distanceM.set(i, summary.distanceM);
                samples.speedMps.set(i, stretch.speedMps);
                samples.altitudeM.set(i, altitudeM);
                samples.heartRateBpm.set(i, stretch.bpm);
                samples.powerW.set(i, stretch.powerW);
                samples.cadencePerMin.set(i, stretch.cadencePerMin);
            }
            *summary.distanceM += stretch.speedMps;
            altitudeM += stretch.speedMps * stretch.grade;
        }
        beats += stretch.bpm.value_or(0) * stretch.seconds;
        pulseS += stretch.bpm ? stretch.seconds : 0;
        if (stretch.pauseAfterS > 0) {
            activity.pauses.push_back({summary.elapsedS, summary.elapsedS + stretch.pauseAfterS});
            summary.elapsedS += stretch.pauseAfterS;
        }
    }
    summary.avgHeartRateBpm = pulseS > 0 ? std::optional(beats / pulseS) : std::nullopt;
    return activity;
}

} // namespace debrief::test
