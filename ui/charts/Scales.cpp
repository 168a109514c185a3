#include "ui/charts/Scales.h"

#include "coach/wording/Display.h"

#include <QLocale>

#include <cmath>

namespace debrief::ui {
namespace {

std::vector<Tick> ticksEvery(double step, ValueRange range, const Describe& label)
{
    std::vector<Tick> ticks;
    for (auto i = std::llround(std::ceil(range.low / step)); static_cast<double>(i) * step <= range.high; ++i) {
        const double value = static_cast<double>(i) * step;
        ticks.push_back({value, label(value)});
    }
    return ticks;
}

double smallestStep(ValueRange range, int most)
{
    return (range.high - range.low) / std::max(most, 1);
}

/// 1, 2 or 5 times a power of ten.
double roundStepFrom(double smallest)
{
    const double power = std::pow(10, std::floor(std::log10(smallest)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= smallest) {
            return factor * power;
        }
    }
    return 10 * power;
}

std::vector<Tick> numberTicks(ValueRange range, int most)
{
    const double step = roundStepFrom(smallestStep(range, most));
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step))));
    return ticksEvery(step, range, [decimals](double value) { return Display::number(value, decimals); });
}

std::vector<Tick> clockTicks(ValueRange range, int most)
{
    constexpr std::array stepsS{1, 2, 5, 10, 15, 20, 30, 60, 120, 300, 600, 900, 1200, 1800, 3600};
    const double smallest = smallestStep(range, most);
    const auto found = std::ranges::lower_bound(stepsS, smallest);
    const double step = found != stepsS.end() ? *found : roundStepFrom(smallest / secondsPerHour) * secondsPerHour;
    return ticksEvery(step, range, Display::clock);
}

std::vector<Tick> monthTicks(ValueRange range, int stepMonths)
{
    std::vector<Tick> ticks;
    for (QDate day(dayAt(range.low).year(), 1, 1); xOf(day) <= range.high; day = day.addMonths(stepMonths)) {
        if (xOf(day) >= range.low) {
            const bool needsYear = ticks.empty() || day.month() == 1;
            const QString month = needsYear ? QCoreApplication::translate("Chart", "MMM yyyy") : "MMM";
            const QString format = stepMonths >= 12 ? "yyyy" : month;
            ticks.push_back({xOf(day), QLocale().toString(day, format)});
        }
    }
    return ticks;
}

std::vector<Tick> dayTicks(ValueRange range, int most)
{
    constexpr double daysPerMonth = 30.4;
    constexpr double fewestDaysByMonth = 4 * daysPerMonth;
    const double smallest = smallestStep(range, most);
    // Julian days that divide by seven are Mondays.
    for (const int stepDays : {1, 2, 7, 14, 21}) {
        if (stepDays >= smallest && range.high - range.low < fewestDaysByMonth) {
            return ticksEvery(stepDays, range, [](double x) {
                return QLocale().toString(dayAt(x), QCoreApplication::translate("Chart", "d MMM"));
            });
        }
    }
    for (const int stepMonths : {1, 2, 3, 6}) {
        if (stepMonths * daysPerMonth >= smallest) {
            return monthTicks(range, stepMonths);
        }
    }
    return monthTicks(range, 12 * static_cast<int>(std::ceil(smallest / (12 * daysPerMonth))));
}

} // namespace

Scale numberScale(Describe describe)
{
    return {numberTicks, std::move(describe)};
}

Scale clockScale()
{
    return {clockTicks, Display::clock};
}

Scale paceScale(const QString& unit)
{
    return {clockTicks, [unit](double seconds) { return Display::clock(seconds) + ' ' + unit; }, true};
}

Scale dayScale()
{
    return {dayTicks, [](double x) { return Display::date(dayAt(x)); }};
}

double xOf(QDate day)
{
    return static_cast<double>(day.toJulianDay());
}

QDate dayAt(double x)
{
    return QDate::fromJulianDay(std::llround(x));
}

} // namespace debrief::ui
