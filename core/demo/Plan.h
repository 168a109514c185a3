#pragma once

#include "domain/Activity.h"
#include "domain/Lengths.h"
#include "domain/Profile.h"

#include <QCoreApplication>

namespace debrief::demo {

enum class Terrain { Flat, Rolling, Hilly, Trail, Indoor };

struct Step {
    LapRole role = LapRole::Active;
    double intensity = 0; ///< A share of threshold speed on the flat, or of FTP.
    double durationS = 0;
    std::optional<double> distanceM; ///< Ends the step if given; the duration is then only the most it could take.
};

/// What the athlete sets out to do: one file.
struct Plan {
    WorkoutType type;
    Terrain terrain = Terrain::Flat;
    std::vector<Step> steps; ///< With several, each is a lap; with one, the watch laps by itself.
    QString name;
    QTime start;             ///< Without one, it follows the plan before it.
    bool endsAtHome = false; ///< Its one step lasts for the loop that is nearest to its time.

    /// No simulation of it takes longer, stops included.
    [[nodiscard]] int longestS() const;
    /// Waits at traffic lights.
    [[nodiscard]] bool crossesTown() const;
};

/// How much longer than planned the way home may take.
inline constexpr double mostOverrun = 1.15;
inline constexpr int mostStops = 4;
inline constexpr int longestStopS = 60;

/// The workouts that this athlete knows.
class Repertoire {
    Q_DECLARE_TR_FUNCTIONS(DemoAthlete)

public:
    [[nodiscard]] static Plan steadyRun(WorkoutKind kind, double minutes, Terrain terrain);
    /// Intervals and tempo runs take turns as `turn` rises.
    [[nodiscard]] static Plan qualityRun(int turn, bool isLight);
    [[nodiscard]] static Plan ride(double minutes, Terrain terrain);
    /// Warm-up, race and cool-down.
    [[nodiscard]] static std::vector<Plan> halfMarathon();
};

} // namespace debrief::demo
