#include "ui/why/MetricAxis.h"

#include <QCoreApplication>

namespace debrief::ui {

MetricAxis axisOf(why::Metric metric, Sport sport, const Display& display)
{
    const auto plain = [](const QString& unit, int decimals, std::function<double(double)> shown = std::identity()) {
        const auto describe = [unit, decimals](double value) { return Display::number(value, decimals) + ' ' + unit; };
        return MetricAxis{numberScale(describe), unit, std::move(shown)};
    };
    const auto unit = [](const char* text) { return QCoreApplication::translate("MetricAxis", text); };
    switch (metric) {
    case why::Metric::Pace:
        if (!Display::usesPace(sport)) {
            return plain(display.speedUnit(), 1, [display](double pace) { return display.speedValue(1000 / pace); });
        }
        return {paceScale(display.paceUnit(sport)), display.paceUnit(sport),
                [metres = display.paceDistanceM(sport)](double pace) { return pace * metres / 1000; }};
    case why::Metric::HeartRate:
        return plain(unit(QT_TRANSLATE_NOOP("MetricAxis", "bpm")), 0);
    case why::Metric::Power:
        return plain(unit(QT_TRANSLATE_NOOP("MetricAxis", "W")), 0);
    case why::Metric::Efficiency:
        return sport == Sport::Cycling
                   ? plain(unit(QT_TRANSLATE_NOOP("MetricAxis", "W/bpm")), 2)
                   : plain(unit(QT_TRANSLATE_NOOP("MetricAxis", "%1/beat")).arg(display.heightUnit()), 2,
                           [display](double metres) { return display.heightValue(metres); });
    default:
        return plain(QStringLiteral("%"), 1);
    }
}

} // namespace debrief::ui
