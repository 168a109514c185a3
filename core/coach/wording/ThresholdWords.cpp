#include "coach/wording/Writers.h"

namespace debrief {
namespace {

class ThresholdWords {
    Q_DECLARE_TR_FUNCTIONS(ThresholdWords)

public:
    static QString basis(ThresholdKind kind, const EstimateBasis& basis, const Display& display)
    {
        const bool isPower = kind == ThresholdKind::Ftp;
        const Sport paced = kind == ThresholdKind::SwimPace ? Sport::Swimming : Sport::Running;
        const int count = basis.workoutCount;
        switch (basis.evidence) {
        case EstimateEvidence::BestEffort:
            return tr("From %1 at %2, on %3.")
                .arg(Display::duration(basis.durationS), display.output(basis.output, isPower ? Sport::Cycling : paced),
                     Display::date(basis.day));
        case EstimateEvidence::PulseAtPace:
            return isPower ? tr("From power and heart rate in your last %n ride(s).", nullptr, count)
                           : tr("From pace and heart rate in your last %n run(s).", nullptr, count);
        case EstimateEvidence::UsualPace:
            return isPower ? tr("From the everyday power of your last %n ride(s).", nullptr, count)
                           : tr("From the everyday pace of your last %n workout(s).", nullptr, count);
        case EstimateEvidence::PeakPulse:
            return tr("From the highest heart rates of %n workout(s).", nullptr, count);
        case EstimateEvidence::None:
            break;
        }
        return tr("A typical value: your workouts do not show it.");
    }
};

} // namespace

QString writeBasis(ThresholdKind kind, const Threshold& threshold, const Display& display)
{
    return threshold.source == ThresholdSource::Estimate ? ThresholdWords::basis(kind, threshold.basis, display)
                                                         : QString();
}

} // namespace debrief
