#pragma once

#include "domain/Workout.h"

#include <QDate>

#include <span>

namespace debrief {

/// An easy pulse wanders by five beats from day to day. This much above it is a raised one.
inline constexpr double raisedPulseBpm = 7;

/// How an athlete runs when they are not working: the yardstick for kinds, records and easy paces.
struct EasyRunning {
    double output = 0; ///< Graded speed in m/s.
    std::optional<double> heartRateBpm;
    double runningS = 0; ///< How much running it rests on.
};

/// Follows an athlete's easy running from run to run. It takes the middle pace of every run, a warm-up's too, and not
/// the runs that were called easy: so one wrong kind cannot lead to the next.
class EasyBaseline {
public:
    /// From the runs added so far. Absent until there are three.
    [[nodiscard]] std::optional<EasyRunning> on(QDate day, Surface surface) const;

    /// Oldest first.
    void add(QDate day, Surface surface, const EasyRunning& easy);

private:
    struct Run {
        QDate day;
        Surface surface = Surface::Road;
        EasyRunning easy;
    };

    std::vector<Run> m_runs;
};

/// The median of a run's unbroken running. Absent where it holds only a few minutes of running.
[[nodiscard]] std::optional<EasyRunning> easyRunningIn(const Workout& run);

} // namespace debrief
