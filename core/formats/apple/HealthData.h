#pragma once

#include "domain/Activity.h"
#include "domain/Wellness.h"
#include "formats/FoundFile.h"
#include "formats/Reading.h"

#include <QFloat16>
#include <QStringList>

#include <deque>

/// What Debrief takes from Apple Health's export.xml, before anything is joined.
namespace debrief::formats::apple {

/// Stands for a name in `HealthData::names`. Zero is none.
using NameId = std::uint16_t;

/// A type of record that is a channel of a workout.
struct Sensor {
    std::string_view type; ///< After "HKQuantityTypeIdentifier".
    std::size_t channel;
    std::string_view unit; ///< The channel's.
    double longestGapS;    ///< Readings further apart say nothing of the time between.
};

// Garmin Connect gives Health a pulse every two minutes; a watch at rest takes one every five.
inline constexpr std::array healthSensors{
    Sensor{"HeartRate", indexOfChannel(&Samples::heartRateBpm), "count/min", 150},
    Sensor{"RunningPower", indexOfChannel(&Samples::powerW), "W", 30},
    Sensor{"RunningGroundContactTime", indexOfChannel(&Samples::groundContactMs), "ms", 30},
    Sensor{"RunningVerticalOscillation", indexOfChannel(&Samples::verticalOscillationMm), "mm", 30},
    Sensor{"RunningStrideLength", indexOfChannel(&Samples::stepLengthM), "m", 30},
    Sensor{"CyclingPower", indexOfChannel(&Samples::powerW), "W", 30},
    Sensor{"CyclingCadence", indexOfChannel(&Samples::cadencePerMin), "count/min", 30},
};

/// Eight bytes, as there are millions, and they come before the workouts that tell which are needed.
struct SensorReading {
    std::uint32_t unixS = 0;
    qfloat16 value{};
    NameId source = 0;
};

struct HealthWorkout {
    QString type; ///< After "HKWorkoutActivityType".
    QString source;
    QString zone;
    double startUnixS = 0;
    double elapsedS = 0;
    double timerS = 0;
    std::optional<double> distanceM;
    std::optional<double> ascentM;
    std::optional<double> avgHeartRateBpm;
    std::optional<double> maxHeartRateBpm;
    std::optional<double> stepCount;
    bool isIndoors = false;
    bool isInOpenWater = false;
    std::vector<Pause> pauses; ///< From the start, in order.
    QStringList routePaths;
};

/// A stage of sleep, a day's resting heart rate or a reading of HRV.
struct NightRecord {
    double startUnixS = 0;
    double endUnixS = 0;
    int utcOffsetS = 0; ///< The phone's when it exported.
    float value = 0;
    NameId source = 0;
    NameId zone = 0;
    std::optional<SleepStage> stage; ///< None for sleep that was not staged.
    bool isFromWatch = false;
};

struct HealthData {
    QStringList names{QString()};
    std::array<std::deque<SensorReading>, healthSensors.size()> readings; ///< In order of time.
    std::vector<HealthWorkout> workouts;
    std::vector<NightRecord> sleep;
    std::vector<NightRecord> restingHeartRates;
    std::vector<NightRecord> hrv;
    int unreadCount = 0; ///< Workouts and records of these types whose date, value or unit made no sense.
    std::optional<qint64> brokenLine;
};

/// `rootAt` is where the root element opens. What precedes it is never read: iOS 16 wrote an invalid DTD.
[[nodiscard]] Result<HealthData> readHealthData(const FoundFile& file, qsizetype rootAt);

} // namespace debrief::formats::apple
