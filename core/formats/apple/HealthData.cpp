#include "formats/apple/HealthData.h"

#include "formats/Limits.h"
#include "formats/SportWords.h"
#include "formats/apple/HealthUnits.h"
#include "formats/apple/WorkoutElement.h"
#include "formats/xml/XmlValues.h"

#include <QCoreApplication>

namespace debrief::formats::apple {
namespace {

/// Time in bed is left out: the phone only guesses it, and it is no sleep.
constexpr std::array<std::pair<std::string_view, std::optional<SleepStage>>, 6> healthSleepValues{{
    {"HKCategoryValueSleepAnalysisAsleepCore", SleepStage::Light},
    {"HKCategoryValueSleepAnalysisAsleepDeep", SleepStage::Deep},
    {"HKCategoryValueSleepAnalysisAsleepREM", SleepStage::Rem},
    {"HKCategoryValueSleepAnalysisAwake", SleepStage::Awake},
    {"HKCategoryValueSleepAnalysisAsleepUnspecified", std::nullopt},
    {"HKCategoryValueSleepAnalysisAsleep", std::nullopt},
}};

class HealthVisitor : public xml::Visitor {
    Q_DECLARE_TR_FUNCTIONS(AppleHealth)

public:
    void open(std::string_view name, std::string_view parent, xml::Attributes attributes) override
    {
        if (m_workout) {
            m_workout->addChild(name, parent, attributes);
            ++m_recordCount;
        } else if (name == "Record") {
            m_isInSleep = false;
            addRecord(attributes);
        } else if (name == "Workout") {
            m_isInSleep = false;
            m_workout.emplace(attributes);
        } else if (m_isInSleep && parent == "Record" && attributes["key"] == "HKTimeZone") {
            data.sleep.back().zone = idOf(attributes["value"]);
        }
    }

    void close(std::string_view name, std::string_view /*parent*/, std::string_view /*text*/) override
    {
        if (!m_workout || name != "Workout") {
            return;
        }
        if (auto workout = m_workout->finish()) {
            data.workouts.push_back(std::move(*workout));
            data.unreadCount += m_workout->unreadCount();
        } else {
            ++data.unreadCount;
        }
        m_workout.reset();
    }

    /// Its distance may have been in what is lost.
    void breakOff() override { m_workout.reset(); }

    [[nodiscard]] std::optional<QString> passedLimit() const override
    {
        if (m_readingCount > maxHealthReadings) {
            return tr("The export holds more than the limit of %L1 readings of pulse, power and stride.")
                .arg(maxHealthReadings);
        }
        if (m_recordCount > maxHealthNightRecords) {
            return tr("The export holds more than the limit of %L1 records of nights and details of workouts.")
                .arg(maxHealthNightRecords);
        }
        if (data.workouts.size() > maxHealthWorkouts) {
            return tr("The export holds more than the limit of %L1 workouts.").arg(maxHealthWorkouts);
        }
        if (m_ids.size() > maxHealthSources) {
            return tr("The export names more than the limit of %L1 sources and time zones.").arg(maxHealthSources);
        }
        return std::nullopt;
    }

    HealthData data;

private:
    void addRecord(xml::Attributes attributes)
    {
        constexpr std::string_view quantity = "HKQuantityTypeIdentifier";
        const std::string_view fullType = attributes["type"];
        const std::string_view type = fullType.substr(fullType.starts_with(quantity) ? quantity.size() : 0);
        if (const auto sensor = std::ranges::find(healthSensors, type, &Sensor::type); sensor != healthSensors.end()) {
            addReading(data.readings.at(static_cast<std::size_t>(sensor - healthSensors.begin())), *sensor, attributes);
        } else if (type == "HKCategoryTypeIdentifierSleepAnalysis") {
            addSleep(attributes);
        } else if (type == "RestingHeartRate") {
            addNightRecord(data.restingHeartRates, attributes, amountOf("count/min", attributes));
        } else if (type == "HeartRateVariabilitySDNN") {
            addNightRecord(data.hrv, attributes, amountOf("ms", attributes));
        }
    }

    static std::optional<double> amountOf(std::string_view unit, xml::Attributes attributes)
    {
        constexpr ValueRange withinHalfFloat{0, 60'000};
        const auto value = amountIn(unit, attributes["value"], attributes["unit"]);
        return value && withinHalfFloat.contains(*value) ? value : std::nullopt;
    }

    void addReading(std::deque<SensorReading>& readings, const Sensor& sensor, xml::Attributes attributes)
    {
        const auto unixS = healthTimeOf(attributes["startDate"]);
        const auto value = amountOf(sensor.unit, attributes);
        if (!unixS || !value) {
            ++data.unreadCount;
            return;
        }
        readings.push_back(
            {static_cast<std::uint32_t>(*unixS), qfloat16(static_cast<float>(*value)), idOf(attributes["sourceName"])});
        ++m_readingCount;
    }

    void addSleep(xml::Attributes attributes)
    {
        const std::string_view value = attributes["value"];
        const auto known = std::ranges::find_if(healthSleepValues, [&](auto& each) { return each.first == value; });
        if (known == healthSleepValues.end()) {
            data.unreadCount += value == "HKCategoryValueSleepAnalysisInBed" ? 0 : 1;
        } else if (addNightRecord(data.sleep, attributes, 0)) {
            data.sleep.back().stage = known->second;
            m_isInSleep = true;
        }
    }

    bool addNightRecord(std::vector<NightRecord>& records, xml::Attributes attributes, std::optional<double> value)
    {
        const auto startUnixS = healthTimeOf(attributes["startDate"]);
        const auto end = xml::instantOf(attributes["endDate"]);
        if (!value || !startUnixS || !end || end->unixS < *startUnixS) {
            ++data.unreadCount;
            return false;
        }
        const std::string_view source = attributes["sourceName"];
        // A watch can be renamed, and its older records name no device.
        const bool isFromWatch = source.find("Watch") != std::string_view::npos ||
                                 attributes["device"].find("manufacturer:Apple") != std::string_view::npos;
        records.push_back({.startUnixS = *startUnixS,
                           .endUnixS = end->unixS,
                           .utcOffsetS = end->utcOffsetS.value_or(0),
                           .value = static_cast<float>(*value),
                           .source = idOf(source),
                           .isFromWatch = isFromWatch});
        ++m_recordCount;
        return true;
    }

    NameId idOf(std::string_view name)
    {
        constexpr std::size_t longestBytes = 200;
        name = name.substr(0, longestBytes);
        auto found = m_ids.find(name);
        if (found == m_ids.end()) {
            found = m_ids.emplace(name, static_cast<NameId>(data.names.size())).first;
            data.names << cleanName(xml::stringOf(name));
        }
        return found->second;
    }

    std::map<std::string, NameId, std::less<>> m_ids;
    std::optional<WorkoutElement> m_workout;
    bool m_isInSleep = false;
    std::size_t m_readingCount = 0;
    std::size_t m_recordCount = 0;
};

} // namespace

Result<HealthData> readHealthData(const FoundFile& file, qsizetype rootAt)
{
    // Workouts come last, so one damaged record would otherwise cost them all.
    static constexpr std::array<std::string_view, 2> entryTags{"<Record ", "<Workout "};
    HealthVisitor visitor;
    return xml::walk(file, visitor, {rootAt, entryTags}).map([&](std::optional<qint64> brokenLine) {
        visitor.data.brokenLine = brokenLine;
        for (std::deque<SensorReading>& readings : visitor.data.readings) {
            // By value too, so that the order of the export has no say.
            std::ranges::sort(readings, [](const SensorReading& one, const SensorReading& other) {
                return one.unixS != other.unixS ? one.unixS < other.unixS : one.value < other.value;
            });
        }
        return std::move(visitor.data);
    });
}

} // namespace debrief::formats::apple
