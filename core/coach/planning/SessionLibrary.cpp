#include "coach/planning/SessionLibrary.h"

#include "analysis/thresholds/ThresholdEstimates.h"
#include "coach/wording/Display.h"
#include "domain/Lengths.h"

namespace debrief {
namespace {

constexpr double minuteS = secondsPerMinute;
constexpr double coarseStep = 5; ///< Seconds of pace, or watts: nobody aims more exactly.
constexpr double jogShare = 0.85;
constexpr double unknownSwimMps = 100.0 / 135;

double roundedTo(double step, double value)
{
    return step * std::round(value / step);
}

/// A piece of work and its recovery, as often as the time allows.
struct RepeatRecipe {
    PlannedStep work;
    double recoveryS = 0;
    int fewest = 1;
    int most = 1;
};

class SessionBuilder {
public:
    SessionBuilder(const SessionOutline& outline, const TrainingTargets& targets, const std::optional<Race>& race,
                   bool isComingBack)
        : m_session{outline}
        , m_targets(targets)
        , m_race(race)
        , m_display(targets.units)
        , m_isComingBack(isComingBack)
        , m_totalS(outline.durationMin * minuteS)
    {
    }

    [[nodiscard]] PlannedSession build() &&
    {
        if (m_session.shape == SessionShape::Race) {
            addRace();
        } else if (isHard(m_session.type.kind)) {
            addWorkout();
        } else if (isRun() && m_session.type.kind == WorkoutKind::Long && m_targets.usualEasyMps &&
                   m_totalS * m_targets.coveringMps >= longRunByDistanceFromM) {
            addLongRun();
        } else {
            addEasy();
        }
        if (isRun() && !m_session.distanceM) {
            m_session.distanceM = roundedTo(100, sumOf(&SessionBuilder::metresOf));
        }
        return std::move(m_session);
    }

private:
    [[nodiscard]] Sport sport() const { return m_session.type.sport; }
    [[nodiscard]] bool isRun() const { return sport() == Sport::Running; }

    [[nodiscard]] double speedOf(const PlannedStep& step) const
    {
        const bool isEasy = step.role != StepRole::Work || m_session.shape <= SessionShape::Strides;
        if (step.speedMps && !(isRun() && isEasy)) {
            return (step.speedMps->low + step.speedMps->high) / 2;
        }
        return isRun() ? m_targets.coveringMps * (step.role == StepRole::Recovery ? jogShare : 1) : unknownSwimMps;
    }

    [[nodiscard]] double secondsOf(const PlannedStep& step) const
    {
        return step.durationS ? *step.durationS : *step.distanceM / speedOf(step);
    }

    [[nodiscard]] double metresOf(const PlannedStep& step) const { return secondsOf(step) * speedOf(step); }

    [[nodiscard]] double sumOf(double (SessionBuilder::*measure)(const PlannedStep&) const) const
    {
        double sum = 0;
        for (const StepBlock& block : m_session.blocks) {
            for (const PlannedStep& step : block.steps) {
                sum += block.count * (this->*measure)(step);
            }
        }
        return sum;
    }

    void add(const PlannedStep& step) { m_session.blocks.push_back({1, {step}}); }

    /// Aims a step at what its sport is best steered by, with the figures that the athlete will read.
    [[nodiscard]] PlannedStep aimed(PlannedStep step, std::optional<ValueRange> output,
                                    std::optional<ValueRange> pulseBpm) const
    {
        if (!output) {
            step.heartRateBpm = sport() == Sport::Swimming ? std::nullopt : pulseBpm;
        } else if (sport() == Sport::Cycling) {
            step.powerW = {roundedTo(coarseStep, output->low), roundedTo(coarseStep, output->high)};
        } else {
            const double unitM = m_display.paceDistanceM(sport());
            const double fasterS = roundedTo(coarseStep, unitM / output->high);
            step.speedMps = {unitM / std::max(fasterS + coarseStep, roundedTo(coarseStep, unitM / output->low)),
                             unitM / fasterS};
        }
        return step;
    }

    [[nodiscard]] PlannedStep easy(const PlannedStep& step) const
    {
        constexpr double easyWidthBpm = 30;
        const WorkoutType type{sport(), std::min(m_session.type.kind, WorkoutKind::Easy)};
        const auto capBpm = m_targets.heartRateCapOf(type);
        return aimed(step, m_targets.outputOf(type, m_isComingBack),
                     capBpm ? std::optional(ValueRange{*capBpm - easyWidthBpm, 1.0 * *capBpm}) : std::nullopt);
    }

    [[nodiscard]] std::optional<ValueRange> hardPulseBpm() const
    {
        if (!m_targets.lthrBpm) {
            return std::nullopt;
        }
        const ValueRange shares =
            m_session.type.kind == WorkoutKind::Intervals ? ValueRange{0.95, 1.05} : ValueRange{0.9, 1};
        return ValueRange{std::round(shares.low * *m_targets.lthrBpm), std::round(shares.high * *m_targets.lthrBpm)};
    }

    /// Wide enough for a watch not to beep all the time.
    [[nodiscard]] PlannedStep runAt(const PlannedStep& step, std::optional<double> speedMps) const
    {
        const double leeway = m_session.shape == SessionShape::Race ? 0.01 : 0.018;
        return aimed(step,
                     speedMps ? std::optional(ValueRange{*speedMps * (1 - leeway), *speedMps * (1 + leeway)})
                              : std::nullopt,
                     hardPulseBpm());
    }

    [[nodiscard]] PlannedStep runAt(const PlannedStep& step, double RaceSpeeds::*speed, double share = 1) const
    {
        return runAt(step, m_targets.race ? std::optional(share * ((*m_targets.race).*speed)) : std::nullopt);
    }

    /// The longest of the usual track distances that takes no more than `mostS`.
    [[nodiscard]] PlannedStep trackRepeat(double RaceSpeeds::*speed, double mostS) const
    {
        if (!m_targets.race) {
            return runAt({.durationS = roundedTo(minuteS, 0.7 * mostS)}, speed);
        }
        double distanceM = 400;
        for (const double longerM : {600.0, 800.0, 1000.0, 1200.0, 1600.0}) {
            distanceM = longerM / ((*m_targets.race).*speed) <= mostS ? longerM : distanceM;
        }
        return runAt({.distanceM = distanceM}, speed);
    }

    [[nodiscard]] RepeatRecipe sharpener() const
    {
        std::optional<double> speedMps;
        if (m_targets.race) {
            const auto predicted = m_race ? m_targets.raceTimesS.find(m_race->day) : m_targets.raceTimesS.end();
            speedMps = predicted == m_targets.raceTimesS.end() ? m_targets.race->thresholdMps
                                                               : m_race->distanceM / predicted->second;
            speedMps = std::max(*speedMps, 1.04 * m_targets.coveringMps);
        }
        const bool isLongRace = m_race && m_race->distanceM > 15'000;
        return {runAt({.durationS = (isLongRace ? 4 : 1.5) * minuteS}, speedMps), 2 * minuteS, 2, isLongRace ? 3 : 4};
    }

    [[nodiscard]] RepeatRecipe runRecipe(double roomS) const
    {
        const auto lasting = [&](double share, double leastMin, double mostMin) {
            const double stepS = mostMin > 15 ? 5 * minuteS : minuteS;
            return PlannedStep{.durationS = std::clamp(stepS * std::floor(share * roomS / stepS), leastMin * minuteS,
                                                       mostMin * minuteS)};
        };
        switch (m_session.shape) {
        case SessionShape::CruiseIntervals:
            return {runAt(lasting(0.2, 4, 8), &RaceSpeeds::thresholdMps), 1.5 * minuteS, 2, 5};
        case SessionShape::MarathonPace:
            return {runAt(lasting(1, 10, 60), &RaceSpeeds::marathonMps)};
        case SessionShape::HalfMarathonPace:
            return {runAt(lasting(0.28, 5, 15), &RaceSpeeds::halfMarathonMps), 2 * minuteS, 2, 3};
        case SessionShape::TenKmPace:
            return {trackRepeat(&RaceSpeeds::tenKmMps, std::clamp(roomS / 5, 4 * minuteS, 8 * minuteS)), 2 * minuteS, 2,
                    5};
        case SessionShape::LongRepeats:
            return {trackRepeat(&RaceSpeeds::fiveKmMps, std::clamp(roomS / 7, 4 * minuteS, 4.5 * minuteS)),
                    2.5 * minuteS, 2, 6};
        case SessionShape::ShortRepeats:
            return {runAt({.distanceM = 400}, &RaceSpeeds::fiveKmMps, 1.04), 1.5 * minuteS, 3, 12};
        case SessionShape::Fartlek:
            return {runAt(lasting(1.0 / 16, 1, 2), &RaceSpeeds::fiveKmMps, 0.99), 2 * minuteS, 3, 10};
        case SessionShape::Hills:
            return {{.durationS = minuteS}, 2 * minuteS, 3, 10};
        case SessionShape::Sharpener:
            return sharpener();
        default:
            return {runAt(lasting(0.85, 10, 35), &RaceSpeeds::thresholdMps, 0.98)};
        }
    }

    [[nodiscard]] RepeatRecipe rideOrSwimRecipe(double roomS) const
    {
        const bool isTempo = m_session.type.kind == WorkoutKind::Tempo;
        const auto hard = [&](const PlannedStep& step) {
            return aimed(step, m_targets.outputOf(m_session.type, false), hardPulseBpm());
        };
        if (sport() == Sport::Swimming) {
            return {hard({.distanceM = (isTempo ? 2 : 1) * m_display.paceDistanceM(sport())}), 20, 2, isTempo ? 8 : 15};
        }
        const double tempoS = std::clamp(roundedTo(5 * minuteS, roomS / 4), 5 * minuteS, 20 * minuteS);
        return isTempo ? RepeatRecipe{hard({.durationS = tempoS}), 4 * minuteS, 2, 3}
                       : RepeatRecipe{hard({.durationS = 4 * minuteS}), 3 * minuteS, 2, 6};
    }

    void addWorkout()
    {
        const bool isRoomy = m_totalS >= 50 * minuteS;
        const double leastWarmUpS = (isRoomy ? 15 : 10) * minuteS;
        const double leastCoolDownS = (isRoomy ? 10 : 5) * minuteS;
        // Hills have no pace to hold, so a stretch at threshold follows them.
        const double afterS = m_session.shape == SessionShape::Hills ? 5 * minuteS : 0;
        const double roomS = m_totalS - leastWarmUpS - leastCoolDownS - afterS;
        const RepeatRecipe recipe = isRun() ? runRecipe(roomS) : rideOrSwimRecipe(roomS);
        const auto fitting = static_cast<int>(roomS / (secondsOf(recipe.work) + recipe.recoveryS));
        m_session.blocks.push_back({std::clamp(fitting, recipe.fewest, recipe.most), {recipe.work}});
        if (recipe.recoveryS > 0) {
            m_session.blocks.back().steps.push_back({.role = StepRole::Recovery, .durationS = recipe.recoveryS});
        }
        if (afterS > 0) {
            add(runAt({.durationS = afterS}, &RaceSpeeds::thresholdMps));
        }
        const double easyS = minuteS * std::floor((m_totalS - sumOf(&SessionBuilder::secondsOf)) / minuteS);
        const double warmUpS = std::max(leastWarmUpS, roundedTo(5 * minuteS, easyS / 2));
        m_session.blocks.insert(m_session.blocks.begin(),
                                {1, {easy({.role = StepRole::WarmUp, .durationS = warmUpS})}});
        add(easy({.role = StepRole::CoolDown, .durationS = std::max(5 * minuteS, easyS - warmUpS)}));
        m_session.durationMin =
            std::max(m_session.durationMin, static_cast<int>(sumOf(&SessionBuilder::secondsOf) / minuteS));
    }

    void addLongRun()
    {
        const double unitM = m_display.longDistanceUnitM();
        const double totalM = unitM / 2 * std::floor(2 * m_totalS * m_targets.coveringMps / unitM);
        m_session.distanceM = totalM;
        if (m_session.shape == SessionShape::Steady) {
            add(easy({.distanceM = totalM}));
            return;
        }
        const bool isMarathonPace = m_session.shape == SessionShape::MarathonPaceLong;
        const double fastM = roundedTo(unitM, std::min(16'000.0, (isMarathonPace ? 0.4 : 0.2) * totalM));
        const PlannedStep fast =
            runAt({.distanceM = fastM}, isMarathonPace ? &RaceSpeeds::marathonMps : &RaceSpeeds::halfMarathonMps);
        add(easy({.role = StepRole::WarmUp, .distanceM = totalM - fastM - unitM}));
        add(fast);
        add(easy({.role = StepRole::CoolDown, .distanceM = unitM}));
    }

    void addEasy()
    {
        constexpr int strideCount = 5;
        constexpr double strideS = 20;
        constexpr double floatS = 40;
        if (m_session.shape != SessionShape::Strides) {
            m_session.shape = SessionShape::Steady;
            add(easy({.durationS = m_totalS}));
            return;
        }
        add(easy({.durationS = m_totalS - strideCount * (strideS + floatS)}));
        m_session.blocks.push_back(
            {strideCount, {{.durationS = strideS}, {.role = StepRole::Recovery, .durationS = floatS}}});
    }

    /// Without a prediction it has no pace, and its time is only a rough one.
    void addRace()
    {
        const double distanceM = m_race->distanceM;
        const double atThresholdS = distanceM / (m_targets.race ? m_targets.race->thresholdMps : m_targets.coveringMps);
        double timeS = atThresholdS / raceIntensity(atThresholdS);
        PlannedStep step{.distanceM = distanceM};
        if (const auto predicted = m_targets.raceTimesS.find(m_race->day); predicted != m_targets.raceTimesS.end()) {
            timeS = predicted->second;
            step = runAt(step, distanceM / timeS);
        }
        add(step);
        m_session.distanceM = distanceM;
        m_session.durationMin = static_cast<int>(std::lround(timeS / minuteS));
    }

    PlannedSession m_session;
    const TrainingTargets& m_targets;
    const std::optional<Race>& m_race;
    Display m_display;
    bool m_isComingBack;
    double m_totalS;
};

} // namespace

PlannedSession spellOut(const SessionOutline& outline, const TrainingTargets& targets, const std::optional<Race>& race,
                        bool isComingBack)
{
    return SessionBuilder(outline, targets, race, isComingBack).build();
}

WorkoutKind kindOfShape(SessionShape shape)
{
    using enum SessionShape;
    switch (shape) {
    case Steady:
    case Strides:
        return WorkoutKind::Easy;
    case FastFinish:
    case MarathonPaceLong:
        return WorkoutKind::Long;
    case Tempo:
    case CruiseIntervals:
    case MarathonPace:
    case HalfMarathonPace:
        return WorkoutKind::Tempo;
    case Race:
        return WorkoutKind::Race;
    default:
        return WorkoutKind::Intervals;
    }
}

const PlannedStep& mainStepOf(const PlannedSession& session)
{
    return std::ranges::find(session.blocks, StepRole::Work,
                             [](const StepBlock& block) { return block.steps.front().role; })
        ->steps.front();
}

double expectedTss(const PlannedSession& session, const TrainingTargets& targets)
{
    constexpr double easyTssPerHour = 60;
    constexpr double hardTssPerHour = 85;
    const bool isRun = session.type.sport == Sport::Running;
    const auto usual = targets.tssPerHour.find(isRun ? WorkoutType{} : session.type);
    const double hours = session.durationMin * minuteS / secondsPerHour;
    if (!isRun) {
        const double assumed = isHard(session.type.kind) ? hardTssPerHour : easyTssPerHour;
        return hours * (usual == targets.tssPerHour.end() ? assumed : usual->second);
    }
    // A run's load goes with the square of its speed.
    double easyS = 0;
    for (const StepBlock& block : session.blocks) {
        for (const PlannedStep& step : block.steps) {
            const bool isFast = step.role == StepRole::Work && session.shape != SessionShape::Steady && step.speedMps;
            const double speedMps = isFast ? (step.speedMps->low + step.speedMps->high) / 2 : targets.coveringMps;
            const double stepS = step.durationS ? *step.durationS : *step.distanceM / speedMps;
            easyS += block.count * stepS * std::pow(speedMps / targets.coveringMps, 2);
        }
    }
    return easyS / secondsPerHour * (usual == targets.tssPerHour.end() ? easyTssPerHour : usual->second);
}

} // namespace debrief
