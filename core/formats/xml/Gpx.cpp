#include "formats/xml/Gpx.h"

#include "formats/xml/Track.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace debrief::formats::xml {
namespace {

// Garmin's extension, Strava's power, and Cluetrust's extension, which Suunto and COROS write.
constexpr std::array<std::pair<std::string_view, std::size_t>, 9> gpxChannels{{
    {"ele", indexOfChannel(&Samples::altitudeM)},
    {"hr", indexOfChannel(&Samples::heartRateBpm)},
    {"heartrate", indexOfChannel(&Samples::heartRateBpm)},
    {"cad", indexOfChannel(&Samples::cadencePerMin)},
    {"cadence", indexOfChannel(&Samples::cadencePerMin)},
    {"atemp", indexOfChannel(&Samples::temperatureC)},
    {"temp", indexOfChannel(&Samples::temperatureC)},
    {"power", indexOfChannel(&Samples::powerW)},
    {"PowerInWatts", indexOfChannel(&Samples::powerW)},
}};

/// Strava's older files give the type as a number.
std::optional<NamedSport> sportOfStravaType(std::string_view type)
{
    constexpr std::array<std::pair<int, Sport>, 4> sports{
        {{1, Sport::Cycling}, {4, Sport::Hiking}, {9, Sport::Running}, {10, Sport::Walking}}};
    const auto found = std::ranges::find(sports, stringOf(type).toInt(), &std::pair<int, Sport>::first);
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

class GpxVisitor : public TrackVisitor {
public:
    void open(std::string_view name, std::string_view /*parent*/, Attributes attributes) override
    {
        if (name == "gpx") {
            m_creator = stringOf(attributes["creator"]);
        } else if (name == "trk") {
            m_track = {.device = m_creator};
            ++markCount;
        } else if (name == "trkseg") {
            m_points.startSegment();
        } else if (name == "trkpt" && m_track) {
            m_points.startPoint();
            m_points.setLatitude(attributes["lat"]);
            m_points.setLongitude(attributes["lon"]);
            ++sampleCount;
        }
    }

    void close(std::string_view name, std::string_view parent, std::string_view text) override
    {
        if (!m_track) {
            return;
        }
        if (name == "trk") {
            m_track->sport = m_track->sport ? m_track->sport : sportInTitle(m_track->name);
            tracks.push_back(*std::exchange(m_track, std::nullopt));
        } else if (name == "trkpt") {
            m_points.endPoint(*m_track);
        } else if (m_points.isInPoint()) {
            closeInPoint(name, text);
        } else if (name == "name" && parent == "trk") {
            m_track->name = stringOf(text);
        } else if ((name == "type" && parent == "trk") || name == "activity") {
            m_track->sport = sportOfGpxType(text);
        }
    }

private:
    [[nodiscard]] std::optional<NamedSport> sportOfGpxType(std::string_view type) const
    {
        if (!type.empty() && type.front() >= '0' && type.front() <= '9') {
            return m_creator.contains(u"Strava", Qt::CaseInsensitive) ? sportOfStravaType(type) : std::nullopt;
        }
        return sportOfType(stringOf(type));
    }

    void closeInPoint(std::string_view name, std::string_view text)
    {
        if (name == "time") {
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

Result<Route> readRoute(const QByteArray& gpx)
{
    GpxVisitor visitor;
    return walk({.bytes = gpx}, visitor).map([&](std::optional<qint64> brokenLine) {
        Route route{.isBroken = brokenLine.has_value()};
        for (const Track& track : visitor.tracks) {
            route.readings.insert(route.readings.end(), track.readings.begin(), track.readings.end());
        }
        return route;
    });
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
