#include "coach/wording/Display.h"

#include "domain/Lengths.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace debrief {
namespace {

/// A no-break space keeps a number and its unit on one line.
QString withUnit(const QString& value, const QString& unit)
{
    return unit.front().script() == QChar::Script_Han ? value + unit : value + QChar::Nbsp + unit;
}

} // namespace

QString Display::distance(double metres, Sport sport) const
{
    if (sport == Sport::Swimming) {
        return m_isMetric ? withUnit(number(metres), tr("m")) : withUnit(number(metres / metresPerYard), tr("yd"));
    }
    const double value = metres / longDistanceUnitM();
    return withUnit(number(value, value < 2 ? 2 : 1), longDistanceUnit());
}

QString Display::wholeDistance(double metres) const
{
    return withUnit(number(metres / longDistanceUnitM()), longDistanceUnit());
}

QString Display::metres(double value)
{
    return withUnit(QString::number(std::llround(value)), tr("m"));
}

double Display::longDistanceUnitM() const
{
    return m_isMetric ? 1000 : metresPerMile;
}

QString Display::longDistanceUnit() const
{
    return m_isMetric ? tr("km") : tr("mi");
}

bool Display::usesPace(Sport sport)
{
    return sport == Sport::Running || sport == Sport::Swimming || sport == Sport::Walking || sport == Sport::Hiking ||
           sport == Sport::Rowing;
}

double Display::paceDistanceM(Sport sport) const
{
    if (sport == Sport::Swimming) {
        return m_isMetric ? 100 : 100 * metresPerYard;
    }
    return sport == Sport::Rowing ? 500 : longDistanceUnitM();
}

QString Display::paceUnit(Sport sport) const
{
    if (sport == Sport::Swimming) {
        return m_isMetric ? tr("/100m") : tr("/100yd");
    }
    if (sport == Sport::Rowing) {
        return tr("/500m");
    }
    return m_isMetric ? tr("/km") : tr("/mi");
}

double Display::speedValue(double speedMps) const
{
    return speedMps * secondsPerHour / longDistanceUnitM();
}

QString Display::speedUnit() const
{
    return m_isMetric ? tr("km/h") : tr("mph");
}

QString Display::paceOrSpeed(double speedMps, Sport sport) const
{
    return usesPace(sport) ? withUnit(clock(paceDistanceM(sport) / speedMps), paceUnit(sport))
                           : withUnit(number(speedValue(speedMps), 1), speedUnit());
}

QString Display::paceGap(double oneMps, double otherMps, Sport sport) const
{
    const double unitM = paceDistanceM(sport);
    const double gapS = std::abs(std::round(unitM / oneMps) - std::round(unitM / otherMps));
    QString seconds = withUnit(number(gapS), tr("s"));
    if (gapS > longestInSecondsS) {
        seconds = std::fmod(gapS, secondsPerMinute) == 0 ? duration(gapS) : minutesAndSeconds(std::llround(gapS));
    }
    if (sport == Sport::Swimming) {
        return (m_isMetric ? tr("%1 a 100 m") : tr("%1 a 100 yd")).arg(seconds);
    }
    return (m_isMetric ? tr("%1 a km") : tr("%1 a mile")).arg(seconds);
}

QString Display::outputNumber(double output, Sport sport) const
{
    return sport == Sport::Cycling ? number(output) : clock(paceDistanceM(sport) / output);
}

QString Display::output(double output, Sport sport) const
{
    return sport == Sport::Cycling ? power(output) : paceOrSpeed(output, sport);
}

double Display::heightValue(double metres) const
{
    return m_isMetric ? metres : metres / metresPerFoot;
}

QString Display::heightUnit() const
{
    return m_isMetric ? tr("m") : tr("ft");
}

QString Display::height(double metres) const
{
    return withUnit(number(heightValue(metres)), heightUnit());
}

double Display::temperatureValue(double celsius) const
{
    return m_isMetric ? celsius : celsius * 1.8 + 32;
}

QString Display::temperatureUnit() const
{
    return m_isMetric ? tr("°C") : tr("°F");
}

QString Display::temperature(double celsius) const
{
    return withUnit(number(temperatureValue(celsius)), temperatureUnit());
}

QString Display::threshold(ThresholdKind kind, double value) const
{
    switch (kind) {
    case ThresholdKind::Ftp:
        return power(value);
    case ThresholdKind::RunPace:
        return paceOrSpeed(1000 / value, Sport::Running);
    case ThresholdKind::SwimPace:
        return paceOrSpeed(100 / value, Sport::Swimming);
    default:
        return heartRate(value);
    }
}

QString Display::clock(double seconds)
{
    // Rounded before it is split, or 359.6 s would read 5:60.
    const long long whole = std::llround(seconds);
    const auto twoDigits = [](long long value) { return QStringLiteral(":%1").arg(value, 2, 10, QLatin1Char('0')); };
    const QString head =
        whole >= 3600 ? QString::number(whole / 3600) + twoDigits(whole / 60 % 60) : QString::number(whole / 60);
    return head + twoDigits(whole % 60);
}

QString Display::duration(double seconds)
{
    if (std::llround(seconds) > 0 && std::llround(seconds) < 60) {
        return withUnit(number(seconds), tr("s"));
    }
    const long long minutes = std::llround(seconds / secondsPerMinute);
    QString minutesText = withUnit(QString::number(minutes % 60), tr("min"));
    if (minutes < 60) {
        return minutesText;
    }
    const QString hoursText = withUnit(QString::number(minutes / 60), tr("h"));
    return minutes % 60 == 0 ? hoursText : tr("%1\u00a0%2", "hours and minutes").arg(hoursText, minutesText);
}

QString Display::lapTime(double seconds)
{
    return seconds < longestInSecondsS ? withUnit(number(seconds), tr("s")) : clock(seconds);
}

QString Display::roughTime(double seconds)
{
    if (seconds < longestInSecondsS) {
        return withUnit(number(std::max(5.0, 5 * std::round(seconds / 5))), tr("s"));
    }
    const long long step = seconds < 5 * secondsPerMinute ? 15 : 60;
    return minutesAndSeconds(step * std::llround(seconds / static_cast<double>(step)));
}

QString Display::minutesAndSeconds(long long seconds)
{
    const QString minutes = duration(static_cast<double>(seconds - seconds % 60));
    return seconds % 60 == 0
               ? minutes
               : tr("%1\u00a0%2", "minutes and seconds").arg(minutes, withUnit(QString::number(seconds % 60), tr("s")));
}

QString Display::margin(double seconds)
{
    const auto whole = static_cast<int>(std::lround(seconds));
    if (whole < 120) {
        return tr("%n second(s)", nullptr, whole);
    }
    return whole < 600 && whole % 60 != 0 ? minutesAndSeconds(whole) : tr("%n minute(s)", nullptr, whole / 60);
}

QString Display::hours(double value)
{
    return duration(value * secondsPerHour);
}

QString Display::heartRate(double bpm)
{
    return withUnit(number(bpm), tr("bpm"));
}

QString Display::milliseconds(double value)
{
    return withUnit(number(value), tr("ms"));
}

QString Display::power(double watts)
{
    return withUnit(number(watts), tr("W"));
}

QString Display::percent(double share)
{
    return tr("%1%").arg(number(100 * share));
}

QString Display::number(double value, int decimals)
{
    const double scale = std::pow(10, decimals);
    return QLocale().toString(std::round(value * scale) / scale + 0.0, 'f', decimals); // Adding 0 turns -0 into 0.
}

QString Display::signedNumber(double value)
{
    return std::round(value) > 0 ? QLocale().positiveSign() + number(value) : number(value);
}

QString Display::date(QDate day)
{
    return QLocale().toString(day, tr("ddd d MMM yyyy"));
}

QString Display::timeOfDay(QTime time)
{
    // The short form of the C locale has seconds.
    return QLocale().toString(time, QLocale().timeFormat(QLocale::ShortFormat).remove(QLatin1String(":ss")));
}

std::optional<double> Display::parseClock(const QString& text)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"(^\s*(?:\d{1,3}(?::[0-5]\d){1,2}|\d{1,7}(?:\.\d+)?)\s*$)"));
    if (!pattern.match(text).hasMatch()) {
        return std::nullopt;
    }
    double seconds = 0;
    for (const QString& part : text.split(u':')) {
        seconds = seconds * secondsPerMinute + part.toDouble();
    }
    return seconds;
}

} // namespace debrief
