// Apple Health's export, and the files that it is split into.

#include "formats/apple/HealthExport.h"
#include "fuzz/Files.h"
#include "fuzz/Target.h"
#include "support/HealthExport.h"

namespace debrief::fuzz {
namespace {

/// What follows it in an input is every route.
constexpr QByteArrayView healthRouteMark("<gpx");

/// Nothing unless it is an export.
QByteArrayList partsOfHealthExport(const QByteArray& input)
{
    const qsizetype routeAt = input.contains(healthRouteMark) ? input.indexOf(healthRouteMark) : input.size();
    FoundFile file{.name = "export.xml", .bytes = input.first(routeAt)};
    file.visitSiblings = [&](const SiblingSearch& search, const FileVisitor& visit) {
        for (const QString name : {"a.gpx", "b.gpx"}) {
            if (search.isWanted(name)) {
                visit({search.subfolder + name, input.sliced(routeAt)});
            }
        }
    };
    QByteArrayList parts;
    if (formats::apple::isHealthExport(*file.bytes)) {
        const auto split =
            formats::apple::splitHealthExport(file, {}, [&](const FoundFile& part) { parts << part.bytes.value(); });
        require(split ? split->isEmpty == parts.isEmpty() : !split.error().message.isEmpty(), "parts, or a reason");
    }
    return parts;
}

QByteArrayList healthSeeds()
{
    using namespace test;
    const QString details =
        healthDistance(0.1, "mi") + healthEvent("Pause", 12) + healthEvent("Resume", 18) +
        healthRouteLink("/workout-routes/a.gpx") +
        R"(<MetadataEntry key="HKTimeZone" value="Asia/Tokyo"/><MetadataEntry key="HKElevationAscended" value="41 cm"/>
<WorkoutStatistics type="HKQuantityTypeIdentifierStepCount" sum="70"/>)";
    const QByteArray run = healthExportOf(healthPulse(0, 30, 150, 10) + healthRecord("RunningPower", "W", 5, 250) +
                                          healthWorkout("Running", 0, 30, 0.4, details)) +
                           R"(<gpx><trk><trkseg><trkpt lat="47" lon="8"><time>2026-06-02T16:00:01Z</time></trkpt>
<trkpt lat="47.0002" lon="8"><ele>405</ele><time>2026-06-02T16:00:08Z</time></trkpt>
<trkpt lat="47.0006" lon="8"><ele>406</ele><time>2026-06-02T16:00:25Z</time></trkpt></trkseg></trk></gpx>)";
    const QByteArray night = healthExportOf(
        healthSleep("AsleepCore", 5, 9) + healthSleep("Awake", 9, 9.5) + healthSleep("AsleepDeep", 9.5, 12) +
        healthSleep("Asleep", 5, 13, "App") + healthRecord("HeartRateVariabilitySDNN", "ms", 30'000, 44) +
        healthRecord("RestingHeartRate", "count/min", 60'000, 52) + healthWorkout("Swimming", 0, 1800, 25));
    return QByteArrayList{run, night} + partsOfHealthExport(run);
}

void checkHealthExport(const QByteArray& input)
{
    std::ignore = checkFile(input);
    for (const QByteArray& part : partsOfHealthExport(input)) {
        const Result<FileContents> contents = checkFile(part);
        require(contents && contents->skipReason.isEmpty(), "a part that reads on its own");
    }
}

} // namespace

Target healthTarget()
{
    return {healthSeeds, checkHealthExport};
}

} // namespace debrief::fuzz
