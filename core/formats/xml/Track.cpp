#include "formats/xml/Track.h"

#include "formats/Limits.h"
#include "formats/xml/TrackActivity.h"

#include <QCoreApplication>

namespace debrief::formats::xml {

std::optional<QString> TrackVisitor::passedLimit() const
{
    if (sampleCount > maxSamplesPerFile) {
        return QCoreApplication::translate("Xml", "The file holds more than the limit of %L1 samples.")
            .arg(maxSamplesPerFile);
    }
    if (markCount > maxMarksPerFile) {
        return QCoreApplication::translate("Xml", "The file holds more than the limit of %L1 laps and tracks.")
            .arg(maxMarksPerFile);
    }
    return std::nullopt;
}

void PointCollector::startPoint()
{
    m_point.emplace(0);
    m_time.reset();
    m_latitudeDeg.reset();
    m_longitudeDeg.reset();
}

void PointCollector::set(std::size_t channel, std::string_view text)
{
    if (const auto value = numberOf(text); value && m_point) {
        m_point->set(channel, *value);
    }
}

void PointCollector::endPoint(Track& track)
{
    std::optional<Reading> point = std::exchange(m_point, std::nullopt);
    if (!point || !m_time) {
        return;
    }
    point->unixS = m_time->unixS;
    // Zero and zero is what some devices write before their first fix.
    if (m_latitudeDeg && m_longitudeDeg && std::abs(*m_latitudeDeg) <= 90 && std::abs(*m_longitudeDeg) <= 180 &&
        (*m_latitudeDeg != 0 || *m_longitudeDeg != 0)) {
        point->position = {*m_latitudeDeg, *m_longitudeDeg};
    }
    if (track.readings.empty()) {
        track.utcOffsetS = m_time->utcOffsetS;
        track.isByWallClock = m_time->isByWallClock;
    } else if (m_startsSegment) {
        track.breaks.push_back({track.readings.back().unixS, point->unixS});
    }
    m_startsSegment = false;
    track.readings.push_back(*point);
}

Result<FileContents> contentsOfTracks(std::vector<Track> tracks, std::optional<Sport> correctedSport,
                                      std::optional<qint64> brokenLine, const QString& reasonWithout)
{
    if (tracks.size() > maxActivitiesPerFile) {
        return fail(ErrorCode::TooLarge,
                    QCoreApplication::translate("Track", "The file holds more than the limit of %L1 activities.")
                        .arg(maxActivitiesPerFile));
    }
    FileContents contents;
    for (Track& track : tracks) {
        track.correctedSport = correctedSport;
        addActivity(contents, std::move(track));
    }
    contents.warnings.removeDuplicates();
    contents.notes.removeDuplicates();
    if (contents.activities.empty() && contents.skipReason.isEmpty()) {
        contents.skipReason = reasonWithout;
    } else if (!contents.activities.empty() && !std::exchange(contents.skipReason, {}).isEmpty()) {
        contents.warnings << QCoreApplication::translate(
                                 "Track", "A track that is a planned route, or longer than %1 days, was left out.")
                                 .arg(maxActivityDays);
    }
    if (brokenLine && contents.activities.empty()) {
        return fail(ErrorCode::Damaged,
                    QCoreApplication::translate(
                        "Track", "The file is damaged or cut short at line %1, and no training could be saved from it.")
                        .arg(*brokenLine));
    }
    if (brokenLine) {
        contents.activities.back().summary.isIncomplete = true;
        contents.warnings << QCoreApplication::translate(
                                 "Track",
                                 "The file is damaged or cut short at line %1. What comes before has been kept.")
                                 .arg(*brokenLine);
    }
    return contents;
}

} // namespace debrief::formats::xml
