#include "support/ServiceExports.h"

#include "formats/Soundness.h"
#include "formats/SportWords.h"
#include "support/Reading.h"

namespace debrief::test {
namespace {

using testing::HasSubstr;

/// 18:05:09 UTC on 1 March 2026.
constexpr std::int64_t marchEveningUnixS = 1'772'388'309;

/// With names that no reader knows.
QByteArray withForeignHeader(const QByteArray& table)
{
    const qsizetype end = table.indexOf('\n');
    return "x" + table.left(end).replace(',', ",x") + table.mid(end);
}

ListedActivity onlyRowOf(const QByteArray& table)
{
    const FileContents contents = contentsOf(table);
    EXPECT_EQ(contents.listed.size(), 1);
    const ListedActivity& row = contents.listed.at(0);
    EXPECT_EQ(contentsOf(row.original).listed.at(0).original, row.original);
    EXPECT_EQ(contentsOf(row.original).origin, contents.origin);
    return row;
}

} // namespace

TEST(StravaList, GivesTotalsInMetresAndUtcWithWhatTheAthleteWrote)
{
    const ListedActivity row =
        onlyRowOf(QByteArray(stravaHeader) +
                  "901,\"Mar 1, 2026, 6:05:09\u202FPM\",City 10K,Run,\"Windy, \"\"fine\"\"\nlater\",3100,"
                  "10.02,161.0,40,false,Calf,Blue pair,,,,3100.0,3010.0,10021.4,,,55.0,,1.0\n");
    const ActivitySummary& summary = row.summary;
    EXPECT_EQ(std::tie(summary.sport, summary.startUnixS, summary.timerS, summary.elapsedS),
              std::tuple(Sport::Running, marchEveningUnixS, 3010, 3100));
    EXPECT_EQ(std::tie(summary.distanceM, summary.ascentM, summary.maxHeartRateBpm), std::tuple(10'021.4, 55, 161));
    EXPECT_EQ(row.remarks,
              (ServiceRemarks{"901@1772388309", "City 10K", "Windy, \"fine\"\nlater\nCalf", "Blue pair", true}));
}

TEST(StravaList, ReadsOtherLanguagesByPosition)
{
    for (const auto& [date, type] : {std::pair("1 Mar 2026, 18:05:09", "Run"),
                                     {"01.03.2026, 18:05:09", "Lauf"},
                                     {"1 mar 2026, 6:05:09 p. m.", "Carrera"},
                                     {"1 mars 2026 à 18:05:09", "Course à pied"},
                                     {"1 de mar. de 2026, 18:05:09", "Corrida"},
                                     {"1 мар. 2026 г., 18:05:09", "Бег"},
                                     {"2026年3月1日 下午6:05:09", "跑步"},
                                     {"2026/03/01 18:05:09", "ランニング"}}) {
        const QByteArray line =
            QString(R"(901,"%1",A,%2,,3100,"9,44",,,false,,,,,,3100.0,3010.0,9441.2,,,,,)").arg(date, type).toUtf8();
        const ActivitySummary summary = onlyRowOf(withForeignHeader(stravaHeader + line)).summary;
        EXPECT_EQ(std::tie(summary.sport, summary.startUnixS, summary.timerS, summary.distanceM),
                  std::tuple(Sport::Running, marchEveningUnixS, 3010, 9441.2))
            << date;
    }
}

TEST(StravaList, OlderListsHaveOneDistance)
{
    const auto metresOf = [](const QByteArray& table) { return onlyRowOf(table).summary.distanceM; };
    EXPECT_EQ(metresOf("id,date,name,type,description,elapsed_time,distance,commute,gear,filename\n"
                       "1,2019-01-02 10:00:00,A,Run,,1800,6000.5,false,,\n"),
              6000.5);
    const QByteArray header = "Activity ID,Activity Date,Activity Type,Elapsed Time,Distance,Filename\n";
    EXPECT_EQ(metresOf(header + "1,2020-01-02 10:00:00,Run,1800,6.25,\n"), 6250);
    EXPECT_EQ(metresOf(header + "1,2020-01-02 10:00:00,Swim,1800,\"1,000\",\n"), 1000);
}

TEST(StravaList, NamesTheRowsAndTypesThatItCannotRead)
{
    const FileContents contents =
        contentsOf("Activity ID,Activity Date,Activity Type,Elapsed Time,Distance,Filename\n"
                   "1,2020-01-02,Run,1800,6,\n2,2020-01-03 10:00,Run,0,6,\n"
                   "3,2020-01-04 10:00,Quidditch,600,,\n",
                   "Row 2 was left out: “2020-01-02” under “Activity Date” has no time of day");
    EXPECT_THAT(joined(contents.warnings), HasSubstr("Row 3 was left out: “0” under “Elapsed Time”"));
    EXPECT_THAT(joined(contents.notes), HasSubstr("Quidditch"));
    EXPECT_EQ(contents.listed.size(), 1);
}

TEST(StravaList, KnowsStravasSports)
{
    using enum Sport;
    for (const auto& [type, sport] : {std::pair("Virtual Ride", Cycling),
                                      {"Radfahrt", Cycling},
                                      {"Wanderung", Hiking},
                                      {"Spaziergang", Walking},
                                      {"Weight Training", Strength},
                                      {"Entrenamiento con pesas", Strength},
                                      {"Entraînement aux poids", Strength},
                                      {"ウェイトトレーニング", Strength}}) {
        EXPECT_EQ(formats::sportOfType(type).value_or(formats::NamedSport{}).sport, sport) << type;
    }
}

TEST(WhoopTables, ANightBelongsToItsMorningInAnyLanguage)
{
    using enum WellnessField;
    const std::vector<WellnessDay> nights = contentsOf(whoopCycles).wellness;
    ASSERT_EQ(nights.size(), 2);
    EXPECT_EQ(std::tie(nights[0].day, nights[0].origin), std::tuple(QDate(2026, 6, 2), Origin::WhoopFile));
    EXPECT_EQ(
        std::tuple(nights[0][SleepHours], nights[0][DeepSleepHours], nights[0][HrvMs], nights[0][RestingHeartRate]),
        std::tuple(7, 1.5, 64, 52));
    EXPECT_EQ(nights[1].day, QDate(2026, 6, 3));
    EXPECT_EQ(contentsOf(whoopSleeps).wellness.at(0)[SleepHours], 7.5);
    for (const char* table : {whoopCycles, whoopSleeps}) {
        EXPECT_TRUE(contentsOf(withForeignHeader(table)).wellness == contentsOf(table).wellness);
    }
}

TEST(WhoopTables, WorkoutsAreInTheirCyclesZoneAndASaunaIsNone)
{
    const QByteArray table = whoopWorkoutOf(marchEveningUnixS, 44, "Running");
    for (const QByteArray& each : {table, withForeignHeader(table)}) {
        const ActivitySummary summary = onlyRowOf(each).summary;
        EXPECT_EQ(
            std::tie(summary.sport, summary.startUnixS, summary.utcOffsetS, summary.timerS, summary.avgHeartRateBpm),
            std::tuple(Sport::Running, marchEveningUnixS, 9 * 3600, 2640, 149));
    }
    EXPECT_TRUE(contentsOf(whoopWorkoutOf(marchEveningUnixS, 20, "Sauna")).listed.empty());
    EXPECT_THAT(refusalOf("Cycle start time,Cycle end time,Cycle timezone,Question text,Answered yes,Notes\n"
                          "2026-06-01 23:10:05,,UTC+01:00,Any coffee?,true,\n"),
                HasSubstr("not in a format"));
}

TEST(PolarFlow, ASessionHasItsSamplesInSiUnitsWithoutTheGaps)
{
    const FileContents contents = contentsOf(polarSession);
    EXPECT_EQ(contents.origin, Origin::PolarFile);
    const Activity& run = contents.activities.at(0);
    EXPECT_EQ(brokenPromise(run), "");
    EXPECT_EQ(std::tie(run.summary.sport, run.summary.surface, run.summary.distanceM, run.summary.avgHeartRateBpm),
              std::tuple(Sport::Running, Surface::Trail, 9, 121));
    EXPECT_EQ(isoTime(localTime(run.summary.startUnixS, run.summary.utcOffsetS)), "2026-03-01T08:00:00+02:00");
    EXPECT_FALSE(run.samples.heartRateBpm.at(0) || run.samples.heartRateBpm.at(3));
    EXPECT_EQ(run.samples.heartRateBpm.at(2), 122);
    EXPECT_NEAR(run.samples.speedMps.raw(1), 3, 1e-6);
    EXPECT_EQ(run.samples.cadencePerMin.at(1), 170);
    EXPECT_EQ(run.samples.route.at(0).elapsedS, 1);
}

TEST(PolarFlow, TheOlderFormGivesALegForEachExercise)
{
    const std::vector<Activity> legs = contentsOf(olderPolarSession).activities;
    ASSERT_EQ(legs.size(), 2);
    EXPECT_EQ(std::tie(legs[0].summary.sport, legs[0].summary.isMultisportLeg), std::tuple(Sport::Cycling, true));
    EXPECT_EQ(legs[0].samples.route.size(), 1);
    EXPECT_EQ(legs[0].summary.avgHeartRateBpm, 130);
    const ActivitySummary& run = legs[1].summary;
    EXPECT_EQ(std::tie(run.surface, run.timerS, run.distanceM), std::tuple(Surface::Indoor, 1800.5, 6000));
    EXPECT_EQ(isoTime(localTime(run.startUnixS, run.utcOffsetS)), "2025-07-01T18:30:00-04:00");
}

TEST(PolarFlow, ASessionMayBeTotalsAloneOrDamaged)
{
    const FileContents gym =
        contentsOf(R"({"startTime":"2026-03-01T08:00:00","durationMillis":1800000,"sport":{"id":"9999"}})");
    EXPECT_EQ(std::tie(gym.activities.at(0).summary.sport, gym.activities.at(0).summary.timerS),
              std::tuple(Sport::Other, 1800));
    EXPECT_THAT(refusalOf(QByteArray(polarSession).chopped(40)), HasSubstr("cut short"));
}

TEST(GarminDays, RestingHeartRateIsTheDaysOwnAndNeverTheWeeksMean)
{
    const auto pulsesOf = [](const char* days) {
        std::vector<std::optional<double>> pulses;
        for (const WellnessDay& day : contentsOf(days).wellness) {
            pulses.push_back(day[WellnessField::RestingHeartRate]);
        }
        return pulses;
    };
    EXPECT_THAT(pulsesOf(R"([{"calendarDate":"2026-06-01","includesWellnessData":true,"restingHeartRate":49,
        "currentDayRestingHeartRate":59},{"calendarDate":"2026-06-02","includesWellnessData":true,"restingHeartRate":50}])"),
                testing::ElementsAre(59));
    EXPECT_THAT(pulsesOf(R"([{"calendarDate":"2026-06-02","includesWellnessData":true,"restingHeartRate":50}])"),
                testing::ElementsAre(50));
}

TEST(OuraTables, RowsMayEndAtTheirLastValueButNotBeCutOff)
{
    const QByteArray header = "date,Total Sleep Duration,Average HRV,HRV Balance Score\n";
    EXPECT_EQ(contentsOf(header + "2026-06-08,26100,62\n2026-06-09,23400").wellness.size(), 2);
    EXPECT_EQ(contentsOf(header + "2026-06-08,26100,62,80\n2026-06-09,234", "Row 3 was left out").wellness.size(), 1);
}

} // namespace debrief::test
