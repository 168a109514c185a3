#include "formats/xml/Gpx.h"

#include "formats/xml/Track.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace debrief::formats::xml {
namespace {

// Garmin's extension, Strava's power, and Cluetrust's extension, which Suunto and COROS write.
constexpr std::array<std::pair<QStringView, std::size_t>, 9> gpxChannels{{
    {u"ele", indexOfChannel(&Samples::altitudeM)},
    {u"hr", indexOfChannel(&Samples::heartRateBpm)},
    {u"heartrate", indexOfChannel(&Samples::heartRateBpm)},
    {u"cad", indexOfChannel(&Samples::cadencePerMin)},
    {u"cadence", indexOfChannel(&Samples::cadencePerMin)},
    {u"atemp", indexOfChannel(&Samples::temperatureC)},
    {u"temp", indexOfChannel(&Samples::temperatureC)},
    {u"power", indexOfChannel(&Samples::powerW)},
    {u"PowerInWatts", indexOfChannel(&Samples::powerW)},
}};

/// Strava's older files give the type as a number.
std::optional<NamedSport> sportOfStravaType(QStringView type)
{
    constexpr std::array<std::pair<int, Sport>, 4> sports{
        {{1, Sport::Cycling}, {4, Sport::Hiking}, {9, Sport::Running}, {10, Sport::Walking}}};
    const auto* found = std::ranges::find(sports, type.toInt(), &std::pair<int, Sport>::first);
    return found == sports.end() ? std::nullopt : std::optional(NamedSport{found->second});
}

/// Apps without a type name their tracks "Morning Run" or "Cycling 3/2/26".
std::optional<NamedSport> sportInTitle(const QString& title)
{
    static const QRegularExpression word(
        QStringLiteral(R"(\b(e-?bike|run|running|ride|cycling|biking|swim|swimming|walk|walking|hike|hiking)\b)"),
        QRegularExpression::CaseInsensitiveOption);
    return sportOfType(word.match(cleanName(title)).captured());
}

class GpxVisitor : public Visitor {
public:
    void open(QStringView name, const QXmlStreamAttributes& attributes) override
    {
        if (name == u"gpx") {
            m_creator = attributes.value("creator").toString();
        } else if (name == u"trk") {
            m_track = {.device = m_creator};
            ++markCount;
        } else if (name == u"trkseg") {
            m_points.startSegment();
        } else if (name == u"trkpt" && m_track) {
            m_points.startPoint();
            m_points.setLatitude(attributes.value("lat"));
            m_points.setLongitude(attributes.value("lon"));
            ++sampleCount;
        }
    }

    void close(QStringView name, QStringView parent, QStringView text) override
    {
        if (!m_track) {
            return;
        }
        if (name == u"trk") {
            m_track->sport = m_track->sport ? m_track->sport : sportInTitle(m_track->name);
            tracks.push_back(*std::exchange(m_track, std::nullopt));
        } else if (name == u"trkpt") {
            m_points.endPoint(*m_track);
        } else if (m_points.isInPoint()) {
            closeInPoint(name, text);
        } else if (name == u"name" && parent == u"trk") {
            m_track->name = text.toString();
        } else if ((name == u"type" && parent == u"trk") || name == u"activity") {
            m_track->sport = sportOfGpxType(text);
        }
    }

    std::vector<Track> tracks;

private:
    [[nodiscard]] std::optional<NamedSport> sportOfGpxType(QStringView type) const
    {
        if (!type.isEmpty() && type.front().isDigit()) {
            return m_creator.contains(u"Strava", Qt::CaseInsensitive) ? sportOfStravaType(type) : std::nullopt;
        }
        return sportOfType(type.toString());
    }

    void closeInPoint(QStringView name, QStringView text)
    {
        if (name == u"time") {
            m_points.setTime(text);
        }
        for (const auto& [element, channel] : gpxChannels) {
            if (name == element) {
                m_points.set(channel, text);
            }
        }
    }

    std::optional<Track> m_track;
    PointCollector m_points;
    QString m_creator;
};

} // namespace

bool isGpx(QByteArrayView bytes)
{
    return opensElement(bytes, u"gpx");
}

Result<FileContents> readGpx(const FoundFile& file, const ReadOptions& options)
{
    GpxVisitor visitor;
    return walk(file, visitor).and_then([&](std::optional<qint64> brokenLine) {
        return contentsOfTracks(
            std::move(visitor.tracks), options.sport, brokenLine,
            QCoreApplication::translate("Track", "The file holds a planned route or places, not recorded training."));
    });
}

} // namespace debrief::formats::xml
