#include "ui/plan/StepsPicture.h"

#include "ui/log/CalendarModel.h"
#include "ui/widgets/Layouts.h"

#include <QPainter>

#include <numeric>

namespace debrief::ui {
namespace {

class StepsPicture : public QWidget {
public:
    explicit StepsPicture(const PlannedSession& session)
    {
        double highestShare = 0;
        for (const StepBlock& block : session.blocks) {
            for (int repeat = 0; repeat < block.count; ++repeat) {
                for (const PlannedStep& step : block.steps) {
                    m_bars.push_back(barOf(step, session, &block == &session.blocks.front()));
                    m_totalS += m_bars.back().seconds;
                    highestShare = std::max(highestShare, m_bars.back().heightShare);
                }
            }
        }
        setFixedHeight(qRound(hardestPx * highestShare));
    }

private:
    static constexpr double hardestPx = 44;

    struct Bar {
        double seconds = 0;
        double heightShare = 0;
        Ink ink = Ink::Zone2;
    };

    static double secondsOf(const PlannedStep& step, const PlannedSession& session)
    {
        constexpr double anyRunnersMps = 3;
        const double meanMps = session.distanceM && session.durationMin > 0
                                   ? *session.distanceM / (session.durationMin * secondsPerMinute)
                                   : anyRunnersMps;
        const double speedMps = step.speedMps ? std::midpoint(step.speedMps->low, step.speedMps->high) : meanMps;
        return step.durationS.value_or(step.distanceM.value_or(0) / speedMps);
    }

    static Bar barOf(const PlannedStep& step, const PlannedSession& session, bool isFirstBlock)
    {
        constexpr double recoveryShare = 0.22;
        constexpr double easyShare = 0.42;
        constexpr double steadyShare = 0.75;
        const double seconds = secondsOf(step, session);
        const WorkoutKind kind = session.type.kind;
        if (step.role == StepRole::Recovery) {
            return {seconds, recoveryShare, Ink::Zone1};
        }
        if (isHard(kind)) {
            return step.role == StepRole::Work
                       ? Bar{seconds, kind == WorkoutKind::Tempo ? steadyShare : 1, inkOfKind(kind)}
                       : Bar{seconds, easyShare, inkOfKind(WorkoutKind::Easy)};
        }
        // An easy or long run begins easily. What work follows is its strides, or its faster part.
        if (step.role != StepRole::Work || isFirstBlock) {
            return {seconds, easyShare, inkOfKind(kind)};
        }
        return session.shape == SessionShape::Strides ? Bar{seconds, 1, inkOfKind(WorkoutKind::Intervals)}
                                                      : Bar{seconds, steadyShare, inkOfKind(WorkoutKind::Tempo)};
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        // Even the briefest step has room to be seen.
        constexpr double leastPx = 3;
        const double sharedPx = std::max(width() - leastPx * static_cast<double>(m_bars.size()), 0.0);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        double left = 0;
        for (const Bar& bar : m_bars) {
            const double right = left + leastPx + sharedPx * bar.seconds / std::max(m_totalS, 1.0);
            painter.setBrush(colourOf(bar.ink));
            painter.drawRoundedRect(
                QRectF(QPointF(std::round(left), std::round(height() - hardestPx * bar.heightShare)),
                       QPointF(std::round(right) - 1, height())),
                2, 2);
            left = right;
        }
    }

    std::vector<Bar> m_bars;
    double m_totalS = 0;
};

} // namespace

QWidget* makeStepsPicture(const PlannedSession& session)
{
    return named(new StepsPicture(session), "stepsPicture");
}

} // namespace debrief::ui
