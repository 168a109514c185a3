#include "store/FiguresCodec.h"

#include <QtEndian>

#include <bit>
#include <utility>

namespace debrief {
namespace {

class ByteWriter {
public:
    template <typename Bits>
    void transfer(Bits& bits)
    {
        const auto bytes = std::bit_cast<std::array<char, sizeof(Bits)>>(qToBigEndian(bits));
        m_written.append(bytes.data(), bytes.size());
    }

    [[nodiscard]] static bool mayHold(std::size_t /*count*/) { return true; }
    [[nodiscard]] const QByteArray& written() const { return m_written; }

private:
    QByteArray m_written;
};

class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes)
        : m_bytes(bytes)
    {
    }

    template <typename Bits>
    void transfer(Bits& bits)
    {
        if (mayHold(sizeof(Bits))) {
            bits = qFromBigEndian<Bits>(m_bytes.data() + m_position);
            m_position += sizeof(Bits);
        }
    }

    /// Whether so many bytes are left. If not, the bytes are too short for good.
    [[nodiscard]] bool mayHold(std::size_t count)
    {
        if (count > static_cast<std::size_t>(m_bytes.size()) - m_position) {
            m_wasShort = true;
            return false;
        }
        return true;
    }

    [[nodiscard]] bool hasReadExactly() const { return !m_wasShort && std::cmp_equal(m_position, m_bytes.size()); }

private:
    QByteArrayView m_bytes;
    std::size_t m_position = 0;
    bool m_wasShort = false;
};

/// Writes values as big-endian bytes or reads them, so that one list of fields serves both ways. QDataStream is too
/// slow for a long history.
template <typename Bytes>
class Codec {
public:
    explicit Codec(Bytes& bytes)
        : m_bytes(bytes)
    {
    }

    template <typename... Values>
    void operator()(Values&... values)
    {
        (transfer(values), ...);
    }

private:
    template <typename Value>
        requires std::is_arithmetic_v<Value>
    void transfer(Value& value)
    {
        auto bits = std::bit_cast<typename QIntegerForSizeof<Value>::Unsigned>(value);
        m_bytes.transfer(bits);
        if constexpr (std::is_floating_point_v<Value>) {
            value = std::bit_cast<Value>(bits);
        } else {
            value = static_cast<Value>(bits);
        }
    }

    template <typename Value>
    void transfer(std::optional<Value>& value)
    {
        bool isPresent = value.has_value();
        transfer(isPresent);
        if (isPresent) {
            transfer(value ? *value : value.emplace());
        } else {
            value.reset();
        }
    }

    template <typename Value>
    void transfer(std::vector<Value>& values)
    {
        auto count = static_cast<quint32>(values.size());
        transfer(count);
        if (!m_bytes.mayHold(count)) {
            return;
        }
        values.resize(count);
        for (Value& value : values) {
            transfer(value);
        }
    }

    template <typename Enum>
    void transferUpTo(Enum& value, Enum last)
    {
        auto number = static_cast<quint8>(value);
        transfer(number);
        value = static_cast<Enum>(std::min(number, static_cast<quint8>(last)));
    }

    void transfer(Segment& segment)
    {
        (*this)(segment.startS, segment.durationS, segment.distanceM, segment.output, segment.heartRateBpm,
                segment.isMarked);
        transferUpTo(segment.role, LapRole::CoolDown);
        transferUpTo(segment.movement, Movement::Standing);
    }

    void transfer(BestEffort& effort)
    {
        (*this)(effort.startS, effort.durationS, effort.distanceM, effort.output, effort.heartRateBpm);
    }

    void transfer(Split& split) { (*this)(split.endS, split.gradeFactor); }

    void transfer(CurvePoint& point) { (*this)(point.durationS, point.output); }

    void transfer(RoutePoint& point) { (*this)(point.elapsedS, point.latitudeDeg, point.longitudeDeg); }

    void transfer(Repairs& repairs)
    {
        (*this)(repairs.gpsJumpCount, repairs.signalGapS, repairs.vehicleS, repairs.vehicleM, repairs.wanderM,
                repairs.repeatedS, repairs.clockShiftS, repairs.isSportGuessed, repairs.excessDistanceM,
                repairs.excessTimerS);
    }

    void transfer(HeartRateHistogram& histogram)
    {
        auto binCount = static_cast<quint8>(histogram.seconds.size());
        (*this)(histogram.lowestBpm, binCount);
        histogram.seconds.resize(binCount);
        for (std::uint32_t& seconds : histogram.seconds) {
            transfer(seconds);
        }
    }

    void transfer(LateChange& change) { (*this)(change.percent, change.errorPercent); }

    void transfer(GaitLevel& level) { (*this)(level.value, level.lateChange); }

    void transfer(GaitFigures& gait)
    {
        transferUpTo(gait.sensor, allOf<GaitSensor>().back());
        transfer(gait.speedMps);
        for (std::optional<GaitLevel>& level : gait.levels.values) {
            transfer(level);
        }
    }

    Bytes& m_bytes;
};

void transferFigures(auto& bytes, Figures& figures)
{
    Codec codec(bytes);
    DeviceThresholds& device = figures.deviceThresholds;
    codec(figures.normalizedPowerW, figures.swimTimeS, figures.segments, figures.bestEfforts, figures.fastestRuns,
          figures.splits, figures.heartRate, figures.peakHeartRateBpm, figures.twentyMinuteHeartRateBpm,
          figures.heartRateFollowsCadence, figures.heartRateDriftPercent, figures.cadenceStabilityPercent,
          figures.avgGroundContactMs, figures.gait, device.maxHeartRateBpm, device.restingHeartRateBpm,
          device.thresholdHeartRateBpm, device.ftpW, figures.isMotorAssisted, figures.repairs, figures.rating.effort,
          figures.rating.feel, figures.curve, figures.routeShape);
}

void transferMeasurement(auto& bytes, ActivitySummary& summary, Figures& figures)
{
    Codec codec(bytes);
    codec(summary.startUnixS, summary.timerS, summary.elapsedS, summary.distanceM, summary.ascentM,
          summary.avgHeartRateBpm, summary.maxHeartRateBpm, summary.avgPowerW, summary.avgCadencePerMin,
          summary.aerobicEffect, summary.anaerobicEffect);
    transferFigures(bytes, figures);
}

} // namespace

QByteArray encodeMeasurement(Recording recording)
{
    ByteWriter writer;
    transferMeasurement(writer, recording.summary, recording.figures);
    return writer.written();
}

std::optional<Recording> decodeMeasurement(Recording recording, const QByteArray& bytes)
{
    ByteReader reader(bytes);
    transferMeasurement(reader, recording.summary, recording.figures);
    return reader.hasReadExactly() ? std::optional(std::move(recording)) : std::nullopt;
}

QByteArray encodeFigures(Figures figures)
{
    ByteWriter writer;
    transferFigures(writer, figures);
    return writer.written();
}

std::optional<Figures> decodeFigures(QByteArrayView bytes)
{
    Figures figures;
    ByteReader reader(bytes);
    transferFigures(reader, figures);
    return reader.hasReadExactly() ? std::optional(std::move(figures)) : std::nullopt;
}

} // namespace debrief
