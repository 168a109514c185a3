#include "store/EarlierFigures.h"

#include "store/FiguresCodec.h"

#include <QDataStream>

namespace debrief {
namespace {

/// The layout of analysis version 2: big-endian numbers, with a byte before each that may be absent.
class SecondLayoutReader {
public:
    explicit SecondLayoutReader(const QByteArray& bytes)
        : m_stream(bytes)
    {
    }

    Figures read()
    {
        constexpr int repeatsBytes = 21;
        constexpr int bestEffortCount = 5;

        Figures figures;
        number(); // The graded speed.
        figures.normalizedPowerW = number();
        figures.swimTimeS = number();
        m_stream.skipRawData(take<bool>() ? repeatsBytes : 0);
        figures.heartRate.lowestBpm = take<qint32>();
        figures.heartRate.seconds.resize(take<quint8>());
        for (std::uint32_t& seconds : figures.heartRate.seconds) {
            seconds = take<quint32>();
        }
        figures.peakHeartRateBpm = number();
        figures.twentyMinuteHeartRateBpm = number();
        figures.heartRateFollowsCadence = take<bool>();
        figures.heartRateDriftPercent = number();
        figures.cadenceStabilityPercent = number();
        figures.avgGroundContactMs = number();
        figures.gait = take<bool>() ? std::optional(gait()) : std::nullopt;
        figures.deviceThresholds = {number(), number(), number(), number()};
        for (int i = 0; i < bestEffortCount; ++i) {
            number();
        }
        return m_stream.status() == QDataStream::Ok && m_stream.atEnd() ? std::move(figures) : Figures{};
    }

private:
    template <typename Value>
    Value take()
    {
        Value value{};
        m_stream >> value;
        return value;
    }

    std::optional<double> number() { return take<bool>() ? std::optional(take<double>()) : std::nullopt; }

    GaitFigures gait()
    {
        const auto sensor = std::min(static_cast<GaitSensor>(take<quint8>()), GaitSensor::Torso);
        GaitFigures figures{.sensor = sensor, .speedMps = take<double>()};
        for (std::optional<GaitLevel>& level : figures.levels.values) {
            if (const auto value = number()) {
                const auto percent = number();
                level = {*value, percent ? std::optional(LateChange{*percent, take<double>()}) : std::nullopt};
            }
        }
        return figures;
    }

    QDataStream m_stream;
};

} // namespace

Figures decodeFiguresOfVersion(int version, const QByteArray& bytes)
{
    constexpr int lastVersionOfSecondLayout = 2;
    return version > 0 && version <= lastVersionOfSecondLayout ? SecondLayoutReader(bytes).read()
                                                               : decodeFigures(bytes).value_or(Figures{});
}

} // namespace debrief
