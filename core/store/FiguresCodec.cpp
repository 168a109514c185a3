#include "store/FiguresCodec.h"

#include <QtEndian>

#include <bit>

namespace debrief {
namespace {

/// Writes values as big-endian bytes or reads them, so that one list of fields serves both ways. QDataStream is too
/// slow for a long history.
class Codec {
public:
    Codec() = default;
    explicit Codec(QByteArrayView bytes)
        : m_unread(bytes)
    {
    }

    [[nodiscard]] const QByteArray& written() const { return m_written; }
    [[nodiscard]] bool hasReadExactly() const { return !m_wasShort && m_unread->isEmpty(); }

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
        using Bits = typename QIntegerForSizeof<Value>::Unsigned;
        if (!m_unread) {
            const auto bytes = std::bit_cast<std::array<char, sizeof(Bits)>>(qToBigEndian(std::bit_cast<Bits>(value)));
            m_written.append(bytes.data(), bytes.size());
        } else if (m_unread->size() < qsizetype{sizeof(Bits)}) {
            m_wasShort = true;
        } else {
            const auto bits = qFromBigEndian<Bits>(m_unread->data());
            if constexpr (std::is_floating_point_v<Value>) {
                value = std::bit_cast<Value>(bits);
            } else {
                value = static_cast<Value>(bits);
            }
            m_unread = m_unread->sliced(sizeof(Bits));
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
        if (m_unread && count > m_unread->size()) {
            m_wasShort = true;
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

    QByteArray m_written;
    std::optional<QByteArrayView> m_unread; ///< Absent while writing.
    bool m_wasShort = false;
};

void transferFigures(Codec& codec, Figures& figures)
{
    DeviceThresholds& device = figures.deviceThresholds;
    codec(figures.normalizedPowerW, figures.swimTimeS, figures.segments, figures.bestEfforts, figures.fastestRuns,
          figures.splits, figures.heartRate, figures.peakHeartRateBpm, figures.twentyMinuteHeartRateBpm,
          figures.heartRateFollowsCadence, figures.heartRateDriftPercent, figures.cadenceStabilityPercent,
          figures.avgGroundContactMs, figures.gait, device.maxHeartRateBpm, device.restingHeartRateBpm,
          device.thresholdHeartRateBpm, device.ftpW, figures.isMotorAssisted, figures.repairs, figures.rating.effort,
          figures.rating.feel, figures.curve, figures.routeShape);
}

void transferMeasurement(Codec& codec, ActivitySummary& summary, Figures& figures)
{
    codec(summary.startUnixS, summary.timerS, summary.elapsedS, summary.distanceM, summary.ascentM,
          summary.avgHeartRateBpm, summary.maxHeartRateBpm, summary.avgPowerW, summary.avgCadencePerMin,
          summary.aerobicEffect, summary.anaerobicEffect);
    transferFigures(codec, figures);
}

} // namespace

QByteArray encodeMeasurement(Recording recording)
{
    Codec codec;
    transferMeasurement(codec, recording.summary, recording.figures);
    return codec.written();
}

std::optional<Recording> decodeMeasurement(Recording recording, const QByteArray& bytes)
{
    Codec codec(bytes);
    transferMeasurement(codec, recording.summary, recording.figures);
    return codec.hasReadExactly() ? std::optional(std::move(recording)) : std::nullopt;
}

QByteArray encodeFigures(Figures figures)
{
    Codec codec;
    transferFigures(codec, figures);
    return codec.written();
}

std::optional<Figures> decodeFigures(const QByteArray& bytes)
{
    Figures figures;
    Codec codec(bytes);
    transferFigures(codec, figures);
    return codec.hasReadExactly() ? std::optional(std::move(figures)) : std::nullopt;
}

} // namespace debrief
