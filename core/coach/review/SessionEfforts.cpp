#include "coach/review/SessionEfforts.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

/// As shares of the planned length: what is still that repeat, what is that step to the lap button, and what needs no
/// remark.
constexpr ValueRange repeatLengthShares{0.75, 1.3};
constexpr ValueRange markedLengthShares{0.9, 1.1};
constexpr ValueRange plannedLengthShares{0.85, 1.15};

/// How far outside its target a rate is still close to it: about 4 s a km in hard running, and 10 in easy.
constexpr double closeWorkShare = 0.015;
constexpr double closeEasyShare = 0.03;
constexpr double closeS = 1.5; ///< In a short repeat, which a thumb times no better.
/// What the classifier did not take for work counts only this near its target or, without one, this far above
/// the workout's mean.
constexpr double unclassifiedWorkShare = 0.04;

using FoundEfforts = std::vector<JudgedEffort>;

double plannedLengthOf(const PlannedStep& step)
{
    return step.distanceM.value_or(step.durationS.value_or(0));
}

double shareOfStep(const WorkoutPart& part, const PlannedStep& step)
{
    return (step.distanceM ? part.distanceM : part.durationS) / plannedLengthOf(step);
}

double shareOutside(double rate, ValueRange target)
{
    return std::abs(rate / std::clamp(rate, target.low, target.high) - 1);
}

/// A session's first work is its point. Strides, or a few minutes at threshold, may follow.
Execution coreOf(const PlannedSession& session)
{
    const bool isOfAPiece = session.shape == SessionShape::Steady || session.shape == SessionShape::Strides;
    const auto main = std::ranges::find_if(session.blocks, [](const StepBlock& block) {
        return !block.steps.empty() && block.steps.front().role == StepRole::Work;
    });
    // A swim's samples do not show its repeats.
    if (main == session.blocks.end() || (!isOfAPiece && session.type.sport == Sport::Swimming)) {
        return {};
    }
    const PlannedStep& step = main->steps.front();
    Execution execution{.step = step, .target = session.type.sport == Sport::Cycling ? step.powerW : step.speedMps};
    if (!isOfAPiece) {
        const SessionCore single = isHard(session.type.kind) ? SessionCore::Block : SessionCore::FastPart;
        execution.core = main->count > 1 ? SessionCore::Repeats : single;
        execution.plannedCount = main->count;
    }
    return execution;
}

/// From each lap press, workout step or pause to the next.
std::vector<WorkoutPart> markedStretchesOf(std::span<const Segment> segments)
{
    std::vector<WorkoutPart> stretches;
    for (auto first = segments.begin(); first != segments.end();) {
        const auto next = std::find_if(first + 1, segments.end(), [](const Segment& each) { return each.isMarked; });
        if (auto stretch = joinMoving({first, next}, PartKind::Repeat); stretch && first->role == LapRole::Active) {
            stretch->isMarked = true;
            stretches.push_back(*stretch);
        }
        first = next;
    }
    return stretches;
}

std::optional<WorkoutPart> quickestStretchOf(std::span<const Segment> segments, const PlannedStep& step)
{
    std::optional<WorkoutPart> quickest;
    for (std::size_t first = 0; first < segments.size(); ++first) {
        std::vector<Segment> taken;
        double lacking = plannedLengthOf(step);
        for (std::size_t i = first; i < segments.size() && lacking > 0; ++i) {
            const double length = step.distanceM ? segments[i].distanceM : segments[i].durationS;
            if (segments[i].movement == Movement::Moving && length > 0) {
                const auto share = static_cast<float>(std::min(1.0, lacking / length));
                taken.push_back(segments[i]);
                taken.back().durationS *= share;
                taken.back().distanceM *= share;
                lacking -= length;
            }
        }
        // One that ends with the run may be a little short.
        if (lacking > (1 - markedLengthShares.low) * plannedLengthOf(step)) {
            break;
        }
        if (const auto stretch = joinMoving(taken); stretch && (!quickest || stretch->output > quickest->output)) {
            quickest = stretch;
        }
    }
    return quickest;
}

class EffortFinder {
public:
    EffortFinder(const Logbook& logbook, const Outing& outing, const Execution& wanted)
        : m_main(*logbook.find(outing.mainId))
        , m_day(logbook.entriesIn({outing.day, outing.day}))
        , m_outing(outing)
        , m_wanted(wanted)
    {
    }

    [[nodiscard]] FoundEfforts whole(SessionShape shape) const
    {
        // Strides that were sent to a watch as steps can pass for repeats.
        constexpr double longestStridesS = 4 * secondsPerMinute;
        const double workS = totalS(partsOfKind(m_main.parts, PartKind::Repeat));
        const bool areStrides = shape == SessionShape::Strides && m_outing.repeats && workS <= longestStridesS;
        if (m_main.parts.size() > 1 && !areStrides) {
            return {};
        }
        const double metres = m_outing.speedMps.value_or(0) * m_outing.durationS;
        return {effortOf(
            m_main, {.durationS = m_outing.durationS, .distanceM = metres, .output = m_outing.output.value_or(0)})};
    }

    /// Those that the headline counts, where they are the planned ones; else those that the lap button marked.
    [[nodiscard]] FoundEfforts repeats() const
    {
        constexpr double leastFittingShare = 0.7;
        FoundEfforts fitting;
        FoundEfforts marked;
        double setSize = 0;
        for (const Entry& entry : m_day) {
            if (entry.outingIndex != m_main.outingIndex) {
                continue;
            }
            for (const WorkoutPart& part : setOf(entry)) {
                ++setSize;
                if (repeatLengthShares.contains(shareOfStep(part, m_wanted.step))) {
                    fitting.push_back(effortOf(entry, part));
                }
            }
            std::ranges::copy(markedSteps(entry), std::back_inserter(marked));
        }
        if (fitting.size() > 1 && static_cast<double>(fitting.size()) >= leastFittingShare * setSize) {
            return fitting;
        }
        return marked.size() > 1 && static_cast<double>(marked.size()) >= setSize ? marked : FoundEfforts{};
    }

    [[nodiscard]] FoundEfforts block() const
    {
        if (FoundEfforts marked = markedSteps(m_main); marked.size() == 1) {
            return marked;
        }
        if (const auto steady = partsOfKind(m_main.parts, PartKind::Steady); !steady.empty()) {
            return {effortOf(m_main, steady.front())};
        }
        const FoundEfforts quick = quickest();
        return !m_outing.repeats && !quick.empty() && reachesTarget(quick.front().part) ? quick : FoundEfforts{};
    }

    [[nodiscard]] FoundEfforts quickest() const
    {
        const auto stretch = quickestStretchOf(m_main.figures().segments, m_wanted.step);
        return stretch ? FoundEfforts{effortOf(m_main, *stretch)} : FoundEfforts{};
    }

private:
    [[nodiscard]] std::vector<WorkoutPart> setOf(const Entry& entry) const
    {
        std::vector<WorkoutPart> parts = partsOfKind(entry.parts, PartKind::Repeat);
        if (const auto set = mainSetOf(entry.parts, m_outing.sport)) {
            std::erase_if(parts, [&](const WorkoutPart& part) { return !set->durationS.contains(part.durationS); });
        }
        return parts;
    }

    [[nodiscard]] JudgedEffort effortOf(const Entry& entry, const WorkoutPart& part) const
    {
        if (m_outing.sport == Sport::Cycling) {
            return {entry.workout.id, part, part.output};
        }
        // On a track the round distance is truer than the GPS's, and the headline goes by it too.
        const auto roundM =
            m_outing.repeats && part.kind == PartKind::Repeat ? m_outing.repeats->distanceM : std::nullopt;
        const bool isRound = roundM && markedLengthShares.contains(part.distanceM / *roundM);
        return {entry.workout.id, part, (isRound ? *roundM : part.distanceM) / part.durationS};
    }

    [[nodiscard]] bool reachesTarget(const WorkoutPart& part) const
    {
        const double rate = std::max(part.output, m_outing.sport == Sport::Cycling ? 0 : part.speedMps());
        return rate >= (m_wanted.target ? (1 - unclassifiedWorkShare) * m_wanted.target->low
                                        : (1 + unclassifiedWorkShare) * m_main.output.value_or(HUGE_VAL));
    }

    [[nodiscard]] FoundEfforts markedSteps(const Entry& entry) const
    {
        FoundEfforts steps;
        for (const WorkoutPart& stretch : markedStretchesOf(entry.figures().segments)) {
            if (markedLengthShares.contains(shareOfStep(stretch, m_wanted.step)) && reachesTarget(stretch)) {
                steps.push_back(effortOf(entry, stretch));
            }
        }
        return steps;
    }

    const Entry& m_main;
    std::span<const Entry> m_day;
    const Outing& m_outing;
    const Execution& m_wanted;
};

/// Paces are set for the flat. Hills excuse a run, and never count against it.
void allowForHills(Execution& execution)
{
    RunningMean plain;
    RunningMean graded;
    for (const JudgedEffort& effort : execution.efforts) {
        plain.add(shareOutside(effort.rate, *execution.target), 1);
        graded.add(effort.part.output > 0 ? shareOutside(effort.part.output, *execution.target) : 1, 1);
    }
    execution.isGraded = *plain.value() > closeWorkShare + *graded.value();
    for (JudgedEffort& effort : execution.efforts) {
        effort.rate = execution.isGraded ? effort.part.output : effort.rate;
    }
}

TargetFit fitOfRate(double rate, ValueRange target, double closeShare, Sport sport)
{
    // What reads as the target's edge is inside it.
    const double roundingShare = sport == Sport::Cycling ? 0.5 / rate : 0.5 * rate / metresPerKm;
    const double share = shareOutside(rate, target);
    if (share <= closeShare) {
        return share <= roundingShare ? TargetFit::Inside : TargetFit::Close;
    }
    return rate > target.high ? TargetFit::Over : TargetFit::Under;
}

void judgeRates(Execution& execution, const Outing& outing)
{
    constexpr double briefestJudgedS = 30;
    const auto isUntimed = [](const JudgedEffort& effort) {
        return effort.rate <= 0 || effort.part.durationS < briefestJudgedS;
    };
    // A trail's pace says more of the ground than of the runner.
    if (!execution.target || execution.efforts.empty() || std::ranges::any_of(execution.efforts, isUntimed) ||
        (outing.sport == Sport::Running && outing.surface == Surface::Trail)) {
        return;
    }
    if (outing.sport == Sport::Running) {
        allowForHills(execution);
    }
    for (JudgedEffort& effort : execution.efforts) {
        const double closeShare = execution.core == SessionCore::Whole ? closeEasyShare : closeWorkShare;
        effort.fit = fitOfRate(effort.rate, *execution.target, std::max(closeShare, closeS / effort.part.durationS),
                               outing.sport);
    }
}

JudgedLength judgedLength(bool isDistance, double planned, double done)
{
    JudgedLength length{isDistance, planned, done};
    if (!plannedLengthShares.contains(done / planned)) {
        length.fit = done > planned ? TargetFit::Over : TargetFit::Under;
    }
    return length;
}

std::optional<JudgedLength> lengthOf(const Execution& execution, const Outing& outing, const PlannedSession& session)
{
    const PlannedStep& step = execution.step;
    if (execution.core == SessionCore::Repeats) {
        return std::nullopt;
    }
    if (execution.core == SessionCore::Block) {
        const double planned = plannedLengthOf(step);
        return judgedLength(step.distanceM.has_value(), planned,
                            planned * shareOfStep(execution.efforts.front().part, step));
    }
    return step.distanceM && session.distanceM && outing.distanceM
               ? judgedLength(true, *session.distanceM, *outing.distanceM)
               : judgedLength(false, session.durationMin * secondsPerMinute, outing.durationS);
}

} // namespace

std::optional<Execution> executionOf(const Logbook& logbook, const Outing& outing, const PlannedSession& session)
{
    if (outing.sport != session.type.sport || session.type.kind == WorkoutKind::Race) {
        return std::nullopt;
    }
    Execution execution = coreOf(session);
    const bool hasSamples = !logbook.find(outing.mainId)->figures().segments.empty();
    if (!hasSamples && execution.core != SessionCore::Whole) {
        execution = {}; // Totals tell only how long it was.
    }
    const EffortFinder finder(logbook, outing, execution);
    switch (execution.core) {
    case SessionCore::Whole:
        execution.efforts = finder.whole(session.shape);
        break;
    case SessionCore::FastPart:
        execution.efforts = outing.repeats ? FoundEfforts{} : finder.quickest();
        break;
    case SessionCore::Block:
        execution.efforts = finder.block();
        break;
    case SessionCore::Repeats:
        execution.efforts = finder.repeats();
        break;
    }
    if (execution.efforts.empty()) {
        return std::nullopt;
    }
    judgeRates(execution, outing);
    execution.length = lengthOf(execution, outing, session);
    return execution;
}

} // namespace debrief
