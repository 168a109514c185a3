// tests/fixtures has a folder for each schema version: a database, its export, and a listing of what both hold. Never
// change one. After a new migration, run these tests with DEBRIEF_WRITE_FIXTURE=1 to add the next, and read its
// listing.

#include "formats/FileSaver.h"
#include "formats/FileWalker.h"
#include "services/ImportFixture.h"
#include "services/SyncFixture.h"
#include "services/athlete/Edits.h"
#include "services/backup/Export.h"
#include "store/AdvisedDays.h"
#include "store/CopyAndVerify.h"
#include "store/Migrations.h"
#include "store/Query.h"
#include "store/SeenFiles.h"
#include "store/SyncLog.h"
#include "store/WeatherDays.h"
#include "store/WellnessDays.h"
#include "store/Wordings.h"
#include "support/Corrections.h"
#include "support/FakeIntervals.h"
#include "support/ServiceExports.h"
#include "support/Zip.h"

#include <QTextStream>

namespace debrief::test {
namespace {

constexpr QLatin1String fixturesFolder(DEBRIEF_FIXTURES_DIR);

FileStamp watchFile()
{
    return {"/media/GARMIN/Activity/run.fit", 1234, 1'780'351'200'000};
}

/// A gzip's are those inside it.
QByteArray plainBytesOf(const QString& path)
{
    QByteArray bytes;
    unpackFile(path, {}, [&](const FoundFile& file) { bytes = file.bytes.value(); });
    return bytes;
}

void listWorkouts(QTextStream& out, Database& database, const Logbook& logbook)
{
    for (const Entry& entry : logbook.entries) {
        const ActivitySummary& summary = entry.summary();
        const WorkoutDetail detail = openWorkout(database, entry.workout.id, OriginSet::all()).value();
        out << isoTime(entry.start) << ' ' << keyOf(summary.sport) << " \"" << summary.name << "\" " << summary.timerS
            << " s " << summary.distanceM.value_or(0) << " m" << (detail.timeline.elapsedS.empty() ? "" : ", samples")
            << (entry.figures().heartRate.seconds.empty() ? "" : ", figures") << ", from";
        for (const Recording& recording : detail.recordings) {
            out << ' ' << keyOf(recording.origin) << (recording.isWholeRace ? "(whole race)" : "");
        }
        if (const WorkoutEdits& edits = entry.workout.edits; edits.manualTss) {
            out << "\n  " << keyOf(edits.kind.value()) << ", ill " << edits.wasIll << ", bad heart rate "
                << edits.hasBadHeartRate << ", load " << edits.manualTss.value() << ", " << edits.temperatureC.value()
                << " C, " << edits.note;
        } else if (edits != WorkoutEdits{}) {
            out << "\n  " << edits.note;
        }
        out << '\n';
    }
    out << "deleted " << countDeletedWorkouts(database).value() << '\n';
}

void listProfile(QTextStream& out, const Profile& profile)
{
    const auto nameOf = [](WorkoutType type) { return QString("%1 %2").arg(keyOf(type.kind), keyOf(type.sport)); };
    const Preferences& preferences = profile.preferences;
    out << keyOf(preferences.units) << ", " << keyOf(preferences.appearance) << ", starting fitness "
        << preferences.startingFitness.value() << ", sleep need " << preferences.sleepNeedHours << '\n';
    for (const auto& [kind, from, value] : profile.thresholds) {
        out << keyOf(kind) << ' ' << value << " from " << isoDate(from) << '\n';
    }
    for (int weekday = 1; const auto& day : profile.week.value()) {
        out << "weekday " << weekday++ << ' ' << (day ? nameOf(*day) : "rest") << '\n';
    }
    for (const auto& [type, minutes] : profile.ceilingsMin) {
        out << nameOf(type) << " up to " << minutes << " min\n";
    }
    for (const auto& [day, distanceM, name, goalS, priority] : profile.races) {
        out << "race of " << distanceM << " m on " << isoDate(day) << '\n';
    }
    for (const QDate day : profile.illDays) {
        out << "ill on " << isoDate(day) << '\n';
    }
    for (const auto& [name, earlierM, limitM, isRetired] : profile.shoes) {
        out << "shoes " << name << ", " << earlierM << " m of " << limitM << (isRetired ? ", retired\n" : "\n");
    }
    for (const auto& [from, name] : profile.defaultShoes) {
        out << "default shoes " << name << " from " << isoDate(from) << '\n';
    }
}

void listWellness(QTextStream& out, const std::vector<WellnessDay>& days)
{
    for (const WellnessDay& day : days) {
        out << isoDate(day.day) << ' ' << keyOf(day.origin);
        for (const WellnessField field : allOf<WellnessField>()) {
            if (day[field]) {
                out << ' ' << keyOf(field) << '=' << *day[field];
            }
        }
        out << (day.readinessLevel ? QString(" ") + keyOf(*day.readinessLevel) : QString());
        if (day.hypnogram) {
            out << ' ' << day.hypnogram->stages.size() << " stages from " << isoTime(day.hypnogram->start);
        }
        out << '\n';
    }
}

/// What was recorded and typed, and nothing that a later analysis may work out differently.
std::string listingOf(Database& database)
{
    QString text;
    QTextStream out(&text);
    const Logbook logbook = openLogbook(database, OriginSet::all()).value();
    listWorkouts(out, database, logbook);
    listProfile(out, logbook.profile);
    for (const auto& [kind, from, value] : loadGarminThresholds(database)) {
        out << "Garmin's " << keyOf(kind) << ' ' << value << " from " << isoDate(from) << '\n';
    }
    listWellness(out, loadWellness(database, OriginSet::all()));
    return text.toStdString();
}

class EarlierVersions : public SyncFixture {
protected:
    static QList<QDir> fixtures()
    {
        QList<QDir> found;
        for (const QFileInfo& each : QDir(fixturesFolder).entryInfoList({"schema-*"})) {
            found << QDir(each.filePath());
        }
        EXPECT_FALSE(found.isEmpty());
        return found;
    }

    static std::string listingIn(const QDir& fixture)
    {
        return plainBytesOf(fixture.filePath("listing.txt")).toStdString();
    }

    void importEveryKindOfFile()
    {
        constexpr double dayMin = 1440;
        const Activity run = outingAt(0, {{.seconds = 1800}});
        const QByteArrayList files{
            fitFileOf(run),
            rowsOf({run}),
            stravaHeader + stravaRowOf(outingAt(5 * dayMin, {{.seconds = 1500}}), {.title = "Hills", .note = "Wet"}),
            encodeFit(std::array{outingAt(dayMin, {{.seconds = 1200}}),
                                 outingAt(dayMin + 20, {{.seconds = 1800, .speedMps = 9}}, Sport::Cycling)}),
            gpxOf(outingAt(dayMin, {{.seconds = 3001}})),
            fitFileOf(outingAt(2 * dayMin, {{.seconds = 1800, .speedMps = 8, .powerW = 200}}, Sport::Cycling)),
            fitFileOf(outingAt(2 * dayMin + 1, {{.seconds = 1700, .speedMps = 8}}, Sport::Cycling)),
            tcxOf(outingAt(3 * dayMin, {{.seconds = 900}})),
            summaryJsonOf(outingAt(4 * dayMin, {{.seconds = 1500}})),
            R"([{"calendarDate": "2026-06-25", "score": 70, "level": "MODERATE", "recoveryTime": 0}])",
            "date,origin,hrv_ms,bedtime,sleep_stages\n2026-06-02,oura_api,61,2026-06-01T23:10:00+09:00,ALDR\n"};
        for (const QByteArray& bytes : files) {
            ASSERT_TRUE(saveFile(folder.filePath("file"), bytes, Saving::Scratch));
            ASSERT_TRUE(importPaths(*database, {folder.filePath("file")}, {}, {.clock = access().clock}));
        }
    }

    void typeEverything()
    {
        const std::vector<Entry> entries = logbook().entries;
        ASSERT_TRUE(
            editWorkout(*database, entries.at(0).workout.id, {WorkoutKind::Race, true, true, 77.7, -3.5, "膝が痛い"}));
        ASSERT_TRUE(correctWorkouts(*database,
                                    {{entries.at(0).workout.id, [](WorkoutEdits& edits) { edits.distanceKm = 8; }}}));
        ASSERT_TRUE(separateRecording(*database, entries.at(3).workout.recording.id));
        ASSERT_TRUE(deleteWorkout(*database, entries.at(4).workout.id));
        ASSERT_TRUE(changeProfile(*database, [&](Profile& profile) {
            profile = {.preferences = {.units = Units::Imperial,
                                       .appearance = Appearance::Dark,
                                       .startingFitness = 40,
                                       .sleepNeedHours = 7.5,
                                       .importsFromWatches = false,
                                       .llmModel = "small"},
                       .thresholds = {{ThresholdKind::Ftp, today(), 251}},
                       .week = TrainingWeek{std::nullopt, WorkoutType{Sport::Cycling, WorkoutKind::Long}},
                       .ceilingsMin = {{WorkoutType{}, 70}},
                       .races = {{today().addDays(40), 21'097.5}},
                       .illDays = {today()},
                       .shoes = {{"Blue pair", 120'000, 650'000, false}},
                       .defaultShoes = {{today(), "Blue pair"}},
                       .checkIns = {{today(), {4, 2, "calf"}}},
                       .dayChanges = {{today().addDays(2), {DayChangeKind::Blocked}}}};
            return Result<>();
        }));
    }

    void expectARowInEveryTable() const
    {
        Query tables(*database, "SELECT name FROM sqlite_schema WHERE type = 'table'");
        for (tables.run(); tables.nextRow();) {
            const auto table = tables.take<QString>();
            EXPECT_TRUE(Query(*database, "SELECT 1 FROM " + table).run().nextRow()) << table.toStdString();
        }
    }

    void writeFixture(const QDir& fixture)
    {
        const QDir exported(folder.filePath("export"));
        ASSERT_TRUE(makeFolder(fixture.path()) && exportTo(*database, exported.path(), {}));
        std::vector<ZipEntry> files;
        for (const QString& path : listFiles({exported.path()}, {})) {
            files.push_back({exported.relativeFilePath(path).toUtf8(), plainBytesOf(path)});
        }
        ASSERT_TRUE(saveFile(fixture.filePath("export.zip"), zipOf(files), Saving::Lasting));
        ASSERT_TRUE(saveFile(fixture.filePath("listing.txt"), listingOf(*database).c_str(), Saving::Lasting));
        ASSERT_TRUE(saveFile(fixture.filePath("debrief.sqlite.gz"), gzipOf(databaseBytes()), Saving::Lasting));
    }
};

} // namespace

TEST_F(EarlierVersions, ThePresentSchemaHasAFixtureThatFillsEveryTable)
{
    importEveryKindOfFile();
    typeEverything();
    garmin.addRun(today());
    garmin.addRun(today().addDays(-1), false);
    garmin.worn = daysEnding(today(), 1);
    ASSERT_TRUE(connectGarmin(*database, access(), FakeGarmin::key));
    ASSERT_FALSE(sync().error);
    FakeIntervals intervals;
    intervals.addRuns(today().addDays(-2));
    ASSERT_TRUE(connectIntervals(*database, access(), FakeIntervals::key));
    ASSERT_FALSE(sync({Service::Intervals}).error);
    storeSeenFile(*database, watchFile());
    storeWording(*database, "request", "outcome");
    storeWeather(*database, {357, 1397}, {{tokyoMorningUnixS, {21.5, 18, 80, 2, 300}}}, WeatherSource::Archive, 0);
    addAdvisedDays(*database, {{today(), {{PlannedSession{{.durationMin = 40}}}}}});
    std::ignore = logbook(); // It fills the caches.
    expectARowInEveryTable();

    const QDir fixture(QString("%1/schema-%2").arg(fixturesFolder).arg(builtInMigrations().size()));
    if (!fixture.exists() && qEnvironmentVariableIsSet("DEBRIEF_WRITE_FIXTURE")) {
        writeFixture(fixture);
    }
    EXPECT_TRUE(fixture.exists());
}

TEST_F(EarlierVersions, TheirDatabasesOpenWhole)
{
    for (const QDir& fixture : fixtures()) {
        const QString path = folder.filePath(fixture.dirName());
        ASSERT_TRUE(saveFile(path, plainBytesOf(fixture.filePath("debrief.sqlite.gz")), Saving::Scratch));
        database = Database::open(path).value();
        EXPECT_NO_THROW(checkIntegrity(*database));
        EXPECT_EQ(listingOf(*database), listingIn(fixture));

        // What no export holds.
        const Preferences preferences = logbook().profile.preferences;
        EXPECT_EQ(preferences.llmModel, "small");
        EXPECT_FALSE(preferences.importsFromWatches);
        EXPECT_EQ(loadSyncRecord(*database, Service::Garmin).lastSuccess, now);
        const FeedState feed = loadFeedState(*database, Feed::GarminActivities);
        EXPECT_EQ(feed.newestDay, today());
        EXPECT_EQ(feed.settled.ranges().size(), 1);
        EXPECT_EQ(firstGarminActivityDay(*database), today().addDays(-1));
        EXPECT_TRUE(loadSeenFiles(*database).contains(watchFile()));
        EXPECT_EQ(loadWording(*database, "request"), QByteArray("outcome"));
    }
}

TEST_F(EarlierVersions, TheirExportsImportWhole)
{
    for (const QDir& fixture : fixtures()) {
        const ImportBench fresh;
        const ImportReport report = fresh.importFrom(fixture.filePath("export.zip"));
        EXPECT_TRUE(report.failed.empty() && report.skipped.empty() && report.warnings.empty());
        EXPECT_EQ(listingOf(*fresh.database), listingIn(fixture));
    }
}

} // namespace debrief::test
