#pragma once

#include "domain/Result.h"
#include "domain/Wellness.h"
#include "formats/fit/FitCodes.h"
#include "formats/fit/FitHeartBeats.h"
#include "formats/fit/FitReader.h"

#include <map>

namespace debrief::formats::fit {

/// What a session or a lap states, unchecked. Cadence is as FIT counts it.
struct StatedTotals {
    std::optional<double> startUnixS;
    std::optional<double> writtenUnixS; ///< The end, or in some files the start.
    std::optional<double> elapsedS;
    std::optional<double> timerS;
    std::optional<double> distanceM;
    std::optional<double> ascentM;
    std::optional<double> avgHeartRateBpm;
    std::optional<double> maxHeartRateBpm;
    std::optional<double> avgPowerW;
    std::optional<double> avgCadence;
};

struct StatedSession {
    StatedTotals totals;
    SportCode sport;
    int index = 0;
    std::optional<QString> name;
    std::optional<double> avgTemperatureC;
    std::optional<double> aerobicEffect;
    std::optional<double> anaerobicEffect;
    std::optional<double> effort;
    std::optional<double> feelPercent;
    std::optional<double> thresholdPowerW;
};

struct StatedLap {
    StatedTotals totals;
    std::optional<int> intensity;
    std::optional<int> trigger;
    std::optional<int> workoutStep;
};

struct TimerEvent {
    double unixS = 0;
    bool isStart = false;
};

struct SwumLength {
    double startUnixS = 0;
    double timerS = 0;
};

/// What the device wrote between starting and saving: one activity, or the legs of a multisport one.
struct Log {
    std::optional<int> fileType;
    QString device;
    std::optional<double> createdUnixS;
    std::optional<double> savedUnixS;
    std::optional<double> savedLocalS; ///< The same instant on the wall clock.
    std::optional<SportCode> latestSport;
    std::optional<QString> latestName;

    std::vector<StatedSession> sessions;
    std::vector<StatedLap> laps;
    std::vector<Reading> readings;
    std::vector<TimerEvent> timerEvents;
    std::vector<SwumLength> lengths;
    std::map<int, int> intensityByStep;

    DeviceThresholds profileThresholds;
    std::map<std::optional<Sport>, DeviceThresholds> thresholdsBySport;
    std::map<int, DeviceThresholds> thresholdsBySession;
};

struct FileLogs {
    std::vector<Log> logs; ///< Several where whole files were laid end to end; never none.
    HeartBeats beats;
    std::vector<WellnessDay> nights; ///< Their HRV alone.
    Damage damage = Damage::None;
};

/// Fails only where the file holds more than the limits allow.
[[nodiscard]] Result<FileLogs> readLogs(QByteArrayView bytes);

} // namespace debrief::formats::fit
