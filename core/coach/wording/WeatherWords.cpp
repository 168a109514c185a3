#include "coach/wording/WeatherWords.h"

#include "coach/wording/Sentences.h"

namespace debrief {

QString WeatherWords::wind(double speedMps) const
{
    return Display::number(m_display.speedValue(speedMps)) + QChar::Nbsp + m_display.speedUnit();
}

QStringList WeatherWords::facts(const Weather& weather) const
{
    QStringList known{m_display.temperature(weather.temperatureC)};
    if (weather.dewPointC) {
        known << tr("dew point %1").arg(m_display.temperature(*weather.dewPointC));
    }
    if (weather.windMps) {
        known << tr("wind %1").arg(wind(*weather.windMps));
    }
    return known;
}

QString WeatherWords::air(const Weather& weather, bool isWindy) const
{
    const QString temperature = m_display.temperature(weather.temperatureC);
    if (isWindy && weather.windMps) {
        return tr("%1 with a wind of %2").arg(temperature, wind(*weather.windMps));
    }
    return weather.dewPointC
               ? tr("%1 with a dew point of %2").arg(temperature, m_display.temperature(*weather.dewPointC))
               : temperature;
}

QString WeatherWords::headline(const Comparison& comparison) const
{
    const auto& allowed = comparison.weather;
    if (!allowed || allowed->direction != Direction::Stable || comparison.output->direction == Direction::Stable) {
        return {};
    }
    const QString gap = m_display.paceGap(comparison.output->value, comparison.output->usual, Sport::Running);
    if (allowed->costShare < 0) {
        return tr("%1 faster than your usual, with the weather on your side.").arg(gap);
    }
    return (allowed->isMostlyWind ? tr("%1 slower than your usual, which is normal in such a wind.")
                                  : tr("%1 slower than your usual, which is normal in such heat."))
        .arg(gap);
}

QString WeatherWords::allowance(const Comparison& comparison, const Outing& outing) const
{
    const auto& allowed = comparison.weather;
    if (!allowed || outing.race) {
        return {};
    }
    QString words = tr("The weather was kinder than usual, at %1. In your usual weather that is about %2.");
    if (allowed->costShare > 0) {
        words = allowed->isMostlyWind
                    ? tr("It was windier than usual, at %1. In your usual weather that is worth about %2.")
                    : tr("It was hotter going than usual, at %1. In your usual weather that is worth about %2.");
    }
    return words.arg(air(*outing.weather, allowed->isMostlyWind), m_display.output(allowed->output, Sport::Running));
}

QString WeatherWords::race(const RaceReview& review) const
{
    constexpr double notableShare = 0.007;
    const WeatherCost& cost = review.weatherCost;
    if (cost.factor() < 1 + notableShare) {
        return {};
    }
    // No finer than such an estimate is.
    const double timeS = review.result.timeS;
    const double stepS = timeS > 2 * secondsPerHour ? secondsPerMinute : 5;
    const double lostS = stepS * std::round((timeS - timeS / cost.factor()) / stepS);
    const bool isWindy = cost.windShare > cost.heatShare;
    return lostS > 0 ? tr("It was %1, which cost an estimated %2 against a cool, calm day.")
                           .arg(air(*review.weather, isWindy), Display::margin(lostS))
                     : QString();
}

QString WeatherWords::danger(const std::optional<SessionForecast>& forecast)
{
    if (!forecast || std::max(forecast->risk, forecast->dayRisk) == HeatRisk::None) {
        return {};
    }
    const auto [first, last] = forecast->riskyHours;
    const QString from = Display::timeOfDay(first.isValid() ? first : forecast->start);
    const QString until = Display::timeOfDay((last.isValid() ? last : forecast->start).addSecs(utcHourS));
    if (forecast->risk == HeatRisk::None) {
        return tr("Dangerous heat is forecast from %1 to %2: keep out of those hours.").arg(from, until);
    }
    const QString advice = forecast->risk == HeatRisk::Extreme
                               ? tr("Dangerous heat is forecast from %1 to %2: do not train outdoors then.")
                               : tr("Dangerous heat is forecast from %1 to %2: nothing hard or long then, and stop if "
                                    "you feel dizzy or sick.");
    return paragraph(
        {advice.arg(from, until), forecast->coolestRisk == HeatRisk::None
                                      ? tr("It is coolest at %1.").arg(Display::timeOfDay(forecast->coolestHour))
                                      : tr("No hour is safe, so indoors is best.")});
}

QString WeatherWords::slowing(const std::optional<SessionForecast>& forecast) const
{
    if (!forecast || forecast->slowingShare == 0) {
        return {};
    }
    return tr("Paces are eased by %1 for a start at %2, when Open-Meteo forecasts %3.")
        .arg(Display::percent(forecast->slowingShare), Display::timeOfDay(forecast->start),
             air(forecast->weather, forecast->cost.windShare > forecast->cost.heatShare));
}

QString WeatherWords::raceDay(const std::optional<SessionForecast>& forecast, double coolS) const
{
    const QString eased = slowing(forecast);
    return paragraph({danger(forecast), eased,
                      eased.isEmpty() ? eased
                                      : tr("That forecast is for where you last trained. On a cool, calm day the same "
                                           "effort gives %1.")
                                            .arg(Display::clock(coolS))});
}

} // namespace debrief
