#include "formats/polar/PolarSamples.h"

#include "domain/Utc.h"
#include "domain/ValueRange.h"
#include "formats/Limits.h"

#include <map>

namespace debrief::formats::polar {
namespace {

struct PolarSeries {
    const char* type;    ///< In the present form.
    const char* oldName; ///< In the one before.
    std::size_t channel;
    double factor = 1;
};

constexpr std::array polarSeries{
    PolarSeries{"HEART_RATE", "heartRate", indexOfChannel(&Samples::heartRateBpm)},
    PolarSeries{"SPEED", "speed", indexOfChannel(&Samples::speedMps), 1 / 3.6},
    PolarSeries{"DISTANCE", "distance", indexOfChannel(&Samples::distanceM)},
    PolarSeries{"ALTITUDE", "altitude", indexOfChannel(&Samples::altitudeM)},
    PolarSeries{"CADENCE", "cadence", indexOfChannel(&Samples::cadencePerMin)},
    PolarSeries{"TEMPERATURE", "temperature", indexOfChannel(&Samples::temperatureC)},
};

/// Each sensor has a list of its own, and the route's times are off the whole second.
class ReadingsBySecond {
public:
    void setValue(std::optional<double> elapsedS, const PolarSeries& series, const InputJson& written)
    {
        constexpr double beyondAnySensor = 1e9;
        const auto value = numberOf(written, series.factor);
        if (Reading* reading = value && std::abs(*value) < beyondAnySensor ? at(elapsedS) : nullptr) {
            reading->set(series.channel, *value);
        }
    }

    void setPlace(std::optional<double> elapsedS, const InputJson& point)
    {
        constexpr std::size_t altitude = indexOfChannel(&Samples::altitudeM);
        const double latitudeDeg = numberOf(member(point, "latitude")).value_or(0);
        const double longitudeDeg = numberOf(member(point, "longitude")).value_or(0);
        const bool isFix =
            std::abs(latitudeDeg) <= 90 && std::abs(longitudeDeg) <= 180 && (latitudeDeg != 0 || longitudeDeg != 0);
        if (Reading* reading = isFix ? at(elapsedS) : nullptr) {
            reading->position = {latitudeDeg, longitudeDeg};
            // The satellites' height serves only a watch without a barometer.
            if (!m_hasBarometer) {
                setValue(elapsedS, {"", "", altitude}, member(point, "altitude"));
            }
        }
    }

    /// Call it between the values and the places.
    void noteBarometer()
    {
        m_hasBarometer = std::ranges::any_of(m_readings, [](const auto& each) {
            return each.second.value(indexOfChannel(&Samples::altitudeM)).has_value();
        });
    }

    [[nodiscard]] std::vector<Reading> inOrder() const
    {
        const auto readings = m_readings | std::views::values;
        return {readings.begin(), readings.end()};
    }

private:
    Reading* at(std::optional<double> elapsedS)
    {
        if (!elapsedS || !ValueRange{0, maxActivityS}.contains(*elapsedS)) {
            return nullptr;
        }
        const double secondS = std::round(*elapsedS);
        return &m_readings.try_emplace(secondS, secondS).first->second;
    }

    std::map<double, Reading> m_readings;
    bool m_hasBarometer = false;
};

void takeEvenSeries(ReadingsBySecond& readings, const InputJson& list)
{
    const auto series =
        std::ranges::find_if(polarSeries, [&](const PolarSeries& each) { return member(list, "type") == each.type; });
    const double intervalS = numberOf(member(list, "intervalMillis"), 0.001).value_or(1);
    if (series == polarSeries.end()) {
        return;
    }
    const InputJson::array_t& values = itemsOf(member(list, "values"));
    for (std::size_t i = 0; i < values.size(); ++i) {
        readings.setValue(static_cast<double>(i) * intervalS, *series, values[i]);
    }
}

} // namespace

std::optional<double> wallClockS(const InputJson& text)
{
    // Apart, because Qt would look up this computer's zone for each sample.
    const QString time = textOf(text);
    const QDateTime at(QDate::fromString(time.left(10), Qt::ISODate), QTime(0, 0), utcZone);
    const QTime ofDay = QTime::fromString(time.mid(11, 8), Qt::ISODate);
    if (!at.isValid() || !ofDay.isValid()) {
        return std::nullopt;
    }
    return static_cast<double>(at.toSecsSinceEpoch() + QTime(0, 0).secsTo(ofDay));
}

std::vector<Reading> readingsOfExercise(const InputJson& exercise, double startWallClockS)
{
    const auto elapsedAt = [&](const InputJson& sample) {
        const auto timeS = wallClockS(member(sample, "dateTime"));
        return timeS ? std::optional(*timeS - startWallClockS) : std::nullopt;
    };
    ReadingsBySecond readings;
    const InputJson& samples = member(exercise, "samples");
    for (const InputJson& list : itemsOf(member(samples, "samples"))) {
        takeEvenSeries(readings, list);
    }
    for (const PolarSeries& series : polarSeries) {
        for (const InputJson& sample : itemsOf(member(samples, series.oldName))) {
            readings.setValue(elapsedAt(sample), series, member(sample, "value"));
        }
    }
    readings.noteBarometer();
    for (const InputJson& point : itemsOf(member(member(member(exercise, "routes"), "route"), "wayPoints"))) {
        readings.setPlace(numberOf(member(point, "elapsedMillis"), 0.001), point);
    }
    for (const InputJson& point : itemsOf(member(samples, "recordedRoute"))) {
        readings.setPlace(elapsedAt(point), point);
    }
    return readings.inOrder();
}

} // namespace debrief::formats::polar
