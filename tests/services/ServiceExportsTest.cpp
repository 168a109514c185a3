#include "support/ServiceExports.h"

#include "ImportFixture.h"
#include "services/athlete/Edits.h"
#include "services/athlete/Shoes.h"
#include "services/backup/Export.h"
#include "store/Query.h"
#include "support/HealthExport.h"
#include "support/Zip.h"

#include <random>

namespace debrief::test {
namespace {

using testing::HasSubstr;

class OtherServices : public testing::Test, public ImportBench {
protected:
    [[nodiscard]] QByteArray stravaZip(const StravaEntry& entry) const
    {
        return zipOf({{"activities.csv", stravaHeader + stravaRowOf(run, entry)},
                      {"activities/1.fit.gz", gzipOf(fitFileOf(run))}});
    }

    /// The run, as the athlete changed it at Garmin.
    [[nodiscard]] QByteArray garminSummary(Sport sport, double distanceM) const
    {
        Activity changed = run;
        changed.summary.sport = sport;
        changed.summary.distanceM = distanceM;
        return summaryJsonOf(changed);
    }

    void correct(const WorkoutChange& change) const
    {
        ASSERT_TRUE(correctWorkouts(*database, {{workouts().at(0).id, change}}));
    }

    /// All that an import has a say in, a line a workout.
    static std::string described(const ImportBench& bench)
    {
        QStringList lines;
        for (const Workout& workout : bench.workouts()) {
            const ActivitySummary& summary = workout.recording.summary;
            lines << QStringList{keyOf(workout.recording.origin),
                                 keyOf(summary.sport),
                                 QString::number(summary.distanceM.value_or(0), 'f', 0),
                                 summary.name,
                                 workout.edits.note,
                                 workout.edits.shoe,
                                 workout.edits.kind ? keyOf(*workout.edits.kind) : ""}
                         .join('|');
        }
        return lines.join('\n').toStdString();
    }

    void expectToSurviveARebuildAndAnExport() const
    {
        const std::string before = described(*this);
        execute(*database, "UPDATE recording SET analysis_version = 0");
        EXPECT_EQ(described(*this), before);
        ASSERT_TRUE(exportTo(*database, inbox() + "-export", {}));
        const ImportBench fresh;
        const ImportReport report = fresh.importFrom(inbox() + "-export");
        EXPECT_TRUE(report.failed.empty() && report.skipped.empty() && report.warnings.empty());
        EXPECT_EQ(described(fresh), before);
        EXPECT_TRUE(fresh.logbook().wellness == logbook().wellness);
    }

    Activity run = outingAt(0, {{.seconds = 2400}});
    StravaEntry race{.title = "City 7K", .note = "Windy", .gear = "Blue", .isRace = true};
};

} // namespace

TEST_F(OtherServices, StravasExportComesInWholeAndNamesWhatDoesNot)
{
    const QByteArray list = stravaHeader + stravaRowOf(run, race) +
                            stravaRowOf(outingAt(2880, {{.seconds = 1800, .speedMps = 0}}),
                                        {.title = "Legs", .type = "Weight Training", .gear = "Blue"});
    const QByteArray archive = gzipOf(tarOf({{"export/activities.csv", list},
                                             {"export/activities/1.fit.gz", gzipOf(fitFileOf(run))},
                                             {"export/activities/2.fit.gz", gzipOf("damaged")},
                                             {"export/shoes.csv", "Shoe Name,Shoe Brand\nBlue,Any\n"}}));
    const ImportReport report = importBytes(archive);
    EXPECT_EQ(report.summary(), "2 added, 0 already known, 1 skipped, 1 failed.");
    EXPECT_TRUE(report.failed.at(0).file.endsWith("export/activities/2.fit.gz"));
    EXPECT_EQ(report.remarks().join('\n').toStdString(),
              "The training runs from Tue 2 Jun 2026 to Thu 4 Jun 2026.\n"
              "From Strava's list: titles 2, notes 1, workouts with shoes 1, races 1.");
    EXPECT_EQ(described(*this), "file|running|7200|City 7K|Windy|Blue|race\nstrava_file|strength|0|Legs|||");
    EXPECT_EQ(importBytes(archive).summary(), "0 added, 2 already known, 1 skipped, 1 failed.");
    expectToSurviveARebuildAndAnExport();
}

TEST_F(OtherServices, AnOutingCountsOnceWhicheverServicesBringItInWhateverOrder)
{
    const Activity evening = outingAt(660, {{.seconds = 1800}});
    const Activity typedTwice = outingAt(2 * 1440, {{.seconds = 1800}});
    const Activity typedLater = outingAt(2 * 1440 + 540, {{.seconds = 1800}});
    const std::int64_t inHealthS = run.summary.startUnixS - healthEveningUnixS;
    QByteArrayList exports{
        healthExportOf(healthWorkout("Running", inHealthS, inHealthS + 2400, 40, healthDistance(7.2, "km"))),
        stravaZip(race),
        stravaHeader + stravaRowOf(evening) + stravaRowOf(typedTwice) + stravaRowOf(typedLater),
        garminSummary(Sport::Running, 7500),
        zipOf({{"suunto/a.fit", fitFileOf(run)}, {"suunto/a.gpx", gpxOf(run)}}),
        polarSessionOf(evening),
        whoopWorkoutOf(run.summary.startUnixS - 900, 95, "Activity"),
        whoopWorkoutOf(evening.summary.startUnixS + 120, 25, "Running"),
        rowsOf({run, evening}),
    };
    std::mt19937 random(16);
    for (int order = 0; order < 12; ++order) {
        std::ranges::shuffle(exports, random);
        ImportBench bench;
        for (const QByteArray& bytes : std::as_const(exports)) {
            ASSERT_TRUE(bench.importBytes(bytes).failed.empty());
        }
        ASSERT_EQ(described(bench), "file|running|7500|City 7K|Windy|Blue|race\n"
                                    "polar_file|running|5400|From the list|||\n"
                                    "strava_file|running|5454|Morning Run|||\n"
                                    "strava_file|running|5454|Morning Run|||")
            << "order " << order;
    }
}

TEST_F(OtherServices, WhatTheAthleteTypedOrEmptiedWinsOverEveryImport)
{
    importBytes(fitFileOf(run));
    correct([](WorkoutEdits& edits) {
        edits.name = "Mine";
        edits.distanceKm = 7;
    });
    importBytes(stravaZip(race));
    importBytes(garminSummary(Sport::Running, 7500));
    EXPECT_EQ(described(*this), "file|running|7000|Mine|Windy|Blue|race");

    correct([](WorkoutEdits& edits) {
        edits.note.clear();
        edits.kind.reset();
    });
    importBytes(stravaZip({.title = "Theirs", .note = "Gusty", .gear = "Red", .isRace = true}));
    EXPECT_EQ(described(*this), "file|running|7000|Mine||Red|");
    EXPECT_EQ(workouts().at(0).recordingCount, 3);
    expectToSurviveARebuildAndAnExport();
    ASSERT_TRUE(undoCorrection(*database, workouts().at(0).id));
    EXPECT_EQ(described(*this), "file|running|7000|Mine|Gusty|Red|race");
}

TEST_F(OtherServices, AnOlderExportTakesNothingAway)
{
    importBytes(stravaZip(race));
    importBytes(stravaZip({}));
    EXPECT_EQ(described(*this), "file|running|7200|City 7K|Windy|Blue|race");
}

TEST_F(OtherServices, AnImportedPairCanBeRenamedAndTakenOff)
{
    importBytes(stravaZip(race));
    ASSERT_TRUE(changeShoe(*database, "blue", {.name = "Navy"}, options.clock().date()));
    EXPECT_EQ(workouts().at(0).edits.shoe, "Navy");
    EXPECT_FALSE(removeShoe(*database, "Navy"));
    correct([](WorkoutEdits& edits) { edits.shoe.clear(); });
    EXPECT_EQ(workouts().at(0).edits.shoe, "");
    expectToSurviveARebuildAndAnExport();
}

TEST_F(OtherServices, GarminsCorrectionsReachTheSamplesAndShrinkWithACrop)
{
    importBytes(zipOf({{"a.json", garminSummary(Sport::Hiking, 8000)}, {"a.fit", fitFileOf(run)}}));
    EXPECT_EQ(described(*this), "file|hiking|8000||||");
    const WorkoutDetail detail = openWorkout(*database, workouts().at(0).id, OriginSet::all()).value();
    EXPECT_NEAR(detail.timeline.speedMps.raw(600), 8000.0 / 2400, 0.01);
    correct([&](WorkoutEdits& edits) { edits.cropEndUnixS = run.summary.startUnixS + 1200; });
    // The samples are a minute apart, so the half is 20 of 39 steps.
    EXPECT_NEAR(workouts().at(0).recording.summary.distanceM.value(), 8000.0 * 20 / 39, 1);
    expectToSurviveARebuildAndAnExport();
}

TEST_F(OtherServices, ARunThatWasMadeSomethingElseAtGarminIsNoRun)
{
    importBytes(fitFileOf(run));
    importBytes(summaryJsonOf(run).replace("running", "inline_skating"));
    EXPECT_EQ(described(*this), "file|other|7200||||");
}

TEST_F(OtherServices, ATrimOrAnotherDevicesTotalsAreNoCorrection)
{
    importBytes(fitFileOf(run));
    importBytes(summaryJsonOf(outingAt(0, {{.seconds = 2100}})));
    importBytes(summaryJsonOf(outingAt(0.5, {{.seconds = 2400, .speedMps = 3.1}})));
    importBytes(stravaHeader + stravaRowOf(run, {.type = "Workout"}));
    ASSERT_EQ(workouts().size(), 1);
    EXPECT_TRUE(workouts()[0].edits == WorkoutEdits{});
}

TEST_F(OtherServices, StravasRowFindsItsFileThoughCroppedAndGivenAnotherSport)
{
    importBytes(fitFileOf(run));
    importBytes(stravaHeader + stravaRowOf(outingAt(0, {{.seconds = 600}}), {.title = "Shop", .type = "E-Bike Ride"}));
    EXPECT_EQ(described(*this), "file|cycling|7200|Shop|||");
    EXPECT_TRUE(workouts().at(0).recording.figures.isMotorAssisted);
}

TEST_F(OtherServices, NightsKeepTheirDeviceAndTheReportSpeaksOnlyOfTheirDates)
{
    using enum WellnessField;
    const ImportReport report = importBytes(zipOf({{"nightly_recovery_1.json", polarRecovery},
                                                   {"sleep_result_1.json", polarSleep},
                                                   {"training-session_1.json", polarSessionOf(run)},
                                                   {"account-data-1.json", R"({"name":"A"})"}}));
    EXPECT_EQ(report.skipped.size(), 1);
    EXPECT_THAT(report.remarks().join(' ').toStdString(),
                HasSubstr("Of the 4 days from Tue 2 Jun 2026 to Fri 5 Jun 2026, the files have sleep for 1, HRV for 1 "
                          "and resting heart rate for 2."));
    for (const char* table : {whoopSleeps, whoopCycles}) {
        importBytes(table);
    }
    const std::vector<WellnessDay> nights = logbook().wellness;
    const auto valuesOf = [](const WellnessDay& day) {
        return std::tuple(day.origin, day[SleepHours], day[HrvMs], day[RestingHeartRate]);
    };
    EXPECT_EQ(valuesOf(nights.at(0)), std::tuple(Origin::PolarFile, 7.5, 58, 50));
    EXPECT_EQ(valuesOf(nights.at(1)), std::tuple(Origin::WhoopFile, 7.5, 64, 52));
    expectToSurviveARebuildAndAnExport();
}

} // namespace debrief::test
