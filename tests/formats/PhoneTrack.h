#pragma once

#include "Soundness.h"
#include "formats/Reading.h"
#include "support/Reading.h"
#include "support/Recorder.h"
#include "support/XmlFiles.h"

#include <numbers>
#include <random>

namespace debrief::test {

struct PhonePoint {
    double atS = 0;
    double northM = 0;
    double eastM = 0;
    double altitudeM = 0;
};

using PhonePoints = std::vector<PhonePoint>;

/// A point a second on the way north, with errors that drift as a receiver's do. The sizes are standard deviations.
inline PhonePoints phonePoints(const std::vector<Stretch>& stretches, double positionErrorM = 2,
                               double altitudeErrorM = 0)
{
    std::mt19937 dice(7);
    const auto drifted = [&](double errorM, double sizeM, double lastsS) {
        const double kept = std::exp(-1 / lastsS);
        const double even = static_cast<double>(dice()) / std::mt19937::max() - 0.5;
        return errorM * kept + even * sizeM * std::sqrt(12 * (1 - kept * kept));
    };
    const Samples samples = record(stretches).samples;
    PhonePoints points;
    PhonePoint error;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        error = {0, drifted(error.northM, positionErrorM, 60), drifted(error.eastM, positionErrorM, 60),
                 drifted(error.altitudeM, altitudeErrorM, 10)};
        points.push_back({samples.elapsedS[i], samples.distanceM.raw(i) + error.northM, error.eastM,
                          samples.altitudeM.raw(i) + error.altitudeM});
    }
    return points;
}

inline PhonePoints every(int seconds, PhonePoints points)
{
    std::erase_if(points, [&](const PhonePoint& point) { return std::lround(point.atS) % seconds != 0; });
    return points;
}

inline PhonePoints without(double fromS, double toS, PhonePoints points)
{
    std::erase_if(points, [&](const PhonePoint& point) { return point.atS > fromS && point.atS < toS; });
    return points;
}

/// It starts on 2026-05-28 at 20:26:40 UTC.
inline QByteArray phoneGpx(const std::vector<PhonePoints>& segments, const QString& type = "running",
                           formats::Position start = {50.6, 9.4})
{
    constexpr double metresPerDegree = 111'195.08;
    const double metresPerDegreeEast = metresPerDegree * std::cos(start.latitudeDeg * std::numbers::pi / 180);
    QString text = "<gpx creator='Phone'><trk><type>" + type + "</type>";
    for (const PhonePoints& points : segments) {
        text += "<trkseg>";
        for (const PhonePoint& point : points) {
            const double longitudeDeg = std::remainder(start.longitudeDeg + point.eastM / metresPerDegreeEast, 360);
            text += QString("<trkpt lat='%1' lon='%2'><ele>%3</ele><time>%4</time></trkpt>\n")
                        .arg(QString::number(start.latitudeDeg + point.northM / metresPerDegree, 'f', 7),
                             QString::number(longitudeDeg, 'f', 7), QString::number(point.altitudeM, 'f', 1),
                             xmlTime(1'780'000'000 + point.atS));
        }
        text += "</trkseg>";
    }
    return (text + "</trk></gpx>").toUtf8();
}

/// The one activity of a file that reads without a warning.
inline Activity cleaned(const QByteArray& file)
{
    const FileContents contents = contentsOf(file);
    EXPECT_EQ(contents.activities.size(), 1);
    EXPECT_EQ(brokenPromise(contents.activities.at(0)), "");
    return contents.activities.at(0);
}

/// The highest speed from one sample to the next, by the distance.
inline double fastestStepMps(const Samples& samples)
{
    double fastestMps = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        fastestMps = std::max(fastestMps, (samples.distanceM.raw(i) - samples.distanceM.raw(i - 1)) /
                                              (samples.elapsedS[i] - samples.elapsedS[i - 1]));
    }
    return fastestMps;
}

} // namespace debrief::test
