#include "store/FiguresCodec.h"

#include <QDataStream>
#include <QIODevice>

namespace debrief {
namespace {

/// Writes values to a stream or reads them from it, so that one list of fields serves both ways.
class Codec {
public:
    Codec(QDataStream& stream, bool isWriting)
        : m_stream(stream)
        , m_isWriting(isWriting)
    {
        stream.setVersion(QDataStream::Qt_6_4);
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
        m_isWriting ? m_stream << value : m_stream >> value;
    }

    template <typename Value>
    void transfer(std::optional<Value>& value)
    {
        bool isPresent = value.has_value();
        transfer(isPresent);
        if (isPresent) {
            transfer(value ? *value : value.emplace());
        }
    }

    void transfer(Repeats& repeats)
    {
        (*this)(repeats.count, repeats.meanDurationS, repeats.workOutput, repeats.isFromWorkoutSteps);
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

    void transfer(FormLevel& level) { (*this)(level.value, level.lateChange); }

    void transfer(FormFigures& form)
    {
        auto sensor = static_cast<quint8>(form.sensor);
        (*this)(sensor, form.speedMps);
        form.sensor = static_cast<FormSensor>(std::min<std::size_t>(sensor, allOf<FormSensor>().size() - 1));
        for (std::optional<FormLevel>& level : form.levels.values) {
            transfer(level);
        }
    }

    QDataStream& m_stream;
    bool m_isWriting;
};

void transferFigures(Codec codec, Figures& figures)
{
    DeviceThresholds& device = figures.deviceThresholds;
    codec(figures.gradedSpeedMps, figures.normalizedPowerW, figures.swimTimeS, figures.repeats, figures.heartRate,
          figures.peakHeartRateBpm, figures.twentyMinuteHeartRateBpm, figures.heartRateFollowsCadence,
          figures.heartRateDriftPercent, figures.cadenceStabilityPercent, figures.avgGroundContactMs, figures.form,
          device.maxHeartRateBpm, device.restingHeartRateBpm, device.thresholdHeartRateBpm, device.ftpW);
    for (std::optional<double>& best : figures.bestOutput) {
        codec(best);
    }
}

} // namespace

QByteArray encodeFigures(Figures figures)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    transferFigures({stream, true}, figures);
    return bytes;
}

Figures decodeFigures(const QByteArray& bytes)
{
    Figures figures;
    QDataStream stream(bytes);
    transferFigures({stream, false}, figures);
    return stream.status() == QDataStream::Ok && stream.atEnd() ? figures : Figures{};
}

} // namespace debrief
