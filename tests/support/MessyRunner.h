#pragma once

#include "support/Recorder.h"

#include <random>

namespace debrief::test {

/// Records workouts as real runners and watches do. Each seed is one runner, with their own pace and habits: sparse
/// samples, a wandering GPS and altitude, the timer left on at crossings, no lap presses, no heart rate.
class MessyRunner {
public:
    explicit MessyRunner(unsigned seed)
        : m_random(seed)
        , m_easyMps(between(2.3, 3.7))
        , m_intervalS(seed % 2 == 0 ? 1 : 5)
        , m_hasPulse(seed % 3 != 0)
        , m_pressesLaps(seed % 4 == 1)
        , m_stopsTimer(seed % 5 < 2)
    {
    }

    [[nodiscard]] double easyMps() const { return m_easyMps; }

    [[nodiscard]] Activity easyRun()
    {
        const double share = between(0.95, 1.05);
        std::vector<Stretch> run;
        for (int leg = 0; leg < 5; ++leg) {
            run.push_back(at(share * between(0.98, 1.02), static_cast<int>(between(300, 700))));
            wait(run, static_cast<int>(between(10, 120)));
        }
        run.push_back({.seconds = 180, .speedMps = 1.3, .bpm = pulseAt(0.6)});
        return recorded(run);
    }

    [[nodiscard]] Activity tempo(int seconds)
    {
        std::vector run{at(0.97, 800)};
        wait(run, 90);
        run.insert(run.end(), {at(1.2, seconds), at(0.92, 600)});
        return recorded(run);
    }

    [[nodiscard]] Activity repeats(int count, int seconds)
    {
        std::vector run{at(0.97, 900)};
        for (int repeat = 0; repeat < count; ++repeat) {
            wait(run, 90);
            run.push_back(at(between(1.33, 1.38), seconds));
        }
        wait(run, 120);
        run.push_back(at(0.9, 600));
        return recorded(run);
    }

private:
    /// The standard distributions differ between libraries.
    double between(double low, double high)
    {
        return std::lerp(low, high, static_cast<double>(m_random()) / std::mt19937::max());
    }

    [[nodiscard]] std::optional<double> pulseAt(double share) const
    {
        return m_hasPulse ? std::optional(140 + 100 * (share - 1)) : std::nullopt;
    }

    [[nodiscard]] Stretch at(double share, int seconds) const
    {
        return {.seconds = seconds,
                .speedMps = share * m_easyMps,
                .bpm = pulseAt(share),
                .lap = m_pressesLaps ? std::optional(LapRole::Active) : std::nullopt};
    }

    void wait(std::vector<Stretch>& run, int seconds) const
    {
        if (m_stopsTimer) {
            run.back().pauseAfterS = seconds;
        } else {
            run.push_back(at(0, seconds));
            run.back().bpm = pulseAt(0.7);
        }
    }

    Activity recorded(const std::vector<Stretch>& run)
    {
        Activity activity = record(run, Sport::Running, m_intervalS);
        Samples& samples = activity.samples;
        double aheadM = 0;
        double aboveM = 0;
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const bool isMoving = samples.speedMps.raw(i) > 0;
            aheadM = isMoving ? 0.9 * aheadM + between(-0.8, 0.8) * std::sqrt(m_intervalS) : aheadM;
            aboveM = 0.98 * aboveM + between(-0.15, 0.15) * std::sqrt(m_intervalS);
            samples.distanceM.set(i, std::max(0.0, samples.distanceM.raw(i) + aheadM));
            samples.altitudeM.set(i, samples.altitudeM.raw(i) + aboveM);
        }
        return activity;
    }

    std::mt19937 m_random;
    double m_easyMps;
    int m_intervalS;
    bool m_hasPulse;
    bool m_pressesLaps;
    bool m_stopsTimer;
};

} // namespace debrief::test
