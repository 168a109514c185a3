#include "demo/Plan.h"

#include <numeric>

namespace debrief::demo {
namespace {

constexpr double jogIntensity = 0.66;
constexpr double recoveryIntensity = 0.775;
constexpr double longIntensity = 0.795;
constexpr double easyIntensity = 0.81;
constexpr double halfMarathonIntensity = 0.965;
constexpr double rideIntensity = 0.66;

struct RepeatSet {
    WorkoutKind kind;
    int count;
    int workMin;
    double intensity;
    double restS;
};

constexpr std::array repeatSets{
    RepeatSet{WorkoutKind::Intervals, 6, 3, 1.07, 120}, RepeatSet{WorkoutKind::Tempo, 1, 25, 0.96, 0},
    RepeatSet{WorkoutKind::Intervals, 5, 4, 1.05, 120}, RepeatSet{WorkoutKind::Tempo, 1, 30, 0.95, 0},
    RepeatSet{WorkoutKind::Intervals, 8, 2, 1.09, 90},
};

} // namespace

int Plan::longestS() const
{
    const double movingS = std::accumulate(steps.begin(), steps.end(), 0.0,
                                           [](double sumS, const Step& step) { return sumS + step.durationS; });
    return static_cast<int>(movingS * (endsAtHome ? mostOverrun : 1)) + static_cast<int>(steps.size()) +
           mostStops * longestStopS;
}

bool Plan::crossesTown() const
{
    return !isHard(type.kind) && (terrain == Terrain::Flat || terrain == Terrain::Rolling);
}

Plan Repertoire::steadyRun(WorkoutKind kind, double minutes, Terrain terrain)
{
    double intensity = easyIntensity;
    if (kind != WorkoutKind::Easy) {
        intensity = kind == WorkoutKind::Long ? longIntensity : recoveryIntensity;
    }
    return {{Sport::Running, kind}, terrain, {{LapRole::Active, intensity, minutes * secondsPerMinute}}};
}

Plan Repertoire::qualityRun(int turn, bool isLight)
{
    constexpr double lightShare = 0.7;
    RepeatSet set = repeatSets.at(static_cast<std::size_t>(turn) % repeatSets.size());
    if (isLight) {
        int& amount = set.count > 1 ? set.count : set.workMin;
        amount = static_cast<int>(std::ceil(amount * lightShare));
    }
    Plan plan{{Sport::Running, set.kind}, Terrain::Flat, {{LapRole::WarmUp, longIntensity, 15 * secondsPerMinute}}};
    for (int i = 0; i < set.count; ++i) {
        plan.steps.push_back({LapRole::Active, set.intensity, set.workMin * secondsPerMinute});
        if (set.restS > 0) {
            plan.steps.push_back({LapRole::Rest, jogIntensity, set.restS});
        }
    }
    plan.steps.push_back({LapRole::CoolDown, recoveryIntensity, 10 * secondsPerMinute});
    plan.name = set.count > 1 ? tr("%1 × %2 min").arg(set.count).arg(set.workMin) : tr("Tempo %1 min").arg(set.workMin);
    return plan;
}

Plan Repertoire::ride(double minutes, Terrain terrain)
{
    return {
        {Sport::Cycling, WorkoutKind::Easy}, terrain, {{LapRole::Active, rideIntensity, minutes * secondsPerMinute}}};
}

std::vector<Plan> Repertoire::halfMarathon()
{
    constexpr double courseOverrun = 1.006; // Nobody runs the shortest line.
    Plan warmUp = steadyRun(WorkoutKind::Recovery, 12, Terrain::Flat);
    warmUp.start = QTime(9, 35);
    const Plan race{{Sport::Running, WorkoutKind::Race},
                    Terrain::Flat,
                    {{LapRole::Active, halfMarathonIntensity, 2.5 * secondsPerHour, halfMarathonM * courseOverrun}},
                    tr("Half marathon"),
                    QTime(10, 0)};
    const Plan coolDown = steadyRun(WorkoutKind::Recovery, 9, Terrain::Flat);
    return {warmUp, race, coolDown};
}

} // namespace debrief::demo
