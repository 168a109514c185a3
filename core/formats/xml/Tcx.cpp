#include "formats/xml/Tcx.h"

#include "formats/Plausible.h"
#include "formats/xml/Track.h"

#include <QCoreApplication>

namespace debrief::formats::xml {
namespace {

constexpr std::array<std::pair<std::string_view, std::size_t>, 7> tcxChannels{{
    {"DistanceMeters", indexOfChannel(&Samples::distanceM)},
    {"AltitudeMeters", indexOfChannel(&Samples::altitudeM)},
    {"Value", indexOfChannel(&Samples::heartRateBpm)},
    {"Speed", indexOfChannel(&Samples::speedMps)},
    {"Cadence", indexOfChannel(&Samples::cadencePerMin)},
    {"RunCadence", indexOfChannel(&Samples::cadencePerMin)},
    {"Watts", indexOfChannel(&Samples::powerW)},
}};

std::optional<double> unixSOf(std::string_view text)
{
    const auto instant = instantOf(text);
    return instant ? std::optional(instant->unixS) : std::nullopt;
}

class TcxVisitor : public TrackVisitor {
public:
    void open(std::string_view name, std::string_view /*parent*/, Attributes attributes) override
    {
        if (name == "MultiSportSession") {
            m_isInMultisport = true;
        } else if (name == "Activity" || (name == "Transition" && m_isInMultisport)) {
            m_track = {.sport = sportOfType(name == "Activity" ? stringOf(attributes["Sport"]) : stringOf(name)),
                       .isMultisportLeg = m_isInMultisport};
            ++markCount;
        } else if (name == "Course" || name == "Workout") {
            isPlan = true;
        }
        if (!m_track) {
            return;
        }
        if (name == "Lap" || name == "Transition") {
            m_track->laps.push_back({unixSOf(attributes["StartTime"])});
            m_isInLap = true;
            m_hasLapTrack = false;
            ++markCount;
        } else if (name == "Track" && std::exchange(m_hasLapTrack, true)) {
            m_points.startSegment();
        } else if (name == "Trackpoint") {
            m_points.startPoint();
            ++sampleCount;
        }
    }

    void close(std::string_view name, std::string_view parent, std::string_view text) override
    {
        m_isInMultisport = m_isInMultisport && name != "MultiSportSession";
        if (!m_track) {
            return;
        }
        if (m_points.isInPoint()) {
            closeInPoint(name, text);
        } else if (name == "Activity" || name == "Transition") {
            tracks.push_back(*std::exchange(m_track, std::nullopt));
        } else if (name == "Lap") {
            m_isInLap = false;
        } else if (name == "Id" && parent == "Activity") {
            m_track->datedUnixS = unixSOf(text);
        } else if (name == "Notes" && parent == "Activity") {
            m_track->name = stringOf(text);
        } else if (name == "Name" && parent == "Creator") {
            m_track->device = stringOf(text);
        } else if (m_isInLap && !m_track->laps.empty()) {
            closeInLap(m_track->laps.back().stated, name == "Value" ? parent : name, text);
        }
    }

    bool isPlan = false;

private:
    void closeInPoint(std::string_view name, std::string_view text)
    {
        if (name == "Trackpoint") {
            m_points.endPoint(*m_track);
        } else if (name == "Time") {
            m_points.setTime(text);
        } else if (name == "LatitudeDegrees") {
            m_points.setLatitude(text);
        } else if (name == "LongitudeDegrees") {
            m_points.setLongitude(text);
        }
        for (const auto& [element, channel] : tcxChannels) {
            if (name == element) {
                m_points.set(channel, text);
            }
        }
    }

    static void closeInLap(Lap& lap, std::string_view name, std::string_view text)
    {
        if (text.empty()) {
            return;
        }
        const auto value = numberOf(text);
        if (name == "TotalTimeSeconds") {
            lap.timerS = value.value_or(0);
        } else if (name == "DistanceMeters") {
            lap.distanceM = value;
        } else if (name == "AverageHeartRateBpm") {
            lap.avgHeartRateBpm = plausible::within(plausible::heartRateBpm, value);
        } else if (name == "MaximumHeartRateBpm") {
            lap.maxHeartRateBpm = plausible::within(plausible::heartRateBpm, value);
        } else if (name == "Cadence" || name == "AvgRunCadence") {
            lap.avgCadencePerMin = plausible::positiveWithin(plausible::cadencePerMin, value);
        } else if (name == "AvgWatts") {
            lap.avgPowerW = plausible::positiveWithin(plausible::powerW, value);
        } else if (name == "Intensity") {
            lap.role = text == "Resting" ? LapRole::Rest : LapRole::Active;
        } else if (name == "TriggerMethod") {
            lap.isAutomatic = text == "Distance" || text == "Time" || text == "Location";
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
