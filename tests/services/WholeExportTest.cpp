#include "ImportFixture.h"
#include "formats/Limits.h"
#include "formats/RawFit.h"
#include "services/backup/Export.h"
#include "store/Originals.h"
#include "store/Recordings.h"
#include "store/SyncLog.h"
#include "store/WellnessDays.h"
#include "support/Corrections.h"
#include "support/Zip.h"

namespace debrief::test {
namespace {

using testing::HasSubstr;

class WholeExport : public testing::Test, public ImportBench {
protected:
    static QByteArrayList wellnessOriginalsOf(Database& database)
    {
        QByteArrayList files;
        for (const WellnessOriginal& original : loadWellnessOriginals(database)) {
            files << loadOriginal(database, original.hash);
        }
        std::ranges::sort(files);
        return files;
    }

    /// The run, and more blanks than are ever held at once.
    [[nodiscard]] QByteArray largeGpx() const
    {
        const QByteArray filler = "<!--" + QByteArray(bytesPerMebibyte, ' ') + "-->";
        return gpxOf(run).replace("<trk>", filler.repeated(UnpackLimits().heldBytes / bytesPerMebibyte + 1) + "<trk>");
    }

    Activity run = outingAt(0, {{.seconds = 3600}});
};

} // namespace

TEST_F(WholeExport, AFileThatStreamsKeepsItsOriginalAndItsPlace)
{
    const QByteArray large = largeGpx();
    const ImportReport report =
        importBytes(zipOf({{"a.gpx", large}, {"b.fit", fitFileOf(outingAt(1440, {{.seconds = 600}}))}}));
    EXPECT_EQ(report.summary(), "2 added, 0 already known, 0 skipped, 0 failed.");
    const Workout first = workouts().at(0);
    EXPECT_EQ(first.id, 1);
    EXPECT_TRUE(loadOriginal(*database, first.recording.originalHash) == large);

    const auto [start, rest] = openOriginal(*database, first.recording.originalHash);
    EXPECT_LT(start.size(), bytesPerMebibyte);
    EXPECT_EQ(readFoundFile({.bytes = start, .rest = rest}).value().activities.at(0).summary.distanceM,
              first.recording.summary.distanceM);

    const QTemporaryDir exported;
    ASSERT_TRUE(exportTo(*database, exported.path(), {}));
    EXPECT_EQ(importFrom(exported.path()).known, 2);
    EXPECT_EQ(recordingsOfWorkout(*database, first.id).size(), 1);
}

TEST_F(WholeExport, AStreamThatIsCutInItsArchiveStoresNothing)
{
    const QByteArray packed = gzipOf(largeGpx());
    EXPECT_THAT(importBytes(packed.chopped(100)).failed.at(0).message.toStdString(), HasSubstr("cut short"));
    EXPECT_TRUE(workouts().empty());
}

TEST_F(WholeExport, GarminsRecoveryTimeCarriesOverFromTheFileBefore)
{
    const auto entry = [](const char* day, const char* context, int minutes) {
        return QString(R"([{"calendarDate": "%1", "inputContext": "%2", "recoveryTime": %3}])")
            .arg(day, context)
            .arg(minutes)
            .toUtf8();
    };
    const std::vector<ZipEntry> files{
        {"Metrics/TrainingReadinessDTO_20260303.json", entry("2026-03-03", "AFTER_WAKEUP_RESET", 1440)},
        {"Metrics/TrainingReadinessDTO_20260302.json", entry("2026-03-02", "AFTER_POST_EXERCISE_RESET", 2160)},
        {"Metrics/TrainingReadinessDTO_20260201.json", entry("2026-02-01", "AFTER_POST_EXERCISE_RESET", 4320)}};
    for (const ZipEntry& file : files) {
        put(file.name, file.bytes);
    }
    importFrom(inbox());
    ImportBench zipped;
    zipped.importBytes(zipOf(files));
    for (Database* each : {database.get(), zipped.database.get()}) {
        EXPECT_EQ(loadWellness(*each, OriginSet::all()).back()[WellnessField::RecoveryTimeHours], 36);
    }
}

TEST_F(WholeExport, WellnessOriginalsGoThroughAnExportAndOverruleNothing)
{
    const QByteArrayList tables{"date,hrv_ms\n2026-04-03,50\n", "date,hrv_ms\n3/4/2026,60\n"};
    options.dateOrder = DateOrder::DayFirst;
    for (const QByteArray& table : tables) {
        importBytes(table);
    }
    EXPECT_EQ(wellnessOriginalsOf(*database), tables);
    const QDir exported(inbox() + "-export");
    ASSERT_TRUE(exportTo(*database, exported.path(), {}));

    ImportBench fresh;
    fresh.importFrom(exported.filePath("wellness.csv"));
    for (const QFileInfo& original : QDir(exported.filePath("originals")).entryInfoList(QDir::Files)) {
        EXPECT_TRUE(fresh.importFrom(original.filePath()).questions.empty());
        EXPECT_TRUE(fresh.logbook().wellness == logbook().wellness);
    }
    EXPECT_EQ(wellnessOriginalsOf(*fresh.database), tables);
}

TEST_F(WholeExport, DeletingAServicesDataLeavesNoCopyOfItAndTheAthletesFilesWhole)
{
    const QByteArray own = "date,hrv_ms\n2026-04-03,50\n";
    importBytes(own);
    importBytes("date,origin,hrv_ms\n2026-04-04,oura_api,61\n2026-04-04,garmin,62\n");
    for (const Service service : allOf<Service>()) {
        deleteServiceData(*database, service);
    }
    EXPECT_EQ(loadWellness(*database, OriginSet::all()).size(), 1);
    EXPECT_EQ(wellnessOriginalsOf(*database), QByteArrayList{own});
}

TEST_F(WholeExport, AFileReadWhileBeingCopiedGivesWayToTheWholeAndKeepsItsEdits)
{
    for (const QByteArray& whole : {RawFit().records(0, 3600).session(0, 3600).file(), tcxOf(run), gpxOf(run)}) {
        for (const int percent : {5, 30, 97}) {
            const QByteArray part = whole.first(whole.size() * percent / 100);
            ImportBench bench;
            ASSERT_EQ(bench.importBytes(part).added, 1);
            ASSERT_TRUE(editWorkout(*bench.database, 1, {.note = "Windy"}));
            bench.importBytes(whole);
            ImportBench reversed;
            reversed.importBytes(whole);
            reversed.importBytes(part);
            for (const std::vector<Workout>& all : {bench.workouts(), reversed.workouts()}) {
                ASSERT_EQ(all.size(), 1) << percent;
                EXPECT_EQ(all[0].recording.originalHash, hashOfOriginal(whole));
            }
            EXPECT_EQ(bench.workouts()[0].edits.note, "Windy");
        }
    }
}

TEST_F(WholeExport, EveryFormatsPositionsReachTheTimeline)
{
    constexpr std::int64_t semicirclesPerEighth = std::int64_t{1} << 29;
    RawFit fit;
    for (int second = 0; second < 600; second += 60) {
        fit.message(20, {u32(253, rawStart + second),
                         {0, 0x85, littleEndian(semicirclesPerEighth + std::int64_t{322} * second, 4)},
                         {1, 0x85, littleEndian(-semicirclesPerEighth, 4)}});
    }
    importBytes(fit.file());
    importBytes(gpxOf(run).replace("lon='-35'", "lon='-45'").replace("lat='47", "lat='45"));
    importBytes(tcxOf(outingAt(1440, {{.seconds = 600}}))
                    .replace("</Time>",
                             "</Time><LatitudeDegrees>45</LatitudeDegrees><LongitudeDegrees>-45</LongitudeDegrees>"));
    ASSERT_EQ(workouts().size(), 3);
    for (const Workout& workout : workouts()) {
        const std::vector<RoutePoint> route =
            openWorkout(*database, workout.id, OriginSet::all()).value().timeline.route;
        ASSERT_GE(route.size(), 10);
        EXPECT_EQ(std::tie(route[0].elapsedS, route[0].latitudeDeg, route[0].longitudeDeg), std::tuple(0, 45, -45));
        EXPECT_EQ(route[1].elapsedS, 60);
    }
}

TEST_F(WholeExport, ASpreadsheetOrATableInAnotherEncodingGetsOneLineOfAdvice)
{
    const QByteArray workbook = zipOf({{"[Content_Types].xml", "<Types/>"}, {"xl/workbook.xml", "<workbook/>"}});
    for (const QString& path :
         {put("runs.xlsx", workbook), put("sleep.csv", "\x93\xFA\x95\x74,\x90\x87\x96\xB0\n1,2\n")}) {
        const ImportReport report = importFrom(path);
        ASSERT_EQ(report.failed.size() + report.skipped.size(), 1);
        EXPECT_THAT(report.failed.at(0).message.toStdString(), HasSubstr("Save it as “CSV UTF-8”"));
    }
    EXPECT_EQ(importFrom(inbox()).skipped.size(), 2);
}

} // namespace debrief::test
