#include "ImportFixture.h"
#include "analysis/recovery/Recovery.h"
#include "formats/Limits.h"
#include "services/athlete/CorrectedRecordings.h"
#include "services/backup/Export.h"
#include "store/WellnessDays.h"
#include "support/HealthExport.h"
#include "support/Zip.h"

namespace debrief::test {
namespace {

using testing::HasSubstr;

class AppleHealth : public testing::Test, public ImportBench {
protected:
    /// Ten minutes at 3 m/s from that evening.
    static Activity eveningRun(std::optional<double> bpm = {}, double fromS = 0)
    {
        Activity run = record({{.seconds = 600, .bpm = bpm}}, Sport::Running, 2);
        run.summary.startUnixS = healthEveningUnixS + std::llround(fromS);
        return run;
    }

    /// The export's name sorts after the routes.
    [[nodiscard]] std::vector<ZipEntry> members() const
    {
        return {{"health/workout-routes/a.gpx", route}, {"health/書き出したデータ.xml", healthExportOf(elements)}};
    }

    ImportReport importElements(const QString& text) { return importBytes(healthExportOf(text)); }

    [[nodiscard]] Activity samplesOfFirst() const
    {
        return readCorrected(*database, workouts().at(0).recording, {}).value().value();
    }

    [[nodiscard]] std::vector<WellnessDay> days() const { return loadWellness(*database, OriginSet::all()); }

    void expectWholeRun() const
    {
        ASSERT_EQ(workouts().size(), 1);
        const Recording shown = workouts().at(0).recording;
        EXPECT_EQ(shown.origin, Origin::AppleFile);
        EXPECT_EQ(std::tie(shown.summary.sport, shown.summary.timerS), std::tuple(Sport::Running, 600));
        EXPECT_NEAR(shown.summary.distanceM.value_or(0), 1818.6, 0.1);
        EXPECT_NEAR(shown.summary.avgHeartRateBpm.value_or(0), 150, 0.01);
        EXPECT_EQ(shown.summary.device, "Ann’s & Watch");
        EXPECT_GE(samplesOfFirst().samples.route.size(), 299);
    }

    QByteArray route = gpxOf(eveningRun()).replace("<type>running</type>", "");
    QString elements =
        healthPulse(-600, -5, 70) + healthPulse(0, 600, 150) + healthPulse(1, 600, 99, 60, "Ring") +
        healthWorkout("Running", 0, 600, 10, healthDistance(1.13, "mi") + healthRouteLink("/workout-routes/a.gpx"));
};

} // namespace

TEST_F(AppleHealth, AWorkoutIsJoinedToItsPulseAndRouteInAZip)
{
    const QString path = put("export.zip", zipOf(members()));
    EXPECT_EQ(importFrom(path).summary(), "1 added, 0 already known, 0 skipped, 0 failed.");
    EXPECT_EQ(importFrom(path).summary(), "0 added, 1 already known, 0 skipped, 0 failed.");
    QFile::remove(path);
    expectWholeRun();
}

TEST_F(AppleHealth, AFolderReadsTheSameAndARouteWithoutAWorkoutIsATrack)
{
    for (const ZipEntry& member : members()) {
        put(member.name, member.bytes);
    }
    EXPECT_EQ(importFrom(inbox()).summary(), "1 added, 0 already known, 0 skipped, 0 failed.");
    expectWholeRun();
    put("health/workout-routes/b.gpx", gpxOf(eveningRun({}, 8000)));
    EXPECT_EQ(importFrom(inbox()).summary(), "1 added, 1 already known, 0 skipped, 0 failed.");
}

TEST_F(AppleHealth, OneOutingCountsOnceAndTheDevicesOwnFileIsShown)
{
    importBytes(route);
    elements += healthWorkout("Running", 2, 600, 9.9).replace("Ann’s", "Strava");
    importBytes(zipOf(members()));
    expectWholeRun();
    importBytes(fitFileOf(eveningRun(150)));
    ASSERT_EQ(workouts().size(), 1);
    EXPECT_EQ(workouts().at(0).recording.origin, Origin::File);
}

TEST_F(AppleHealth, TwoEqualWorkoutsOfOneDayBothCount)
{
    const QString distance = healthDistance(5, "km");
    const QString commutes =
        healthWorkout("Running", -36'000, -34'200, 30, distance) + healthWorkout("Running", 0, 1800, 30, distance);
    EXPECT_EQ(importElements(commutes).added, 2);
}

TEST_F(AppleHealth, ADamagedOrMissingRouteIsNamedAndCostsNoWorkout)
{
    route.truncate(route.size() / 2);
    elements += healthWorkout("Cycling", 7200, 9000, 30, healthRouteLink("/workout-routes/lost.gpx"));
    const ImportReport report = importBytes(zipOf(members()));
    EXPECT_EQ(report.added, 2);
    ASSERT_EQ(report.warnings.size(), 2);
    EXPECT_THAT(report.warnings[0].message.toStdString(), HasSubstr("For 1 workout"));
    EXPECT_TRUE(report.warnings[1].file.endsWith("workout-routes/a.gpx"));
    EXPECT_EQ(workouts().at(0).recording.summary.timerS, 600);
}

TEST_F(AppleHealth, ARouteIsNeverTakenFromOutsideTheExport)
{
    put("a.gpx", route);
    const QString text = healthWorkout("Running", 0, 600, 10, healthRouteLink("/../a.gpx"));
    EXPECT_EQ(importFrom(put("health/export.xml", healthExportOf(text))).warnings.size(), 1);
    EXPECT_EQ(workouts().at(0).recording.summary.distanceM, std::nullopt);
}

TEST_F(AppleHealth, DamageCostsOnlyTheEntryThatItIsIn)
{
    const QString cut = healthWorkout("Walking", 7200, 9000, 30, "<WorkoutStatistics sum=1/>");
    const ImportReport report = importElements(" <Record type=\"x\" <\v\n" + cut + healthPulse(0, 600, 150) +
                                               healthWorkout("Running", 0, 600, 10, healthDistance(2, "furlong")));
    EXPECT_EQ(report.added, 1);
    ASSERT_EQ(report.warnings.size(), 2);
    EXPECT_THAT(report.warnings[0].message.toStdString(), HasSubstr("at line 8."));
    EXPECT_THAT(report.warnings[1].message.toStdString(), HasSubstr("1 record"));
    const ActivitySummary run = workouts().at(0).recording.summary;
    EXPECT_EQ(std::tie(run.avgHeartRateBpm, run.distanceM), std::tuple(150, std::nullopt));
}

TEST_F(AppleHealth, PausesCountAsFarAsTheDurationAgrees)
{
    importElements(healthPulse(0, 300, 150) + healthPulse(305, 595, 80) + healthPulse(600, 900, 150) +
                   healthWorkout("Running", 0, 900, 10,
                                 healthEvent("MotionPaused", 100) + healthEvent("MotionResumed", 200) +
                                     healthEvent("Pause", 300) + healthEvent("Resume", 600)));
    const Activity run = samplesOfFirst();
    ASSERT_EQ(run.pauses.size(), 1);
    EXPECT_EQ(std::tie(run.pauses[0].startS, run.pauses[0].endS), std::tuple(300, 600));
    EXPECT_EQ(std::tie(run.summary.timerS, run.summary.elapsedS), std::tuple(600, 900));
    EXPECT_EQ(run.summary.avgHeartRateBpm, 150);
}

TEST_F(AppleHealth, TotalsAreTheWorkoutsOwnInAnyUnitAndVersion)
{
    const QString details = R"(<MetadataEntry key="HKIndoorWorkout" value="1"/>
        <MetadataEntry key="HKTimeZone" value="Europe/Lisbon"/><MetadataEntry key="HKElevationAscended" value="418 cm"/>)" +
                            healthDistance(5, "km") + "<WorkoutActivity>" + healthDistance(1, "km") +
                            "</WorkoutActivity>";
    // A pulse every five minutes is the watch's idle one.
    importElements(healthPulse(0, 1800, 90, 300) + healthWorkout("Running", 0, 1800, 30, details) +
                   healthWorkout("Swimming", 7200, 9000, 30)
                       .replace("duration=", R"(totalDistance="1000" totalDistanceUnit="yd" duration=)") +
                   healthWorkout("SwimBikeRun", 20'000, 23'600, 60));
    const std::vector<Workout> all = workouts();
    const ActivitySummary& belt = all.at(0).recording.summary;
    EXPECT_EQ(std::tie(belt.surface, belt.distanceM, belt.utcOffsetS, belt.avgHeartRateBpm),
              std::tuple(Surface::Indoor, 5000, 3600, std::nullopt));
    EXPECT_NEAR(belt.ascentM.value_or(0), 4.18, 0.001);
    EXPECT_EQ(all.at(1).recording.summary.surface, Surface::Pool);
    EXPECT_NEAR(all.at(1).recording.summary.distanceM.value_or(0), 914.4, 0.01);
    EXPECT_EQ(all.at(2).recording.summary.sport, Sport::Other);
}

TEST_F(AppleHealth, RunningPowerAndStrideComeInTheirChannelsUnits)
{
    for (int atS = 0; atS <= 600; atS += 10) {
        elements.prepend(healthRecord("RunningPower", "W", atS, 251) +
                         healthRecord("RunningVerticalOscillation", "cm", atS, 9.2));
    }
    importBytes(zipOf(members()));
    const Samples samples = samplesOfFirst().samples;
    EXPECT_EQ(std::tuple(samples.powerW.at(7), samples.verticalOscillationMm.at(7)), std::tuple(251, 92));
}

TEST_F(AppleHealth, ANightIsOneSourcesWithItsNap)
{
    importElements(healthSleep("InBed", 4, 14, "Phone") + healthSleep("AsleepUnspecified", 4.5, 13, "App") +
                   healthSleep("AsleepCore", 5, 5.75) + healthSleep("Awake", 5.75, 6.25) +
                   healthSleep("AsleepDeep", 6.25, 8.25).repeated(2) + healthSleep("AsleepREM", 8.25, 9.25) +
                   healthSleep("AsleepCore", 9.25, 12.5) + healthSleep("AsleepUnspecified", 20, 20.5) +
                   // The watch runs out, and then only the phone is there.
                   healthSleep("AsleepCore", 29, 32.5) + healthSleep("Asleep", 29, 37, "App") +
                   healthSleep("InBed", 53, 61, "Phone"));
    const std::vector<WellnessDay> nights = days();
    ASSERT_EQ(nights.size(), 2);
    EXPECT_EQ(std::tie(nights[0].day, nights[0].origin), std::tuple(QDate(2026, 6, 3), Origin::AppleFile));
    EXPECT_EQ(nights[0][WellnessField::SleepHours], 7.5);
    EXPECT_EQ(nights[0][WellnessField::DeepSleepHours], 2);
    EXPECT_EQ(nights[0].hypnogram.value().start.time(), QTime(23, 0));
    EXPECT_EQ(std::ranges::count(nights[0].hypnogram->stages, SleepStage::Awake), 6);
    EXPECT_EQ(nights[1][WellnessField::SleepHours], 8);
    EXPECT_EQ(nights[1][WellnessField::DeepSleepHours], std::nullopt);
}

TEST_F(AppleHealth, HrvIsTheWatchesAtNightAndHasABaselineOfItsOwn)
{
    constexpr std::int64_t hourS = 3600;
    QString text;
    QString ring = "date,origin,hrv_ms\n";
    for (std::int64_t day = -40; day <= 0; ++day) {
        const auto hrv = [&](std::int64_t hour, double ms, const char* source) {
            return healthRecord("HeartRateVariabilitySDNN", "ms", (24 * day + hour) * hourS, ms, source);
        };
        text += hrv(7, 38, "Watch") + hrv(9, 42, "Watch") + hrv(18, 15, "Watch") + hrv(8, 120, "Strap") +
                healthRecord("RestingHeartRate", "count/min", (24 * day + 18) * hourS, 52);
        ring += QDate(2026, 6, 3).addDays(day).toString(Qt::ISODate) + ",oura_file,90\n";
    }
    importBytes(ring.toUtf8());
    EXPECT_THAT(importElements(text).notes.at(0).message.toStdString(), HasSubstr("left out: Strap."));
    const Logbook opened = logbook();
    const auto normalOf = [&](NightSource source, WellnessField field) {
        return normalOn(opened, source, field, {2026, 6, 3}).value().range.high;
    };
    EXPECT_NEAR(normalOf(NightSource::Apple, WellnessField::HrvMs), 40, 0.01);
    EXPECT_NEAR(normalOf(NightSource::Oura, WellnessField::HrvMs), 90, 0.01);
    EXPECT_NEAR(normalOf(NightSource::Apple, WellnessField::RestingHeartRate), 52, 0.01);
}

TEST_F(AppleHealth, ALargeExportShowsProgressAndCanBeCancelled)
{
    const QString filler = "<!--" + QString(bytesPerMebibyte / 64, ' ') + "-->";
    const QString path = put("export.xml", healthExportOf(filler.repeated(qsizetype{64} * 36) + elements));
    std::stop_source stop;
    Progress last;
    const auto cancelNearEnd = [&](const Progress& progress) {
        if (progress.done == 34) {
            last = progress;
            stop.request_stop();
        }
    };
    const ImportReport report = importFrom(path, {stop.get_token(), cancelNearEnd});
    EXPECT_EQ(last.total, 36);
    EXPECT_TRUE(report.wasCancelled);
    EXPECT_TRUE(report.failed.empty() && workouts().empty());
    EXPECT_EQ(importFrom(path).added, 1);
}

TEST_F(AppleHealth, AnExportWithNothingOfUseSaysSo)
{
    EXPECT_THAT(importElements(healthPulse(0, 60, 70)).skipped.at(0).message.toStdString(), HasSubstr("no workouts"));
    EXPECT_EQ(importBytes(healthExportOf(healthPulse(0, 60, 70)).chopped(30)).failed.size(), 1);
}

TEST_F(AppleHealth, DebriefsOwnExportBringsItAllBack)
{
    elements += healthSleep("AsleepCore", 5, 12) + healthWorkout("Yoga", 7200, 9000, 30);
    importBytes(zipOf(members()));
    const QTemporaryDir folder;
    ASSERT_TRUE(exportTo(*database, folder.path(), {}));
    const ImportBench other;
    EXPECT_EQ(other.importFrom(folder.path()).added, 2);
    EXPECT_EQ(other.workouts().at(0).recording.originalHash, workouts().at(0).recording.originalHash);
    EXPECT_EQ(loadWellness(*other.database, OriginSet::all()), days());
}

} // namespace debrief::test
