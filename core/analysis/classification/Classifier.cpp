#include "analysis/classification/Classifier.h"

#include "analysis/classification/RaceCourse.h"
#include "analysis/classification/RaceFinder.h"
#include "analysis/classification/RepeatFinder.h"
#include "analysis/classification/SteadyFinder.h"
#include "analysis/classification/Titles.h"
#include "analysis/logbook/Readings.h"
#include "analysis/thresholds/ThresholdEstimates.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr double longShareOfUsual = 1.3;

struct KindLimits {
    double recoveryBelow; ///< A share of the easy output.
    double longFromMin;   ///< If it is also well above the athlete's usual.
    double alwaysLongMin; ///< Unless it is no more than their usual.
};

constexpr KindLimits limitsOf(Sport sport)
{
    if (sport == Sport::Cycling) {
        return {0.79, 110, 150};
    }
    return sport == Sport::Swimming ? KindLimits{0.89, 60, 80} : KindLimits{0.925, 70, 90};
}

bool hasRestSteps(const Entry& entry)
{
    return std::ranges::count(entry.figures().segments, LapRole::Rest, &Segment::role) > 0;
}

/// With no history, a workout is held against its own easier going.
std::optional<Yardstick> ownYardstick(const Entry& entry, bool wasMeantHard)
{
    const auto easy = entry.output ? easyRunningIn(entry.workout) : std::nullopt;
    return easy ? std::optional(Yardstick{
                      .sport = entry.summary().sport, .easyOutput = easy->output, .wasMeantHard = wasMeantHard})
                : std::nullopt;
}

/// A few surges before or after a tempo do not make it repeats.
bool outweighs(const WorkoutPart& steady, const std::vector<WorkoutPart>& repeats)
{
    const auto isBeside = [&](const WorkoutPart& repeat) {
        return repeat.endS <= steady.startS || repeat.startS >= steady.endS;
    };
    return std::ranges::all_of(repeats, isBeside) && steady.durationS > 4 * totalS(repeats);
}

/// Repeats that make a hard day. Strides do not, even where a watch counted them down, unless the title says so.
std::vector<WorkoutPart> findSession(const Entry& entry, const Yardstick& yardstick)
{
    std::vector<WorkoutPart> repeats = findRepeats(entry, yardstick);
    const auto titled = kindInTitle(entry.summary().name);
    if (yardstick.sport == Sport::Running && !repeats.empty() && !(titled && isHard(*titled)) &&
        areStrides(repeats, entry)) {
        repeats.clear();
    }
    return repeats;
}

/// By shares of threshold. A ride's power is too uneven for one steady stretch to show, and a swim has no segments.
bool isTempoThroughout(const Entry& entry, double threshold, bool isLong)
{
    const double intensity = *entry.output / threshold;
    if (entry.summary().sport == Sport::Swimming) {
        return intensity >= (isLong ? 1 : 0.98);
    }
    const auto isHardTwenty = [&](const BestEffort& effort) {
        return effort.durationS == twentyMinutesS && effort.output >= 0.92 * threshold;
    };
    return isLong ? intensity >= 0.87
                  : intensity >= 0.80 || std::ranges::any_of(entry.figures().bestEfforts, isHardTwenty);
}

} // namespace

Classifier::Classifier(Sport sport, UsualTraining usual, const std::vector<Race>& savedRaces)
    : m_sport(sport)
    , m_usual(usual)
    , m_savedRaces(savedRaces)
{
}

std::optional<Yardstick> Classifier::yardstickOf(const Entry& entry) const
{
    const auto titled = kindInTitle(entry.summary().name);
    Yardstick yardstick{.sport = m_sport,
                        .easyBpm = entry.easy ? entry.easy->heartRateBpm : std::nullopt,
                        .wasMeantHard = hasRestSteps(entry) || (titled && isHard(*titled))};
    const auto usual = entry.easy ? std::optional(entry.easy->output) : m_usual.output;
    const auto threshold = thresholdOutput(m_sport, entry.thresholds);
    if (threshold && threshold->source != ThresholdSource::Estimate) {
        // A known threshold says what easy can be, for one who only ever jogs or only ever pushes.
        const double everyday = everydayIntensity(m_sport) * threshold->value;
        yardstick.easyOutput = entry.easy ? std::clamp(*usual, 0.96 * everyday, 1.02 * everyday) : everyday;
    } else if (usual) {
        yardstick.easyOutput = *usual;
    } else {
        return std::nullopt;
    }
    return yardstick;
}

bool Classifier::isKnownRace(const Entry& entry, const Company& company) const
{
    constexpr int marathonsThatAreAHabit = 3;
    const double distanceM = entry.output ? countedDistanceM(entry.workout).value_or(0) : 0;
    // The recording may hold a warm-up and a cool-down too.
    const auto isSaved = [&](const Race& race) {
        const auto fits = [&](double metres) { return std::abs(metres / race.distanceM - 1) < 0.1; };
        return race.day == entry.day && !company.hasFasterTwin &&
               (fits(distanceM) || fits(locateRace(entry, yardstickOf(entry)).value_or(WorkoutPart{}).distanceM));
    };
    const bool isMarathon = distanceM >= shortestMarathonM && entry.summary().surface != Surface::Indoor &&
                            (m_usual.marathonCount < marathonsThatAreAHabit || courseDistanceM(distanceM) ||
                             entry.summary().elapsedS > 3 * *m_usual.durationS);
    return m_sport == Sport::Running && (isMarathon || std::ranges::any_of(m_savedRaces, isSaved));
}

bool Classifier::isLong(double durationS) const
{
    const KindLimits limits = limitsOf(m_sport);
    const double minutes = durationS / secondsPerMinute;
    if (minutes >= limits.alwaysLongMin) {
        return minutes >= 1.5 * limits.alwaysLongMin || durationS > 1.1 * m_usual.durationS.value_or(0);
    }
    return minutes >= limits.longFromMin && m_usual.durationS && durationS >= longShareOfUsual * *m_usual.durationS;
}

WorkoutKind Classifier::easyKindOf(const Entry& entry, const Yardstick& yardstick, double outingDurationS) const
{
    if (isLong(outingDurationS)) {
        return WorkoutKind::Long;
    }
    const KindLimits limits = limitsOf(m_sport);
    // Someone whose every easy run is slow is not recovering every day.
    const bool isGentle = *entry.output < limits.recoveryBelow * yardstick.easyOutput &&
                          (!m_usual.output || *entry.output < 0.96 * *m_usual.output);
    const bool isBrief = outingDurationS <= limits.alwaysLongMin / 2 * secondsPerMinute;
    return isGentle && isBrief && entry.summary().surface != Surface::Trail ? WorkoutKind::Recovery : WorkoutKind::Easy;
}

std::optional<Classifier::Finding> Classifier::findWork(const Entry& entry, const Yardstick& yardstick,
                                                        double outingDurationS) const
{
    const bool isRun = m_sport == Sport::Running;
    if (const auto race = isRun ? findRace(entry, yardstick) : std::nullopt) {
        return Finding{{WorkoutKind::Race, KindSource::Detected}, {*race}};
    }
    auto steady = findSteadyWork(entry, yardstick);
    // One climb is not what a ride was about.
    if (steady && !isRun && 4 * steady->durationS < entry.summary().timerS) {
        steady.reset();
    }
    if (std::vector<WorkoutPart> repeats = findSession(entry, yardstick);
        !repeats.empty() && !(steady && outweighs(*steady, repeats))) {
        return Finding{{WorkoutKind::Intervals, KindSource::Detected}, std::move(repeats)};
    }
    // A long run with a quick finish is still a long run.
    constexpr double leastShareOfLongRun = 1.0 / 3;
    const bool isTempo =
        isRun
            ? steady && (!isLong(outingDurationS) || steady->durationS >= leastShareOfLongRun * outingDurationS ||
                         yardstick.plainEffort({&*steady, 1}) >= surelyWork)
            : entry.summary().timerS >= Outing::shortestTrainingS &&
                  isTempoThroughout(entry, yardstick.easyOutput / everydayIntensity(m_sport), isLong(outingDurationS));
    if (!isTempo) {
        return std::nullopt;
    }
    return Finding{{WorkoutKind::Tempo, KindSource::Detected},
                   steady ? std::vector{*steady} : std::vector<WorkoutPart>{}};
}

Classifier::Finding Classifier::detect(const Entry& entry, double outingDurationS) const
{
    const auto yardstick = entry.output ? yardstickOf(entry) : std::nullopt;
    if (yardstick) {
        if (auto finding = findWork(entry, *yardstick, outingDurationS)) {
            return *std::move(finding);
        }
    } else if (const auto own = ownYardstick(entry, hasRestSteps(entry))) {
        if (std::vector<WorkoutPart> repeats = findSession(entry, *own); !repeats.empty()) {
            return {{WorkoutKind::Intervals, KindSource::Detected}, std::move(repeats)};
        }
    }
    if (yardstick && outingDurationS >= Outing::shortestTrainingS) {
        return {{easyKindOf(entry, *yardstick, outingDurationS), KindSource::Detected}};
    }
    return isLong(outingDurationS) ? Finding{{WorkoutKind::Long, KindSource::Detected}} : Finding{};
}

std::vector<WorkoutPart> Classifier::workOfKnownKind(const Entry& entry, WorkoutKind kind) const
{
    auto yardstick = yardstickOf(entry);
    yardstick = yardstick ? yardstick : ownYardstick(entry, true);
    std::optional<WorkoutPart> work;
    if (kind == WorkoutKind::Race) {
        work = m_sport == Sport::Running ? locateRace(entry, yardstick) : std::nullopt;
    } else if (yardstick && isHard(kind)) {
        yardstick->wasMeantHard = true;
        if (kind == WorkoutKind::Intervals) {
            return findRepeats(entry, *yardstick);
        }
        work = findSteadyWork(entry, *yardstick);
    }
    return work ? std::vector{*work} : std::vector<WorkoutPart>{};
}

void Classifier::classify(Entry& entry, const Company& company) const
{
    Finding finding;
    if (const auto kind = entry.workout.edits.kind) {
        finding = {{*kind, KindSource::Athlete}, workOfKnownKind(entry, *kind)};
    } else if (company.isTriathlonLeg || isKnownRace(entry, company)) {
        finding = {{WorkoutKind::Race, KindSource::Detected}, workOfKnownKind(entry, WorkoutKind::Race)};
    } else {
        finding = detect(entry, company.outingDurationS);
    }
    entry.classification = finding.classification;
    entry.parts = partsAround(finding.work, entry.figures().segments);
    if (finding.classification.kind == WorkoutKind::Race && !finding.work.empty()) {
        entry.race = resultOf(finding.work.front());
    }
}

} // namespace debrief
