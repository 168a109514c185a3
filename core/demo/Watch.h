#pragma once

#include "demo/Body.h"

namespace debrief::demo {

/// Records a workout once a second, and keeps its laps and totals.
class Watch {
public:
    struct Moment {
        Motion motion;
        double heartRateBpm = 0;
        double temperatureC = 0;
        std::optional<double> altitudeM;
        double gpsErrorM = 0; ///< Added to the distance of this second.
    };

    /// With `isLapless`, the athlete neither loads the workout nor presses the lap button.
    Watch(const Plan& plan, const QDateTime& start, bool isLapless);

    void record(const Moment& moment);
    void pause(int seconds);
    void endLap(LapRole role, bool isAutomatic);
    [[nodiscard]] Activity save() &&;

    [[nodiscard]] double distanceM() const { return m_whole.distanceM; }
    [[nodiscard]] double timerS() const { return m_whole.timerS; }

private:
    struct Tally {
        double startS = 0;
        double timerS = 0;
        double distanceM = 0;
        double ascentM = 0;
        double heartBeats = 0; ///< This and the next are sums of a rate over seconds.
        double cadence = 0;
        double cadenceS = 0;
        double workJ = 0;
        double maxHeartRateBpm = 0;

        void add(const Moment& moment, double climbM);
        template <typename Totals>
        void copyTo(Totals& totals, double endS) const;
    };

    bool m_isLapless;
    Activity m_activity;
    Tally m_whole;
    Tally m_lap;
    double m_elapsedS = 0;
    std::optional<double> m_altitudeM;
    double m_aerobicLoad = 0;
    double m_overThresholdS = 0;
};

} // namespace debrief::demo
