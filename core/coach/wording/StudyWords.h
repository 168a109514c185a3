#pragma once

#include "analysis/route/SameRoute.h"
#include "analysis/samples/Ruler.h"
#include "coach/wording/Display.h"

namespace debrief {

/// Words for a workout's splits, stretches and route. An empty text has nothing to say.
class StudyWords {
    Q_DECLARE_TR_FUNCTIONS(StudyWords)

public:
    StudyWords(Sport sport, const Display& display);

    /// "2.0 km", "10:00", "5:00 /km", "4:52 /km graded", "151 bpm", "+18 m".
    [[nodiscard]] QStringList facts(const StretchFigures& stretch) const;
    /// The second half against the first.
    [[nodiscard]] QString halves(const Ruler& ruler) const;
    /// Where the workout stands among the earlier ones on its route.
    [[nodiscard]] QString standing(const RouteHistory& history) const;
    /// "0:42 ahead", or behind below zero.
    [[nodiscard]] static QString lead(double seconds);

    /// To the nearest 10 m, and in metres where a runner would say so.
    [[nodiscard]] QString distance(double metres) const;
    [[nodiscard]] QString rise(double metres) const;
    /// Empty for standing.
    [[nodiscard]] QString pace(double speedMps) const;

private:
    Sport m_sport;
    Display m_display;
};

} // namespace debrief
