#pragma once

#include "domain/Repairs.h"
#include "domain/Samples.h"
#include "domain/Sport.h"
#include "domain/ValueRange.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace debrief {

/// What a device, or a row of a table, states about one activity as a whole.
struct ActivitySummary {
    Sport sport = Sport::Other;
    Surface surface = Surface::Road;
    QString name;   ///< Empty unless the source names this workout.
    QString device; ///< For people, such as "Garmin". May be empty.
    std::int64_t startUnixS = 0;
    std::optional<int> utcOffsetS;
    double timerS = 0;   ///< Pauses left out.
    double elapsedS = 0; ///< Pauses included; never less than timerS.
    std::optional<double> distanceM;
    std::optional<double> ascentM;
    std::optional<double> avgHeartRateBpm;
    std::optional<double> maxHeartRateBpm;
    std::optional<double> avgPowerW;
    std::optional<double> avgCadencePerMin;
    std::optional<double> avgTemperatureC;
    std::optional<double> aerobicEffect;
    std::optional<double> anaerobicEffect;
    bool isMultisportLeg = false;
    bool isDatedBySaving = false; ///< The device's clock was not set, so it ends when it was saved or downloaded.
    bool isIncomplete = false;    ///< Its file breaks off, so its end and its sport are not to be believed.
};

enum class LapRole { Active, Rest, WarmUp, CoolDown };

constexpr auto describe(LapRole /*tag*/)
{
    using enum LapRole;
    return std::to_array<EnumRow<LapRole>>({
        {Active, "active", QT_TRANSLATE_NOOP("Names", "Active")},
        {Rest, "rest", QT_TRANSLATE_NOOP("Names", "Rest")},
        {WarmUp, "warm_up", QT_TRANSLATE_NOOP("Names", "Warm-up")},
        {CoolDown, "cool_down", QT_TRANSLATE_NOOP("Names", "Cool-down")},
    });
}

struct Lap {
    double startS = 0; ///< From the activity's start, pauses included.
    double elapsedS = 0;
    double timerS = 0;
    LapRole role = LapRole::Active;
    bool isAutomatic = false; ///< Ended by the device's auto-lap, not by the button or a workout step.
    std::optional<double> distanceM;
    std::optional<double> ascentM;
    std::optional<double> avgHeartRateBpm;
    std::optional<double> maxHeartRateBpm;
    std::optional<double> avgPowerW;
    std::optional<double> avgCadencePerMin;
};

/// A stretch with the timer stopped, in seconds from the activity's start.
struct Pause {
    double startS = 0;
    double endS = 0;
};

/// The thresholds that the device was set to.
struct DeviceThresholds {
    std::optional<double> maxHeartRateBpm;
    std::optional<double> restingHeartRateBpm;
    std::optional<double> thresholdHeartRateBpm;
    std::optional<double> ftpW; ///< Rides only: a run's is running power.
};

/// How a workout was, as the athlete told the watch or typed.
struct SelfRating {
    std::optional<double> effort; ///< From 1 to 10.
    std::optional<int> feel;      ///< From 1 to 5; higher is better.
};

inline constexpr ValueRange effortRange{1, 10};

/// One sport from start to stop, as read from a file. Each leg of a multisport file is one.
struct Activity {
    ActivitySummary summary;
    Samples samples;
    std::vector<Lap> laps;
    std::vector<Pause> pauses;       ///< In order, without overlap.
    std::optional<double> swimTimeS; ///< In a pool: the lengths swum, rests left out.
    DeviceThresholds deviceThresholds;
    bool isMotorAssisted = false; ///< An e-bike: its speed and power are not the rider's alone.
    Repairs repairs;
    SelfRating rating;
};

} // namespace debrief
