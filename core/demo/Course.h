#pragma once

#include "demo/Plan.h"

#include <QDate>

namespace debrief::demo {

/// One of the athlete's loops from home. The same sport, terrain and about the same length always give the same one.
class Course {
public:
    /// A plan with a distance of its own gets a loop of just that length.
    Course(const Plan& plan, double expectedM);

    [[nodiscard]] double lengthM() const { return m_lengthM; }

    struct Spot {
        double altitudeM;
        double grade;
    };
    /// A long swell of the land with a shorter one on top.
    [[nodiscard]] Spot at(double distanceM) const;

    /// What a receiver would record of samples that went once round.
    [[nodiscard]] std::vector<RoutePoint> fixesOf(const Samples& samples, QDate day) const;

private:
    double m_lengthM;
    QDate m_seed;
    bool m_isWinding;
    double m_heightM;
    double m_phase = 0;
    double m_perMetre = 0;
};

} // namespace debrief::demo
