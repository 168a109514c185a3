#include "formats/apple/WorkoutElement.h"

#include "domain/Utc.h"
#include "formats/Plausible.h"
#include "formats/SportWords.h"
#include "formats/Totals.h"
#include "formats/apple/HealthUnits.h"
#include "formats/xml/XmlValues.h"

#include <QDateTime>

namespace debrief::formats::apple {
namespace {

constexpr std::string_view workoutTypePrefix = "HKWorkoutActivityType";

QString healthTimeText(double unixS)
{
    return QDateTime::fromSecsSinceEpoch(std::llround(unixS), utcZone).toString(Qt::ISODate);
}

QString healthNumberText(double value)
{
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

QString healthNameOf(std::string_view text)
{
    return cleanName(xml::stringOf(text));
}

} // namespace

std::optional<double> healthTimeOf(std::string_view text)
{
    const auto instant = xml::instantOf(text);
    return instant && instant->unixS >= earliestDateUnixS ? std::optional(std::floor(instant->unixS)) : std::nullopt;
}

WorkoutElement::WorkoutElement(xml::Attributes attributes)
{
    const std::string_view type = attributes["workoutActivityType"];
    m_workout.type = healthNameOf(type.substr(type.starts_with(workoutTypePrefix) ? workoutTypePrefix.size() : 0));
    m_workout.source = healthNameOf(attributes["sourceName"]);
    // Before iOS 16, the totals were attributes.
    m_workout.distanceM = metresOf(attributes["totalDistance"], attributes["totalDistanceUnit"]);
    if (const auto startUnixS = healthTimeOf(attributes["startDate"])) {
        const double spanS = healthTimeOf(attributes["endDate"]).value_or(0) - *startUnixS;
        const auto timerS =
            plausible::within(plausible::durationS, amountIn("s", attributes["duration"], attributes["durationUnit"]));
        m_workout.startUnixS = *startUnixS;
        m_workout.elapsedS = spanS > 0 ? spanS : std::ceil(timerS.value_or(0));
        m_workout.timerS = std::min(timerS.value_or(spanS), m_workout.elapsedS);
    }
}

void WorkoutElement::addChild(std::string_view name, std::string_view parent, xml::Attributes attributes)
{
    if (name == "FileReference") {
        m_workout.routePaths << healthNameOf(attributes["path"]);
    }
    // Each step of a structured workout repeats these for itself.
    if (parent != "Workout") {
        return;
    }
    if (name == "WorkoutStatistics") {
        addStatistics(attributes);
    } else if (name == "MetadataEntry") {
        addMetadata(attributes["key"], attributes["value"]);
    } else if (const auto unixS = healthTimeOf(attributes["date"]); unixS && name == "WorkoutEvent") {
        const std::string_view type = attributes["type"];
        const bool isPause = type == "HKWorkoutEventTypePause" || type == "HKWorkoutEventTypeMotionPaused";
        if (isPause || type == "HKWorkoutEventTypeResume" || type == "HKWorkoutEventTypeMotionResumed") {
            m_events.push_back({std::clamp(*unixS - m_workout.startUnixS, 0.0, m_workout.elapsedS), isPause,
                                type.starts_with("HKWorkoutEventTypeMotion")});
        }
    }
}

std::optional<HealthWorkout> WorkoutElement::finish()
{
    HealthWorkout& workout = m_workout;
    if (!plausible::durationS.contains(workout.elapsedS)) {
        return std::nullopt;
    }
    if (!m_distancesM.empty()) {
        workout.distanceM = 0;
        for (const auto& [type, metres] : m_distancesM) {
            *workout.distanceM += metres;
        }
    }
    workout.distanceM = plausible::positiveWithin({0, maxSpeedMps * workout.elapsedS}, workout.distanceM);
    workout.ascentM = plausible::within({0, maxClimbMps * workout.elapsedS}, workout.ascentM);

    // The watch may note a halt while its timer runs on, so the events count only as far as the duration agrees.
    std::ranges::stable_sort(m_events, {}, &TimerEvent::atS);
    for (const bool countsMotion : {true, false}) {
        const std::vector<Pause> pauses = pausesOfEvents(countsMotion);
        const double roundingS = 2 + 2 * static_cast<double>(pauses.size());
        if (pausedS(pauses) <= workout.elapsedS - workout.timerS + roundingS) {
            workout.pauses = pauses;
            break;
        }
    }
    return workout;
}

void WorkoutElement::addStatistics(xml::Attributes attributes)
{
    const std::string_view type = attributes["type"];
    const std::string_view unit = attributes["unit"];
    if (type.starts_with("HKQuantityTypeIdentifierDistance")) {
        if (const auto metres = metresOf(attributes["sum"], unit)) {
            constexpr std::size_t longestType = 64;
            m_distancesM[std::string(type.substr(0, longestType))] = *metres;
        }
    } else if (type == "HKQuantityTypeIdentifierHeartRate") {
        const auto bpmOf = [&](const char* name) {
            return plausible::within(plausible::heartRateBpm, amountIn("count/min", attributes[name], unit));
        };
        m_workout.avgHeartRateBpm = bpmOf("average");
        m_workout.maxHeartRateBpm = bpmOf("maximum");
    } else if (type == "HKQuantityTypeIdentifierStepCount") {
        m_workout.stepCount = xml::numberOf(attributes["sum"]);
    }
}

void WorkoutElement::addMetadata(std::string_view key, std::string_view value)
{
    if (key == "HKIndoorWorkout") {
        m_workout.isIndoors = value == "1";
    } else if (key == "HKSwimmingLocationType") {
        m_workout.isInOpenWater = value == "2";
    } else if (key == "HKTimeZone") {
        m_workout.zone = healthNameOf(value);
    } else if (key == "HKElevationAscended") {
        const std::size_t spaceAt = value.find(' ');
        m_workout.ascentM = metresOf(value.substr(0, spaceAt), value.substr(spaceAt + 1));
    }
}

std::optional<double> WorkoutElement::metresOf(std::string_view number, std::string_view unit)
{
    const auto metres = amountIn("m", number, unit);
    m_unreadCount += !metres && !number.empty() ? 1 : 0;
    return metres;
}

std::vector<Pause> WorkoutElement::pausesOfEvents(bool countsMotion) const
{
    std::vector<Pause> pauses;
    bool isPaused = false;
    for (const TimerEvent& event : m_events) {
        if ((event.isByMotion && !countsMotion) || event.isPause == isPaused) {
            continue;
        }
        isPaused = event.isPause;
        if (isPaused) {
            pauses.push_back({event.atS, m_workout.elapsedS});
        } else {
            pauses.back().endS = event.atS;
        }
    }
    std::erase_if(pauses, [](const Pause& pause) { return pause.endS <= pause.startS; });
    return pauses;
}

QByteArray writeWorkoutElement(const HealthWorkout& workout)
{
    QString text =
        QStringLiteral(R"(<Workout workoutActivityType="HKWorkoutActivityType%1" sourceName="%2" )"
                       R"(startDate="%3" endDate="%4" duration="%5" durationUnit="s">)")
            .arg(workout.type.toHtmlEscaped(), workout.source.toHtmlEscaped(), healthTimeText(workout.startUnixS),
                 healthTimeText(workout.startUnixS + workout.elapsedS), healthNumberText(workout.timerS));
    const auto metadata = [&](const char* key, const QString& value) {
        if (!value.isEmpty()) {
            text += QStringLiteral("\n <MetadataEntry key=\"%1\" value=\"%2\"/>").arg(key, value.toHtmlEscaped());
        }
    };
    metadata("HKTimeZone", workout.zone);
    metadata("HKIndoorWorkout", workout.isIndoors ? "1" : "");
    metadata("HKSwimmingLocationType", workout.isInOpenWater ? "2" : "");
    metadata("HKElevationAscended", workout.ascentM ? healthNumberText(*workout.ascentM) + " m" : QString());
    const auto attribute = [](const char* name, std::optional<double> value) {
        return value ? QStringLiteral(R"( %1="%2")").arg(name, healthNumberText(*value)) : QString();
    };
    const auto statistics = [&](const char* type, const char* unit, const QString& values) {
        if (!values.isEmpty()) {
            text += QStringLiteral("\n <WorkoutStatistics type=\"HKQuantityTypeIdentifier%1\" unit=\"%2\"%3/>")
                        .arg(type, unit, values);
        }
    };
    statistics("Distance", "m", attribute("sum", workout.distanceM));
    statistics("StepCount", "count", attribute("sum", workout.stepCount));
    statistics("HeartRate", "count/min",
               attribute("average", workout.avgHeartRateBpm) + attribute("maximum", workout.maxHeartRateBpm));
    for (const Pause& pause : workout.pauses) {
        for (const auto& [type, atS] : {std::pair("Pause", pause.startS), std::pair("Resume", pause.endS)}) {
            text += QStringLiteral("\n <WorkoutEvent type=\"HKWorkoutEventType%1\" date=\"%2\"/>")
                        .arg(type, healthTimeText(workout.startUnixS + atS));
        }
    }
    return text.toUtf8() + "\n</Workout>\n";
}

QByteArray writeRecordElement(const Sensor& sensor, const SensorReading& reading)
{
    constexpr int digits = 4; // All that half a float has.
    return QByteArray(R"(<Record type="HKQuantityTypeIdentifier)")
        .append(QByteArrayView(sensor.type))
        .append(R"(" unit=")")
        .append(QByteArrayView(sensor.unit))
        .append(R"(" startDate=")")
        .append(healthTimeText(reading.unixS).toLatin1())
        .append(R"(" value=")")
        .append(QByteArray::number(static_cast<float>(reading.value), 'g', digits))
        .append("\"/>\n");
}

} // namespace debrief::formats::apple
