#include "formats/xml/GpxCourse.h"

#include "formats/Plausible.h"
#include "formats/clean/Place.h"
#include "formats/xml/Gpx.h"
#include "formats/xml/Track.h"

#include <QCoreApplication>

namespace debrief::formats::xml {
namespace {

/// Start and finish, or the ends of two tracks, that are this close are one place.
constexpr double sameSpotM = 200;

/// Measures one kind of line, point by point.
struct CourseLine {
    void add(const clean::Place& place, std::optional<double> altitudeM)
    {
        const double stepM = last ? clean::metresBetween(*last, place) : 0;
        isBroken = isBroken || (startsPart && stepM > sameSpotM);
        startsPart = false;
        first = first.value_or(place);
        last = place;
        terrain.lengthM += stepM;
        terrain.isLoop = clean::metresBetween(*first, place) <= sameSpotM;
        if (altitudeM && (terrain.points.empty() || terrain.points.back().distanceM < terrain.lengthM)) {
            terrain.points.push_back({terrain.lengthM, *altitudeM});
        }
    }

    Terrain terrain;
    std::optional<clean::Place> first;
    std::optional<clean::Place> last;
    bool startsPart = false;
    bool isBroken = false;
};

class CourseVisitor : public TrackVisitor {
public:
    void open(std::string_view name, std::string_view /*parent*/, Attributes attributes) override
    {
        if (name == "trk" || name == "rte") {
            lineOf(name).startsPart = true;
        } else if (isPoint(name)) {
            const auto latitudeDeg = plausible::within({-90, 90}, numberOf(attributes["lat"]));
            const auto longitudeDeg = plausible::within({-180, 180}, numberOf(attributes["lon"]));
            // Zero and zero stands for no fix.
            const bool isPlaced = latitudeDeg && longitudeDeg && (latitudeDeg != 0 || longitudeDeg != 0);
            m_place = isPlaced ? std::optional(clean::placeOf({*latitudeDeg, *longitudeDeg})) : std::nullopt;
            m_altitudeM.reset();
            ++sampleCount;
        }
    }

    void close(std::string_view name, std::string_view parent, std::string_view text) override
    {
        if (name == "ele" && isPoint(parent)) {
            m_altitudeM = plausible::within(plausible::altitudeM, numberOf(text));
        } else if (isPoint(name) && m_place) {
            lineOf(name).add(*m_place, m_altitudeM);
        }
    }

    [[nodiscard]] const CourseLine& line() const { return m_track.first ? m_track : m_route; }

private:
    [[nodiscard]] static bool isPoint(std::string_view name) { return name == "trkpt" || name == "rtept"; }
    [[nodiscard]] CourseLine& lineOf(std::string_view name) { return name.starts_with("trk") ? m_track : m_route; }

    CourseLine m_track;
    CourseLine m_route;
    std::optional<clean::Place> m_place;
    std::optional<double> m_altitudeM;
};

} // namespace

Result<Terrain> readGpxCourse(const FoundFile& file)
{
    if (!file.bytes) {
        return fail(file.bytes.error());
    }
    if (!isGpx(*file.bytes)) {
        return fail(ErrorCode::Unsupported, QCoreApplication::translate("Course", "A course must be one GPX file."));
    }
    CourseVisitor visitor;
    return walk(file, visitor).and_then([&](std::optional<qint64> brokenLine) -> Result<Terrain> {
        if (brokenLine) {
            return fail(ErrorCode::Damaged,
                        QCoreApplication::translate("Course", "The course's file is damaged or cut short at line %1.")
                            .arg(*brokenLine));
        }
        if (visitor.line().terrain.lengthM <= 0) {
            return fail(ErrorCode::Unsupported,
                        QCoreApplication::translate("Course", "The file holds no track or route."));
        }
        if (visitor.line().isBroken) {
            return fail(ErrorCode::Unsupported,
                        QCoreApplication::translate(
                            "Course", "The file holds several tracks that do not join. Save your course alone."));
        }
        return visitor.line().terrain;
    });
}

} // namespace debrief::formats::xml
