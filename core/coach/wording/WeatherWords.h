#pragma once

#include "analysis/performance/Comparison.h"
#include "analysis/performance/RaceReview.h"
#include "analysis/weather/Forecast.h"
#include "coach/wording/Display.h"

namespace debrief {

/// Each is empty where it has nothing to say.
class WeatherWords {
    Q_DECLARE_TR_FUNCTIONS(WeatherWords)

public:
    explicit WeatherWords(const Display& display)
        : m_display(display)
    {
    }

    /// "18 km/h".
    [[nodiscard]] QString wind(double speedMps) const;
    /// "24 °C", "dew point 17 °C", "wind 11 km/h".
    [[nodiscard]] QStringList facts(const Weather& weather) const;

    /// For a run that differs from the usual by about what the weather does.
    [[nodiscard]] QString headline(const Comparison& comparison) const;
    [[nodiscard]] QString allowance(const Comparison& comparison, const Outing& outing) const;
    [[nodiscard]] QString race(const RaceReview& review) const;

    [[nodiscard]] static QString danger(const std::optional<SessionForecast>& forecast);
    [[nodiscard]] QString slowing(const std::optional<SessionForecast>& forecast) const;
    /// `coolS` is the race's time on a cool, calm day.
    [[nodiscard]] QString raceDay(const std::optional<SessionForecast>& forecast, double coolS) const;

private:
    [[nodiscard]] QString air(const Weather& weather, bool isWindy) const;

    Display m_display;
};

} // namespace debrief
