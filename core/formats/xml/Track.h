#pragma once

#include "formats/Formats.h"
#include "formats/Reading.h"
#include "formats/SportWords.h"
#include "formats/xml/Xml.h"
#include "formats/xml/XmlValues.h"

namespace debrief::formats::xml {

struct TrackLap {
    std::optional<double> startUnixS;
    Lap stated; ///< Without its start and its elapsed time.
};

/// What a TCX activity or a GPX track states, unchecked.
struct Track {
    std::optional<NamedSport> sport;
    QString name;
    QString device;
    std::optional<double> datedUnixS; ///< The start, stated apart from the device's clock.
    std::optional<int> utcOffsetS;
    std::optional<Sport> correctedSport;
    bool isByWallClock = false;
    bool isMultisportLeg = false;
    std::vector<Reading> readings;
    std::vector<Pause> breaks; ///< Between segments, in Unix time.
    std::vector<TrackLap> laps;
};

/// What the readers of TCX and GPX share.
class TrackVisitor : public Visitor {
public:
    [[nodiscard]] std::optional<QString> passedLimit() const override;

    std::vector<Track> tracks;
    /// Samples, and laps or tracks, so far.
    std::size_t sampleCount = 0;
    std::size_t markCount = 0;
};

/// Gathers the values of one point after another, which may come before their time.
class PointCollector {
public:
    void startSegment() { m_startsSegment = true; }
    void startPoint();
    [[nodiscard]] bool isInPoint() const { return m_point.has_value(); }

    void setTime(std::string_view text) { m_time = instantOf(text); }
    void setLatitude(std::string_view text) { m_latitudeDeg = numberOf(text); }
    void setLongitude(std::string_view text) { m_longitudeDeg = numberOf(text); }
    void set(std::size_t channel, std::string_view text);

    /// A point without a time is dropped.
    void endPoint(Track& track);

private:
    std::optional<Reading> m_point;
    std::optional<Instant> m_time;
    std::optional<double> m_latitudeDeg;
    std::optional<double> m_longitudeDeg;
    bool m_startsSegment = false;
};

/// The tracks that are recorded training. `reasonWithout` is the skip reason where there are none.
[[nodiscard]] Result<FileContents> contentsOfTracks(std::vector<Track> tracks, std::optional<Sport> correctedSport,
                                                    std::optional<qint64> brokenLine, const QString& reasonWithout);

} // namespace debrief::formats::xml
