#include "coach/wording/ExecutionWords.h"

#include "analysis/statistics/Statistics.h"
#include "coach/wording/Sentences.h"

#include <algorithm>

namespace debrief {

ExecutionWords::ExecutionWords(const Execution& execution, Sport sport, const Display& display)
    : m_execution(execution)
    , m_sport(sport)
    , m_display(display)
{
}

QString ExecutionWords::summary() const
{
    const QString hills = m_execution.isGraded ? tr("That is with the hills allowed for.") : QString();
    if (m_execution.core != SessionCore::Repeats) {
        return paragraph({length(), singleRate(), hills});
    }
    const int done = static_cast<int>(m_execution.efforts.size());
    if (done == m_execution.plannedCount && countOf(TargetFit::Inside) == done) {
        return paragraph({done == 2 ? tr("Both repeats of %1 were inside the planned %2.").arg(stepLength(), target())
                                    : tr("All %1 repeats of %2 were inside the planned %3.")
                                          .arg(Display::number(done), stepLength(), target()),
                          hills});
    }
    return paragraph({count(), repeatRates(), hills});
}

QString ExecutionWords::step() const
{
    return m_execution.target ? target() : stepLength();
}

QString ExecutionWords::mark(const JudgedEffort& effort) const
{
    if (!effort.fit) {
        return {};
    }
    if (effort.fit == TargetFit::Inside || effort.fit == TargetFit::Close) {
        return effort.fit == TargetFit::Inside ? tr("On target") : tr("Nearly");
    }
    const bool isOver = effort.fit == TargetFit::Over;
    if (m_sport == Sport::Cycling) {
        return (isOver ? tr("%1 over") : tr("%1 under")).arg(gap(effort.rate));
    }
    return (isOver ? tr("%1 fast") : tr("%1 slow")).arg(gap(effort.rate));
}

bool ExecutionWords::wasMostly(TargetFit fit) const
{
    return countOf(fit) > std::ssize(m_execution.efforts) / 2;
}

bool ExecutionWords::wasCutShort() const
{
    return m_execution.length ? m_execution.length->fit == TargetFit::Under
                              : std::ssize(m_execution.efforts) < m_execution.plannedCount;
}

QString ExecutionWords::count() const
{
    const QString done = QString::number(m_execution.efforts.size());
    const QString planned = QString::number(m_execution.plannedCount);
    if (done == planned) {
        return tr("You did the planned %1 × %2.").arg(planned, stepLength());
    }
    return (wasCutShort() ? tr("You did %1 of the %2 planned repeats of %3.")
                          : tr("You did %1 repeats of %3, where the plan had %2."))
        .arg(done, planned, stepLength());
}

QString ExecutionWords::repeatRates() const
{
    if (!m_execution.efforts.front().fit) {
        return {};
    }
    const int over = countOf(TargetFit::Over);
    const int under = countOf(TargetFit::Under);
    if (over + under == 0) {
        return (countOf(TargetFit::Close) == 0 ? tr("Each was inside %1.") : tr("Each was inside %1, or close to it."))
            .arg(target());
    }
    if (m_sport != Sport::Cycling && (over == 0 || under == 0)) {
        return missedRepeats(over > 0 ? TargetFit::Over : TargetFit::Under);
    }
    return (m_sport == Sport::Cycling ? tr("Against %1, you had %2 on target, %3 over and %4 under.")
                                      : tr("Against %1, you had %2 on pace, %3 faster and %4 slower."))
        .arg(target())
        .arg(std::ssize(m_execution.efforts) - over - under)
        .arg(over)
        .arg(under);
}

QString ExecutionWords::missedRepeats(TargetFit fit) const
{
    const std::vector<JudgedEffort>& efforts = m_execution.efforts;
    RunningMean rate;
    for (const JudgedEffort& effort : efforts) {
        rate.add(effort.fit == fit ? std::optional(effort.rate) : std::nullopt, 1);
    }
    const int missed = countOf(fit);
    const auto before = std::ranges::find(efforts, fit, &JudgedEffort::fit) - efforts.begin();
    const bool areLast = before + missed == std::ssize(efforts);
    const bool isFast = fit == TargetFit::Over;
    const auto filled = [&](const QString& faster, const QString& slower) {
        return (isFast ? faster : slower).arg(gap(*rate.value()), target());
    };
    if (missed == std::ssize(efforts)) {
        return filled(tr("On average they were %1 faster than %2."), tr("On average they were %1 slower than %2."));
    }
    if (missed == 1) {
        return areLast ? filled(tr("The last was %1 faster than %2, and the rest on pace."),
                                tr("The last was %1 slower than %2, and the rest on pace."))
                       : filled(tr("Repeat %3 was %1 faster than %2, and the rest on pace."),
                                tr("Repeat %3 was %1 slower than %2, and the rest on pace."))
                             .arg(before + 1);
    }
    return (areLast ? filled(tr("The last %3 were about %1 faster than %2."),
                             tr("The last %3 were about %1 slower than %2."))
                    : filled(tr("Of those, %3 were about %1 faster than %2."),
                             tr("Of those, %3 were about %1 slower than %2.")))
        .arg(missed);
}

QString ExecutionWords::length() const
{
    const JudgedLength& judged = *m_execution.length;
    const QString done = judged.isDistance ? m_display.distance(judged.done, m_sport) : Display::duration(judged.done);
    const QString planned = judged.isDistance ? setDistance(judged.planned) : Display::duration(judged.planned);
    const bool isBlock = m_execution.core == SessionCore::Block;
    if (done == planned || (judged.isDistance && done == m_display.distance(judged.planned, m_sport))) {
        return (isBlock ? tr("You did the planned %1 of work.") : tr("You did the planned %1.")).arg(planned);
    }
    if (judged.fit == TargetFit::Inside) {
        return (isBlock ? tr("You did %1 of work, close to the planned %2.")
                        : tr("You did %1, close to the planned %2."))
            .arg(done, planned);
    }
    return (isBlock ? tr("You did %1 of work, where the plan had %2.") : tr("You did %1, where the plan had %2."))
        .arg(done, planned);
}

QString ExecutionWords::singleRate() const
{
    const JudgedEffort& effort = m_execution.efforts.front();
    if (!effort.fit) {
        return {};
    }
    const QString rate = m_display.output(effort.rate, m_sport);
    if (m_execution.core == SessionCore::FastPart) {
        return (effort.fit == TargetFit::Inside ? tr("Your quickest %1 came at %2, inside the planned %3.")
                                                : tr("Your quickest %1 came at %2, against a planned %3."))
            .arg(stepLength(), rate, target());
    }
    if (effort.fit == TargetFit::Inside || effort.fit == TargetFit::Close) {
        return (effort.fit == TargetFit::Inside ? tr("At %1, it was inside the target of %2.")
                                                : tr("At %1, it was just outside the target of %2."))
            .arg(rate, target());
    }
    const bool isOver = effort.fit == TargetFit::Over;
    if (m_sport == Sport::Cycling) {
        return (isOver ? tr("It was %1 over the target of %2.") : tr("It was %1 under the target of %2."))
            .arg(gap(effort.rate), target());
    }
    return (isOver ? tr("It was %1 faster than the target of %2.") : tr("It was %1 slower than the target of %2."))
        .arg(gap(effort.rate), target());
}

int ExecutionWords::countOf(TargetFit fit) const
{
    return static_cast<int>(std::ranges::count(m_execution.efforts, fit, &JudgedEffort::fit));
}

QString ExecutionWords::stepLength() const
{
    const PlannedStep& planned = m_execution.step;
    return planned.distanceM ? setDistance(*planned.distanceM) : Display::roughTime(planned.durationS.value_or(0));
}

QString ExecutionWords::setDistance(double metres) const
{
    constexpr double longestOnTrackM = 3000;
    if (m_sport != Sport::Swimming && std::abs(std::remainder(metres, m_display.longDistanceUnitM())) < 1) {
        return m_display.wholeDistance(metres);
    }
    return metres <= longestOnTrackM ? Display::metres(metres) : m_display.distance(metres, m_sport);
}

QString ExecutionWords::target() const
{
    const auto [low, high] = *m_execution.target;
    const bool isRide = m_sport == Sport::Cycling;
    return tr("%1 to %2")
        .arg(m_display.outputNumber(isRide ? low : high, m_sport), m_display.output(isRide ? high : low, m_sport));
}

QString ExecutionWords::gap(double rate) const
{
    const double edge = std::clamp(rate, m_execution.target->low, m_execution.target->high);
    return m_sport == Sport::Cycling ? Display::power(std::abs(std::round(rate) - std::round(edge)))
                                     : m_display.paceGap(rate, edge, m_sport);
}

} // namespace debrief
