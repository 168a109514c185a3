#include "coach/why/Terms.h"

#include "coach/wording/Sentences.h"
#include "coach/wording/WeatherWords.h"

#include <QLocale>

namespace debrief::why {
namespace {

/// The factor that a gauge is a week of. Drift is none.
Factor factorBehind(Gauge gauge)
{
    return lookUp<std::optional<Factor>>(gauge, {{Gauge::Load, Factor::WeekLoad},
                                                 {Gauge::Sleep, Factor::SleepHours},
                                                 {Gauge::SleepScore, Factor::SleepScore},
                                                 {Gauge::Hrv, Factor::Hrv},
                                                 {Gauge::RestingPulse, Factor::RestingPulse},
                                                 {Gauge::Stress, Factor::Stress},
                                                 {Gauge::BodyBattery, Factor::BodyBattery},
                                                 {Gauge::Drift, std::nullopt}})
        .value();
}

} // namespace

Terms::Terms(Metric metric, Sport sport, Units units)
    : m_metric(metric)
    , m_sport(sport)
    , m_display(units)
{
}

QString Terms::nameOf(Metric metric, Sport sport)
{
    return lookUp<QString>(metric, {{Metric::Pace, Display::usesPace(sport) ? tr("Pace") : tr("Speed")},
                                    {Metric::HeartRate, tr("Heart rate")},
                                    {Metric::Efficiency, tr("Efficiency")},
                                    {Metric::Drift, tr("HR drift")},
                                    {Metric::CadenceStability, tr("Cadence stability")},
                                    {Metric::Power, tr("Power")}});
}

QString Terms::subject() const
{
    return lookUp<QString>(m_metric, {{Metric::Pace, Display::usesPace(m_sport) ? tr("your pace") : tr("your speed")},
                                      {Metric::HeartRate, tr("your heart rate")},
                                      {Metric::Efficiency, tr("your efficiency")},
                                      {Metric::Drift, tr("your heart rate drift")},
                                      {Metric::CadenceStability, tr("your cadence stability")},
                                      {Metric::Power, tr("your power")}});
}

QString Terms::nameOf(Cause cause)
{
    return std::visit([](auto id) { return rowOf(id).label.text(); }, cause);
}

QString Terms::departureOf(const Part& part)
{
    return std::visit([&](auto id) { return (part.isAbove ? rowOf(id).above : rowOf(id).below).text(); }, part.cause);
}

QString Terms::nameOf(Gauge gauge)
{
    if (gauge == Gauge::Drift) {
        return tr("HR drift on easy days");
    }
    return gauge == Gauge::Stress ? tr("Stress") : nameOf(factorBehind(gauge));
}

QString Terms::nameOf(Standing standing, Gauge gauge)
{
    if (standing == Standing::Usual) {
        return tr("As usual");
    }
    const bool strainsWhenHigh = gauge == Gauge::Drift || traitsOf(factorBehind(gauge)).harmsWhenHigh;
    return (standing == Standing::Strained) == strainsWhenHigh ? tr("Above usual") : tr("Below usual");
}

QString Terms::axisOf(Factor factor)
{
    switch (traitsOf(factor).unit) {
    case FactorUnit::Hours:
        return tr("%1, in hours").arg(nameOf(factor));
    case FactorUnit::Percent:
        return tr("%1, in percent").arg(nameOf(factor));
    case FactorUnit::Milliseconds:
        return tr("%1, in ms").arg(nameOf(factor));
    case FactorUnit::Bpm:
        return tr("%1, in bpm").arg(nameOf(factor));
    default:
        return nameOf(factor);
    }
}

QString Terms::inSentence(Story story)
{
    return lookUp<QString>(story, {{Story::Sleep, tr("sleep")},
                                   {Story::Stress, tr("stress")},
                                   {Story::Heart, tr("HRV or resting heart rate")},
                                   {Story::Reserves, tr("Body Battery or readiness")},
                                   {Story::Load, tr("training load")},
                                   {Story::Feel, tr("how you felt")},
                                   {Story::Health, tr("pain or illness")}});
}

QString Terms::figure(Factor factor, double value)
{
    switch (traitsOf(factor).unit) {
    case FactorUnit::Hours:
        return Display::hours(value);
    case FactorUnit::Percent:
        return Display::percent(value / 100);
    case FactorUnit::Milliseconds:
        return Display::milliseconds(value);
    case FactorUnit::Bpm:
        return Display::heartRate(value);
    case FactorUnit::Balance:
        return Display::signedNumber(value);
    case FactorUnit::Rating:
        return Display::number(value, value == std::round(value) ? 0 : 1);
    case FactorUnit::Days:
        return tr("%n day(s)", nullptr, static_cast<int>(std::lround(value)));
    default:
        return Display::number(value);
    }
}

QString Terms::span(Factor factor, ValueRange range)
{
    const QString low = figure(factor, range.low);
    const QString high = figure(factor, range.high);
    return low == high ? low : tr("%1 to %2").arg(low, high);
}

QString Terms::figure(Gauge gauge, double value)
{
    return gauge == Gauge::Drift ? tr("%1%").arg(Display::number(value, 1)) : figure(factorBehind(gauge), value);
}

QString Terms::figure(double value) const
{
    switch (m_metric) {
    case Metric::Pace:
        return m_display.paceOrSpeed(1000 / value, m_sport);
    case Metric::HeartRate:
        return Display::heartRate(value);
    case Metric::Power:
        return Display::power(value);
    case Metric::Efficiency:
        return m_sport == Sport::Cycling
                   ? tr("%1 W/bpm").arg(Display::number(value, 2))
                   : tr("%1 %2/beat").arg(Display::number(m_display.heightValue(value), 2), m_display.heightUnit());
    default:
        return tr("%1%").arg(Display::number(value, 1));
    }
}

QString Terms::size(double percent) const
{
    return (isInPoints(m_metric) ? tr("%1 points") : tr("%1%")).arg(Display::number(std::abs(percent), 1));
}

QString Terms::signedSize(double percent) const
{
    const double shown = std::round(10 * percent);
    if (shown == 0) {
        return size(0);
    }
    return (shown > 0 ? QLocale().positiveSign() : QLocale().negativeSign()) + size(percent);
}

QString Terms::shift(double percent) const
{
    if (m_metric == Metric::Pace) {
        return (percent > 0 ? tr("%1 slower") : tr("%1 faster")).arg(size(percent));
    }
    return (percent > 0 ? tr("%1 higher") : tr("%1 lower")).arg(size(percent));
}

QString Terms::measure(Cause cause, double value) const
{
    if (const auto* factor = std::get_if<Factor>(&cause)) {
        return figure(*factor, value);
    }
    switch (std::get<Condition>(cause)) {
    case Condition::Effort:
        return bestGaugeFor(m_metric) == EffortGauge::HeartRate ? Display::heartRate(value)
                                                                : m_display.output(value, m_sport);
    case Condition::Hills:
        return tr("%1/%2").arg(m_display.height(value * m_display.longDistanceUnitM() / 1000),
                               m_display.longDistanceUnit());
    case Condition::Heat:
        return m_display.temperature(value);
    case Condition::Wind:
        return WeatherWords(m_display).wind(value);
    default:
        return Display::duration(value);
    }
}

QString Terms::contrast(const Part& part) const
{
    // Where the climb is about the same, it was its steepness that told.
    constexpr ValueRange sameClimbShares{0.75, 1.33};
    if (part.cause == Cause(Condition::Hills) && part.value && part.usual > 0 &&
        sameClimbShares.contains(*part.value / *part.usual)) {
        return {};
    }
    // A cool day after a few hot ones can be above the mean temperature and still have less heat than usual.
    if (!part.value || !part.usual || (*part.value > *part.usual) != part.isAbove) {
        return {};
    }
    const QString value = measure(part.cause, *part.value);
    const QString usual = measure(part.cause, *part.usual);
    return value == usual ? QString() : tr("%1 against %2").arg(value, usual);
}

QString Terms::basis(const Basis& basis) const
{
    if (basis.workoutCount == 0) {
        return {};
    }
    const bool lacksSensor = basis.gauge && basis.gauge != bestGaugeFor(m_metric);
    return paragraph(
        {tr("Based on %n workout(s) since %1.", nullptr, basis.workoutCount).arg(Display::date(basis.period.first)),
         basis.withWellnessCount > 0
             ? tr("Sleep or other wellness data is known for %1 of them.").arg(basis.withWellnessCount)
             : QString(),
         basis.farOffCount > 0 ? tr("Left out as unlike the rest: %1.").arg(basis.farOffCount) : QString(),
         lacksSensor ? tr("Effort is judged only by the kind of workout, as a sensor is missing.") : QString()});
}

} // namespace debrief::why
