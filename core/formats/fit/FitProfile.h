#pragma once

#include "formats/Reading.h"

#include <array>
#include <cstdint>
#include <string_view>

/// The numbers of the FIT format that Debrief reads and writes.
namespace debrief::formats::fit {

inline constexpr std::size_t shortHeaderSize = 12;
inline constexpr std::size_t longHeaderSize = 14;
inline constexpr std::size_t crcSize = 2;
inline constexpr std::string_view signature = ".FIT";
inline constexpr std::uint8_t definitionBit = 0x40;

/// 1989-12-31, from which FIT counts seconds.
inline constexpr double epochUnixS = 631'065'600;
/// An earlier time is how long the device had been running, not a date.
inline constexpr double earliestDateUnixS = epochUnixS + 0x10000000;

/// The low five bits of a type's byte.
enum class BaseType : std::uint8_t {
    Enum,
    Int8,
    UInt8,
    Int16,
    UInt16,
    Int32,
    UInt32,
    String,
    Float32,
    Float64,
    UInt8z,
    UInt16z,
    UInt32z,
    Byte,
    Int64,
    UInt64,
    UInt64z
};

struct TypeTraits {
    std::uint8_t size;
    bool isSigned;
    std::uint64_t invalid; ///< The bits that stand for "absent".
};

inline constexpr std::array<TypeTraits, 17> typeTraits{{
    {1, false, 0xFF},
    {1, true, 0x7F},
    {1, false, 0xFF},
    {2, true, 0x7FFF},
    {2, false, 0xFFFF},
    {4, true, 0x7FFFFFFF},
    {4, false, 0xFFFFFFFF},
    {1, false, 0},
    {4, false, 0xFFFFFFFF},
    {8, false, ~0ULL},
    {1, false, 0},
    {2, false, 0},
    {4, false, 0},
    {1, false, 0xFF},
    {8, true, ~0ULL >> 1},
    {8, false, ~0ULL},
    {8, false, 0},
}};

[[nodiscard]] constexpr const TypeTraits& traitsOf(BaseType type)
{
    return typeTraits[static_cast<std::size_t>(type)];
}

/// A type's byte as it stands in a file. Types of a later version are mere bytes.
[[nodiscard]] constexpr BaseType baseTypeOf(unsigned byte)
{
    const unsigned index = byte & 0x1FU;
    return index < typeTraits.size() ? static_cast<BaseType>(index) : BaseType::Byte;
}

/// The value is stored / scale - offset. `type` is what Debrief writes; a file states its own.
struct Field {
    std::uint8_t number = 0;
    BaseType type = BaseType::Enum;
    double scale = 1;
    double offset = 0;
};

/// A field whose value is a Unix time.
[[nodiscard]] constexpr Field timeField(std::uint8_t number)
{
    return {number, BaseType::UInt32, 1, -epochUnixS};
}

enum class MessageKind : std::uint16_t {
    FileId = 0,
    UserProfile = 3,
    ZonesTarget = 7,
    Sport = 12,
    Session = 18,
    Lap = 19,
    Record = 20,
    Event = 21,
    Workout = 26,
    WorkoutStep = 27,
    Activity = 34,
    Length = 101,
    HeartBeats = 132,
    FieldDescription = 206,
    TimeInZone = 216,
    HrvSummary = 370,
};

inline constexpr Field timestamp = timeField(253);
inline constexpr Field messageIndex{254, BaseType::UInt16};

// Shared by session, lap and length.
inline constexpr Field startTime = timeField(2);

/// The totals that session and lap both have, under different numbers.
struct TotalsFields {
    Field avgHeartRate;
    Field maxHeartRate;
    Field avgCadence;
    Field avgCadenceFraction;
    Field avgPower;
    Field ascent;
    Field elapsed{7, BaseType::UInt32, 1000};
    Field timer{8, BaseType::UInt32, 1000};
    Field distance{9, BaseType::UInt32, 100};
};

namespace hrv_summary {
inline constexpr Field weeklyAverageMs{0, BaseType::UInt16, 128};
inline constexpr Field lastNightMs{1, BaseType::UInt16, 128};
} // namespace hrv_summary

namespace file_id {
inline constexpr Field type{0};
inline constexpr Field manufacturer{1, BaseType::UInt16};
inline constexpr Field product{2, BaseType::UInt16};
inline constexpr Field serialNumber{3, BaseType::UInt32z};
inline constexpr Field timeCreated = timeField(4);
inline constexpr Field productName{8, BaseType::String};

enum Type {
    Settings = 2,
    Activity = 4,
    Workout = 5,
    Course = 6,
    MonitoringA = 15,
    MonitoringDaily = 28,
    MonitoringB = 32
};
} // namespace file_id

namespace activity {
inline constexpr Field timer{0, BaseType::UInt32, 1000};
inline constexpr Field sessionCount{1, BaseType::UInt16};
inline constexpr Field localTimestamp = timeField(5);
} // namespace activity

namespace session {
inline constexpr TotalsFields totals{
    .avgHeartRate{16, BaseType::UInt8},
    .maxHeartRate{17, BaseType::UInt8},
    .avgCadence{18, BaseType::UInt8},
    .avgCadenceFraction{92, BaseType::UInt8, 128},
    .avgPower{20, BaseType::UInt16},
    .ascent{22, BaseType::UInt16},
};
inline constexpr Field sport{5};
inline constexpr Field subSport{6};
inline constexpr Field aerobicEffect{24, BaseType::UInt8, 10};
inline constexpr Field thresholdPower{45, BaseType::UInt16};
inline constexpr Field avgTemperature{57, BaseType::Int8};
inline constexpr Field anaerobicEffect{137, BaseType::UInt8, 10};
inline constexpr Field feelPercent{192, BaseType::UInt8};
inline constexpr Field effort{193, BaseType::UInt8, 10};
inline constexpr double percentPerFeel = 25; ///< A watch offers five choices.
} // namespace session

namespace lap {
inline constexpr TotalsFields totals{
    .avgHeartRate{15, BaseType::UInt8},
    .maxHeartRate{16, BaseType::UInt8},
    .avgCadence{17, BaseType::UInt8},
    .avgCadenceFraction{80, BaseType::UInt8, 128},
    .avgPower{19, BaseType::UInt16},
    .ascent{21, BaseType::UInt16},
};
inline constexpr Field intensity{23};
inline constexpr Field trigger{24};
inline constexpr Field sport{25};
inline constexpr Field workoutStep{71, BaseType::UInt16};

enum Intensity { Active, Rest, WarmUp, CoolDown, Recovery };
enum Trigger { Button, Time, Distance, StartPosition, LapPosition, Waypoint, MarkedPosition };
} // namespace lap

namespace record {
inline constexpr double semicirclesPerDegree = 2'147'483'648.0 / 180;
inline constexpr Field latitude{0, BaseType::Int32, semicirclesPerDegree};
inline constexpr Field longitude{1, BaseType::Int32, semicirclesPerDegree};
inline constexpr Field plainAltitude{2, BaseType::UInt16, 5, 500};
inline constexpr Field plainSpeed{6, BaseType::UInt16, 1000};
inline constexpr Field packedSpeedAndDistance{8, BaseType::Byte};
inline constexpr Field cadenceFraction{53, BaseType::UInt8, 128};

/// In the order of `allChannels`. Speed and altitude are the enhanced twins of the plain fields.
inline constexpr std::array<Field, allChannels.size()> channels{{
    {5, BaseType::UInt32, 100},
    {73, BaseType::UInt32, 1000},
    {78, BaseType::UInt32, 5, 500},
    {3, BaseType::UInt8},
    {4, BaseType::UInt8},
    {7, BaseType::UInt16},
    {13, BaseType::Int8},
    {41, BaseType::UInt16, 10},
    {39, BaseType::UInt16, 10},
    {83, BaseType::UInt16, 100},
    {85, BaseType::UInt16, 10'000},
    {84, BaseType::UInt16, 100},
}};
} // namespace record

namespace event {
inline constexpr Field kind{0};
inline constexpr Field type{1};

inline constexpr int timer = 0;
enum Type { Start = 0, Stop = 1, StopAll = 4, StopDisable = 8, StopDisableAll = 9 };
} // namespace event

namespace heart_beats {
inline constexpr Field timestampFraction{0, BaseType::UInt16, 32'768};
inline constexpr Field bpm{6, BaseType::UInt8};
inline constexpr Field ticks{9, BaseType::UInt32};
inline constexpr Field packedTicks{10, BaseType::Byte};

inline constexpr double ticksPerSecond = 1024;
} // namespace heart_beats

namespace sport {
inline constexpr Field sport{0};
inline constexpr Field subSport{1};
} // namespace sport

namespace zones_target {
inline constexpr Field maxHeartRate{1, BaseType::UInt8};
inline constexpr Field thresholdHeartRate{2, BaseType::UInt8};
inline constexpr Field ftp{3, BaseType::UInt16};
} // namespace zones_target

namespace user_profile {
inline constexpr Field restingHeartRate{8, BaseType::UInt8};
inline constexpr Field maxHeartRate{11, BaseType::UInt8};
} // namespace user_profile

namespace time_in_zone {
inline constexpr Field referenceMessage{0, BaseType::UInt16};
inline constexpr Field referenceIndex{1, BaseType::UInt16};
inline constexpr Field maxHeartRate{11, BaseType::UInt8};
inline constexpr Field restingHeartRate{12, BaseType::UInt8};
inline constexpr Field thresholdHeartRate{13, BaseType::UInt8};
inline constexpr Field ftp{15, BaseType::UInt16};
} // namespace time_in_zone

namespace length {
inline constexpr Field timer{4, BaseType::UInt32, 1000};
inline constexpr Field type{12};

inline constexpr int swum = 1;
} // namespace length

namespace workout {
inline constexpr Field sport{4};
inline constexpr Field stepCount{6, BaseType::UInt16};
inline constexpr Field name{8, BaseType::String};
inline constexpr Field description{17, BaseType::String};
} // namespace workout

namespace workout_step {
inline constexpr Field durationType{1};
inline constexpr Field durationValue{2, BaseType::UInt32};
inline constexpr Field targetType{3};
inline constexpr Field targetValue{4, BaseType::UInt32};
inline constexpr Field targetLow{5, BaseType::UInt32};
inline constexpr Field targetHigh{6, BaseType::UInt32};
inline constexpr Field intensity{7};

enum DurationType { Time = 0, Distance = 1, LapButton = 5, Repeat = 6 };
enum TargetType { Speed = 0, HeartRate = 1, NoTarget = 2, Power = 4 };
} // namespace workout_step

namespace field_description {
inline constexpr Field developer{0, BaseType::UInt8};
inline constexpr Field number{1, BaseType::UInt8};
inline constexpr Field type{2, BaseType::UInt8};
inline constexpr Field name{3, BaseType::String};
inline constexpr Field scale{6, BaseType::UInt8};
inline constexpr Field offset{7, BaseType::Int8};
inline constexpr Field nativeMessage{14, BaseType::UInt16};
inline constexpr Field nativeField{15, BaseType::UInt8};
} // namespace field_description

} // namespace debrief::formats::fit
