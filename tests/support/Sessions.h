#pragma once

#include "domain/PlannedSession.h"

namespace debrief::test {

/// Speeds, from paces in seconds a kilometre.
inline ValueRange speedsBetween(double fastSPerKm, double slowSPerKm)
{
    return {1000 / slowSPerKm, 1000 / fastSPerKm};
}

/// At 5:20 to 5:50 /km.
inline PlannedSession easySessionOf(int minutes, WorkoutKind kind = WorkoutKind::Easy)
{
    return {{{.kind = kind}, SessionShape::Steady, minutes},
            minutes * 180.0,
            {{1, {{.durationS = minutes * 60.0, .speedMps = speedsBetween(320, 350)}}}}};
}

/// At 4:00 to 4:10 /km, unless another pace is given.
inline PlannedSession kilometreRepeats(int count, ValueRange speedMps = speedsBetween(240, 250))
{
    return {{{.kind = WorkoutKind::Intervals}, SessionShape::LongRepeats, 55},
            11'000,
            {{1, {{StepRole::WarmUp, 900}}},
             {count, {{.distanceM = 1000, .speedMps = speedMps}, {StepRole::Recovery, 120}}},
             {1, {{StepRole::CoolDown, 600}}}}};
}

} // namespace debrief::test
