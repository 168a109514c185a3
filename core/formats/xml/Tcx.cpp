#include "formats/xml/Tcx.h"

#include "formats/Plausible.h"
#include "formats/xml/Track.h"

#include <QCoreApplication>

namespace debrief::formats::xml {
namespace {

constexpr std::array<std::pair<QStringView, std::size_t>, 7> tcxChannels{{
    {u"DistanceMeters", indexOfChannel(&Samples::distanceM)},
    {u"AltitudeMeters", indexOfChannel(&Samples::altitudeM)},
    {u"Value", indexOfChannel(&Samples::heartRateBpm)},
    {u"Speed", indexOfChannel(&Samples::speedMps)},
    {u"Cadence", indexOfChannel(&Samples::cadencePerMin)},
    {u"RunCadence", indexOfChannel(&Samples::cadencePerMin)},
    {u"Watts", indexOfChannel(&Samples::powerW)},
}};

std::optional<double> unixSOf(QStringView text)
{
    const auto instant = instantOf(text);
    return instant ? std::optional(instant->unixS) : std::nullopt;
}

class TcxVisitor : public Visitor {
public:
    void open(QStringView name, const QXmlStreamAttributes& attributes) override
    {
        if (name == u"MultiSportSession") {
            m_isInMultisport = true;
        } else if (name == u"Activity" || (name == u"Transition" && m_isInMultisport)) {
            m_track = {.sport =
                           sportOfType(name == u"Activity" ? attributes.value("Sport").toString() : name.toString()),
                       .isMultisportLeg = m_isInMultisport};
            ++markCount;
        } else if (name == u"Course" || name == u"Workout") {
            isPlan = true;
        }
        if (!m_track) {
            return;
        }
        if (name == u"Lap" || name == u"Transition") {
            m_track->laps.push_back({unixSOf(attributes.value("StartTime"))});
            m_isInLap = true;
            m_hasLapTrack = false;
            ++markCount;
        } else if (name == u"Track" && std::exchange(m_hasLapTrack, true)) {
            m_points.startSegment();
        } else if (name == u"Trackpoint") {
            m_points.startPoint();
            ++sampleCount;
        }
    }

    void close(QStringView name, QStringView parent, QStringView text) override
    {
        m_isInMultisport = m_isInMultisport && name != u"MultiSportSession";
        if (!m_track) {
            return;
        }
        if (m_points.isInPoint()) {
            closeInPoint(name, text);
        } else if (name == u"Activity" || name == u"Transition") {
            tracks.push_back(*std::exchange(m_track, std::nullopt));
        } else if (name == u"Lap") {
            m_isInLap = false;
        } else if (name == u"Id" && parent == u"Activity") {
            m_track->datedUnixS = unixSOf(text);
        } else if (name == u"Notes" && parent == u"Activity") {
            m_track->name = text.toString();
        } else if (name == u"Name" && parent == u"Creator") {
            m_track->device = text.toString();
        } else if (m_isInLap && !m_track->laps.empty()) {
            closeInLap(m_track->laps.back().stated, name == u"Value" ? parent : name, text);
        }
    }

    std::vector<Track> tracks;
    bool isPlan = false;

private:
    void closeInPoint(QStringView name, QStringView text)
    {
        if (name == u"Trackpoint") {
            m_points.endPoint(*m_track);
        } else if (name == u"Time") {
            m_points.setTime(text);
        } else if (name == u"LatitudeDegrees") {
            m_points.setLatitude(text);
        } else if (name == u"LongitudeDegrees") {
            m_points.setLongitude(text);
        }
        for (const auto& [element, channel] : tcxChannels) {
            if (name == element) {
                m_points.set(channel, text);
            }
        }
    }

    static void closeInLap(Lap& lap, QStringView name, QStringView text)
    {
        if (text.isEmpty()) {
            return;
        }
        const auto value = numberOf(text);
        if (name == u"TotalTimeSeconds") {
            lap.timerS = value.value_or(0);
        } else if (name == u"DistanceMeters") {
            lap.distanceM = value;
        } else if (name == u"AverageHeartRateBpm") {
            lap.avgHeartRateBpm = plausible::within(plausible::heartRateBpm, value);
        } else if (name == u"MaximumHeartRateBpm") {
            lap.maxHeartRateBpm = plausible::within(plausible::heartRateBpm, value);
        } else if (name == u"Cadence" || name == u"AvgRunCadence") {
            lap.avgCadencePerMin = plausible::positiveWithin(plausible::cadencePerMin, value);
        } else if (name == u"AvgWatts") {
            lap.avgPowerW = plausible::positiveWithin(plausible::powerW, value);
        } else if (name == u"Intensity") {
            lap.role = text == u"Resting" ? LapRole::Rest : LapRole::Active;
        } else if (name == u"TriggerMethod") {
            lap.isAutomatic = text == u"Distance" || text == u"Time" || text == u"Location";
        }
    }

    std::optional<Track> m_track;
    PointCollector m_points;
    bool m_isInMultisport = false;
    bool m_isInLap = false;
    bool m_hasLapTrack = false; ///< A second track within a lap follows a pause.
};

} // namespace

bool isTcx(QByteArrayView bytes)
{
    return opensElement(bytes, u"TrainingCenterDatabase") || opensElement(bytes, u"Activities>");
}

Result<FileContents> readTcx(const FoundFile& file, const ReadOptions& options)
{
    TcxVisitor visitor;
    return walk(file, visitor).and_then([&](std::optional<qint64> brokenLine) {
        return contentsOfTracks(std::move(visitor.tracks), options.sport, brokenLine,
                                visitor.isPlan
                                    ? QCoreApplication::translate(
                                          "Track", "The file is a course or a plan to follow, not recorded training.")
                                    : QCoreApplication::translate("Track", "The file holds no recorded training."));
    });
}

} // namespace debrief::formats::xml
