#include "coach/wording/Names.h"
#include "coach/wording/PlanWords.h"

namespace debrief {
namespace {

class SessionWriter {
    Q_DECLARE_TR_FUNCTIONS(SessionWriter)

public:
    SessionWriter(const PlannedSession& session, const Display& display)
        : m_session(session)
        , m_sport(session.type.sport)
        , m_display(display)
    {
    }

    [[nodiscard]] SessionWords words() const
    {
        SessionWords all{.title = title(), .gist = gist(), .size = size(), .purpose = purpose()};
        for (const StepBlock& block : m_session.blocks) {
            all.steps << (block.steps.size() > 1 ? repeats(block) : single(block.steps.front()));
        }
        return all;
    }

    static QString target(const PlannedStep& step, Sport sport, const Display& display)
    {
        if (step.speedMps) {
            return tr("%1 to %2")
                .arg(display.outputNumber(step.speedMps->high, sport), display.output(step.speedMps->low, sport));
        }
        if (step.powerW) {
            return tr("%1 to %2").arg(Display::number(step.powerW->low), Display::power(step.powerW->high));
        }
        return step.heartRateBpm
                   ? tr("%1 to %2")
                         .arg(Display::number(step.heartRateBpm->low), Display::heartRate(step.heartRateBpm->high))
                   : QString();
    }

private:
    [[nodiscard]] QString title() const
    {
        using enum SessionShape;
        switch (m_sport == Sport::Running ? m_session.shape : Steady) {
        case Strides:
            return tr("Easy run with strides");
        case FastFinish:
            return tr("Long run with a fast finish");
        case MarathonPaceLong:
            return tr("Long run with marathon pace");
        case CruiseIntervals:
            return tr("Cruise intervals");
        case MarathonPace:
            return tr("Marathon pace");
        case HalfMarathonPace:
            return tr("Half marathon pace");
        case TenKmPace:
            return tr("10K pace repeats");
        case Fartlek:
            return tr("Fartlek");
        case Hills:
            return tr("Hill repeats");
        case ShortRepeats:
            return tr("Short repeats");
        case LongRepeats:
            return tr("Long repeats");
        case Sharpener:
            return tr("Race pace rehearsal");
        default:
            return Names::of(m_session.type);
        }
    }

    [[nodiscard]] QString purpose() const
    {
        using enum SessionShape;
        switch (m_sport == Sport::Running ? m_session.shape : Steady) {
        case Strides:
            return tr("Keeps your legs quick without tiring them.");
        case FastFinish:
            return tr("Teaches you to hold race pace on tired legs.");
        case MarathonPaceLong:
            return tr("A rehearsal of the race: its pace, its shoes and its fuel.");
        case MarathonPace:
        case HalfMarathonPace:
        case TenKmPace:
            return tr("Makes this race pace familiar, and cheaper to hold.");
        case Fartlek:
            return tr("A gentle dose of speed, with no need for a track.");
        case Hills:
            return tr("Builds strength and a springy stride, with little pounding.");
        case ShortRepeats:
            return tr("Improves your speed, and how relaxed you are at it.");
        case Sharpener:
            return tr("Reminds your legs of race pace, and leaves them fresh.");
        default:
            return lookUp<QString>(m_session.type.kind,
                                   {{WorkoutKind::Recovery, tr("Keeps you moving while you recover.")},
                                    {WorkoutKind::Easy, tr("Builds your aerobic base at little cost.")},
                                    {WorkoutKind::Long, tr("Builds the endurance to keep going late on.")},
                                    {WorkoutKind::Tempo, tr("Raises the effort that you can hold for a long time.")},
                                    {WorkoutKind::Intervals, tr("Raises your aerobic ceiling.")},
                                    {WorkoutKind::Race, tr("Shows what your training has built.")}});
        }
    }

    /// "18 km" or "17.5 km".
    [[nodiscard]] QString roundDistance(double metres) const
    {
        const double units = metres / m_display.longDistanceUnitM();
        return std::abs(units - std::round(units)) < 0.02 ? m_display.wholeDistance(metres)
                                                          : m_display.distance(metres, m_sport);
    }

    [[nodiscard]] QString length(const PlannedStep& step) const
    {
        constexpr double longestOnTrackM = 1600;
        if (step.durationS) {
            return *step.durationS < 5 * secondsPerMinute && *step.durationS != secondsPerMinute
                       ? Display::roughTime(*step.durationS)
                       : Display::duration(*step.durationS);
        }
        if (m_sport == Sport::Swimming) {
            return m_display.distance(*step.distanceM, m_sport);
        }
        return *step.distanceM <= longestOnTrackM && step.role == StepRole::Work ? Display::metres(*step.distanceM)
                                                                                 : roundDistance(*step.distanceM);
    }

    [[nodiscard]] QString time() const { return Display::duration(m_session.durationMin * secondsPerMinute); }

    [[nodiscard]] bool goesByDistance() const { return m_session.blocks.front().steps.front().distanceM.has_value(); }

    [[nodiscard]] QString gist() const
    {
        if (goesByDistance()) {
            return roundDistance(*m_session.distanceM);
        }
        if (!isHard(m_session.type.kind)) {
            return time();
        }
        const StepBlock& work = m_session.blocks.at(1);
        return work.count > 1 ? tr("%1 × %2").arg(work.count).arg(length(work.steps.front()))
                              : length(work.steps.front());
    }

    [[nodiscard]] QString size() const
    {
        if (!m_session.distanceM) {
            return time();
        }
        return goesByDistance() ? tr("%1, about %2").arg(roundDistance(*m_session.distanceM), time())
                                : tr("%1, about %2").arg(time(), m_display.wholeDistance(*m_session.distanceM));
    }

    [[nodiscard]] QString single(const PlannedStep& step) const
    {
        const QString aim = target(step, m_sport, m_display);
        const bool isWorkout = isHard(m_session.type.kind);
        if (isWorkout && step.role != StepRole::Work) {
            return (step.role == StepRole::WarmUp ? tr("Warm up for %1") : tr("Cool down for %1")).arg(length(step));
        }
        const bool isEasy = !isWorkout && (step.role != StepRole::Work || m_session.blocks.size() < 3);
        if (aim.isEmpty()) {
            return (isEasy ? tr("%1 at an effort at which you could talk") : tr("%1 hard, but in control"))
                .arg(length(step));
        }
        return (isEasy ? tr("%1 easy, at %2") : tr("%1 at %2")).arg(length(step), aim);
    }

    [[nodiscard]] QString repeats(const StepBlock& block) const
    {
        const QString set = tr("%1 × %2").arg(block.count).arg(length(block.steps.front()));
        const QString rest = length(block.steps.back());
        const QString aim = target(block.steps.front(), m_sport, m_display);
        if (m_session.shape == SessionShape::Strides) {
            return tr("%1 quick and relaxed, with %2 of jogging after each").arg(set, rest);
        }
        if (m_session.shape == SessionShape::Hills) {
            return tr("%1 hard uphill, with %2 to jog back down").arg(set, rest);
        }
        if (aim.isEmpty()) {
            return tr("%1 hard but in control, with %2 to recover after each").arg(set, rest);
        }
        return (m_sport == Sport::Running ? tr("%1 at %2, with %3 of jogging after each")
                                          : tr("%1 at %2, with %3 to recover after each"))
            .arg(set, aim, rest);
    }

    const PlannedSession& m_session;
    Sport m_sport;
    const Display& m_display;
};

} // namespace

SessionWords writeSession(const PlannedSession& session, const Display& display)
{
    return SessionWriter(session, display).words();
}

QString writeStepTarget(const PlannedStep& step, Sport sport, const Display& display)
{
    return SessionWriter::target(step, sport, display);
}

} // namespace debrief
