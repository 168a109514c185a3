#include "coach/wording/Names.h"
#include "coach/wording/Writers.h"

namespace debrief {
namespace {

struct FlagText {
    QString value;
    QString target;
    QString action;
    QString why;
};

class FlagWords {
    Q_DECLARE_TR_FUNCTIONS(FlagWords)

public:
    static FlagText of(const Flag& flag, const Display& display)
    {
        const auto days = static_cast<int>(flag.value);
        switch (flag.kind) {
        case FlagKind::HighFatigue:
            return {tr("TSB %1").arg(Display::signedNumber(flag.value)),
                    tr("above %1").arg(Display::signedNumber(flag.limit)),
                    tr("Keep to rest or short, easy workouts until form comes back up."),
                    tr("Fitness grows while you recover. More work now adds mostly tiredness.")};
        case FlagKind::VolumeSpike:
            return {tr("a load of %1 in seven days").arg(Display::number(flag.value)),
                    tr("up to %1").arg(Display::number(flag.limit)),
                    tr("Take a few light days before you add any more."),
                    tr("This is far more than any of your recent weeks, and the tiredness often arrives late.")};
        case FlagKind::HrvDeclining:
            return {tr("down to about %1").arg(Display::milliseconds(flag.value)),
                    tr("%1 or more").arg(Display::milliseconds(flag.limit)),
                    tr("Keep it short and easy until it turns back up."),
                    tr("Several low nights in a row often go with strain, stress or an illness on its way.")};
        case FlagKind::SleepDebt:
            return {tr("%1 a night").arg(Display::hours(flag.value)), tr("about %1").arg(Display::hours(flag.limit)),
                    tr("Get an early night or two, and leave hard workouts until you have."),
                    tr("Sleep is when training turns into fitness.")};
        case FlagKind::RestingHrUp:
            return {Display::heartRate(flag.value), tr("under %1").arg(Display::heartRate(flag.limit)),
                    tr("Leave out hard workouts until it settles, and rest if you feel unwell."),
                    tr("Two raised nights in a row suggest that your body is busy with something.")};
        case FlagKind::IntensityHeavy:
            return {tr("%1 of seven days' time in zone 3 or above").arg(Display::percent(flag.value)),
                    tr("up to %1").arg(Display::percent(flag.limit)),
                    tr("Keep the next few workouts in zones 1 and 2."),
                    tr("Easy days that are truly easy are what let the hard ones work.")};
        case FlagKind::LongRunJump:
            return {display.distance(flag.value, Sport::Running),
                    tr("up to %1").arg(display.distance(flag.limit, Sport::Running)),
                    tr("Go easy for two days, and do not lengthen the next long run."),
                    tr("Runs over 10% farther than the month's longest are linked to more injuries.")};
        case FlagKind::LongRunGap:
            return {tr("%n day(s) without one", nullptr, days), tr("one at least every three weeks"),
                    tr("Bring it back when you feel fresh, shorter than before."),
                    tr("Endurance for long distances fades slowly, and returns best in small steps.")};
        case FlagKind::LongRideGap:
            return {tr("%n day(s) without one", nullptr, days), tr("one at least every three weeks"),
                    tr("Bring it back when you feel fresh, shorter than before."),
                    tr("Endurance for long rides fades slowly, and returns best in small steps.")};
        case FlagKind::VolumeDrop:
            break;
        }
        return {tr("a load of %1 in seven days").arg(Display::number(flag.value)),
                tr("%1 or more").arg(Display::number(flag.limit)),
                tr("If the break was planned, enjoy it. If not, one more easy workout a week is a good start."),
                tr("Fitness starts to slip after about two light weeks.")};
    }
};

} // namespace

EyesOnItem writeFlag(const Flag& flag, const Display& display)
{
    const FlagText text = FlagWords::of(flag, display);
    return {.flag = flag.kind,
            .priority = flag.priority,
            .title = Names::of(flag.kind),
            .currentValue = text.value,
            .target = text.target,
            .action = text.action,
            .whyItMatters = text.why};
}

} // namespace debrief
