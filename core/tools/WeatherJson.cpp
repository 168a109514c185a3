#include "tools/WeatherJson.h"

#include "analysis/weather/WeatherCost.h"
#include "domain/WeatherPlace.h"

namespace debrief {

std::optional<JsonObject> describeWeather(const std::optional<Weather>& weather)
{
    if (!weather) {
        return std::nullopt;
    }
    return JsonObject()
        .add("temperature_c", weather->temperatureC, 1)
        .add("dew_point_c", weather->dewPointC, 1)
        .add("humidity_percent", weather->humidityPercent, 0)
        .add("wind_m_s", weather->windMps, 1)
        .add("wet_bulb_globe_temperature_c", wetBulbGlobeC(*weather), 1)
        .add("credit", QString(weatherCredit));
}

} // namespace debrief
