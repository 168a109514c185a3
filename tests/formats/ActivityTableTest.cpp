#include "formats/Limits.h"
#include "support/Reading.h"

#include <QStringEncoder>

namespace debrief::test {
namespace {

using testing::HasSubstr;
using testing::Optional;

constexpr const char* nineColumns = "Activity Type,Date,Favorite,Title,Distance,Calories,Time,Avg HR,Max HR";

QByteArray activityList(const QByteArray& moreColumns, const QByteArrayList& rows)
{
    return nineColumns + moreColumns + '\n' + rows.join('\n') + '\n';
}

ActivitySummary firstListed(const QByteArray& table, const char* warning = nullptr)
{
    return contentsOf(table, warning).listed.at(0).summary;
}

QByteArray fullList(const QByteArray& distance)
{
    return activityList(",Aerobic TE,Avg Run Cadence,Total Ascent,Avg Stride Length,Steps,Min Temp,Max Temp,Avg Power,"
                        "Normalized Power® (NP®),Avg Ground Contact Time,Elapsed Time",
                        {R"(Trail Running,2026-07-02 00:10:05,false,"Hill, twice",")" + distance +
                         R"(","1,100",01:28:00,145,160,3.4,172,"1,200",1.06,"15,136",30.0,34.0,250,262,255,01:30:00)"});
}

} // namespace

TEST(ActivityTable, KeepsEveryTotalThatTheAnalysisUses)
{
    const ListedActivity listed = contentsOf(fullList("16.00")).listed.at(0);
    const ActivitySummary& run = listed.summary;
    EXPECT_EQ(localTime(run.startUnixS, run.utcOffsetS).toString(Qt::ISODate), "2026-07-02T00:10:05+02:00");
    EXPECT_EQ(std::tie(run.sport, run.surface), std::tuple(Sport::Running, Surface::Trail));
    EXPECT_EQ(run.name, "Hill, twice");
    EXPECT_EQ(std::tie(run.timerS, run.elapsedS, run.distanceM, run.ascentM), std::tuple(5280, 5400, 16'000, 1200));
    EXPECT_EQ(std::tie(run.avgHeartRateBpm, run.maxHeartRateBpm, run.avgCadencePerMin), std::tuple(145, 160, 172));
    EXPECT_EQ(std::tie(run.avgTemperatureC, run.avgPowerW, run.aerobicEffect), std::tuple(32, 250, 3.4));
    EXPECT_EQ(std::tie(listed.normalizedPowerW, listed.avgGroundContactMs), std::tuple(262, 255));
}

TEST(ActivityTable, TheStrideTellsMilesFromKilometres)
{
    const FileContents contents = contentsOf(fullList("9.94"));
    const ActivitySummary& run = contents.listed.at(0).summary;
    EXPECT_NEAR(*run.distanceM, 16'000, 5);
    EXPECT_NEAR(*run.ascentM, 365.8, 0.1);
    EXPECT_NEAR(*run.avgTemperatureC, 0, 0.01);
    EXPECT_THAT(joined(contents.notes), HasSubstr("miles"));
    EXPECT_EQ(
        contentsOf(fullList("9.94"), "point to the other", {.units = Units::Metric}).listed.at(0).summary.distanceM,
        9940);
}

TEST(ActivityTable, WithoutEvidenceUnitsAreAskedForOrTakenFromTheSettings)
{
    const QByteArray table = activityList("", {"Running,2026-03-02 07:10:00,false,Easy,5.00,400,00:45:00,140,150"});
    const FileContents asked = contentsOf(table, nullptr, {});
    ASSERT_TRUE(asked.question);
    EXPECT_THAT(asked.question->cause.toStdString(), HasSubstr("Row 2 has a distance of 5.00 in 00:45:00"));
    EXPECT_TRUE(asked.listed.empty());

    const FileContents assumed = contentsOf(table, nullptr, {.fallbackUnits = Units::Imperial});
    EXPECT_NEAR(*assumed.listed.at(0).summary.distanceM, 8046.7, 0.1);
    EXPECT_THAT(joined(assumed.notes), HasSubstr("your settings: miles"));
}

TEST(ActivityTable, SwimsAndTrackRunsAreInMetresWithAWarningWhereAPoolMayBeInYards)
{
    const auto listed =
        contentsOf(activityList("", {R"(Pool Swim,2026-03-02 07:00:00,false,a,"3,000",0,01:00:00,0,0)",
                                     R"(Track Running,2026-03-03 07:00:00,false,b,"7,600",0,00:36:00,--,--)",
                                     R"(Track Running,2020-03-04 07:00:00,false,c,5.00,0,00:40:00,--,--)"}),
                   "pool in yards", {.units = Units::Imperial})
            .listed;
    ASSERT_EQ(listed.size(), 3);
    EXPECT_EQ(listed[0].summary.distanceM, 3000);
    EXPECT_EQ(listed[0].summary.avgHeartRateBpm, std::nullopt);
    EXPECT_EQ(listed[1].summary.distanceM, 7600);
    EXPECT_NEAR(*listed[2].summary.distanceM, 8046.7, 0.1);
    EXPECT_EQ(firstListed(activityList("", {"Pool Swim,2026-03-02 07:00:00,false,a,750,0,00:20:00,0,0"})).distanceM,
              750);
}

TEST(ActivityTable, AnUnknownLanguageIsReadByPosition)
{
    const ActivitySummary run =
        firstListed("Typ aktywności;Data;Ulubiony;Tytuł;Dystans;Kalorie;Czas;Śr. tętno;Maks. tętno\n"
                    "Bieganie;2026-03-07 06:30:00;false;Rano;10,02;640;00:55:07;139;152\n");
    EXPECT_EQ(std::tie(run.sport, run.distanceM, run.timerS, run.avgHeartRateBpm),
              std::tuple(Sport::Running, 10'020, 3307, 139));
}

TEST(ActivityTable, ASpreadsheetsTimesAreJudgedByTheRestOfTheRow)
{
    const auto timerS = [](const QByteArray& cells) {
        return firstListed(activityList("", {"Running,3/14/2026 7:05,FALSE,a," + cells + ",140,150"})).timerS;
    };
    EXPECT_EQ(timerS("18.2,1260,1:41"), 6060);
    EXPECT_EQ(timerS("0.4,25,1:41"), 101);
    EXPECT_EQ(timerS("8,500,45:30:00"), 2730);
    EXPECT_EQ(timerS("161,11000,28:30:00"), 102'600);
    EXPECT_EQ(timerS("--,300,0:45"), 2700);
}

TEST(ActivityTable, DatesAreSettledByOneAnotherOrAskedAbout)
{
    const QByteArray doubtful = "Running,3/4/2026 18:30,false,a,7,480,0:39:40,137,149";
    const auto dayOf = [](const ActivitySummary& run) { return localTime(run.startUnixS, run.utcOffsetS).date(); };
    EXPECT_EQ(dayOf(firstListed(activityList("", {doubtful, "Running,3/14/2026 7:05,false,b,7,480,0:39:40,137,149"}))),
              QDate(2026, 3, 4));

    const FileContents asked = contentsOf(activityList("", {doubtful}));
    ASSERT_TRUE(asked.question);
    EXPECT_THAT(asked.question->cause.toStdString(), HasSubstr("3 April 2026 or 4 March 2026"));
    const FileContents told =
        contentsOf(activityList("", {doubtful}), nullptr, {.units = Units::Metric, .dateOrder = DateOrder::DayFirst});
    EXPECT_EQ(dayOf(told.listed.at(0).summary), QDate(2026, 4, 3));
}

TEST(ActivityTable, ARowReadsTheSameOnItsOwn)
{
    const ReadOptions answers{.units = Units::Imperial, .dateOrder = DateOrder::MonthFirst};
    const QByteArray table =
        "Aktivitätstyp;Datum;Favorit;Titel;Distanz;Kalorien;Zeit;Ø Herzfrequenz;Maximale Herzfrequenz\n"
        "Laufen;3/4/2026 10:05;false;\"Sag \"\"hallo\"\"\";12,125;840;02:09:42;148;163\n"
        "Laufen;3/5/2026 10:05;false;b;5,5;840;00:49:42;148;163\n";
    const ListedActivity first = contentsOf(table, nullptr, answers).listed.at(0);
    const ListedActivity again = contentsOf(first.original, nullptr, {}).listed.at(0);
    EXPECT_EQ(again.original, first.original);
    EXPECT_EQ(again.summary.name, "Sag \"hallo\"");
    EXPECT_EQ(again.summary.startUnixS, first.summary.startUnixS);
    EXPECT_THAT(again.summary.distanceM, Optional(testing::DoubleNear(19'513.3, 0.1)));
}

TEST(ActivityTable, AKeptRowThatLostItsUnitsKeepsTheAnswer)
{
    const QByteArray table = "Activity Type,Date,Favorite,Title,Distance,Calories,Time,Avg HR,Max HR,Debrief Units\n"
                             "Running,2026-03-02 07:10:00,false,Loop,5.00,400,00:45:00,140,150,furlongs\n";
    const ListedActivity first = contentsOf(table, nullptr, {.units = Units::Imperial}).listed.at(0);
    EXPECT_THAT(contentsOf(first.original, nullptr, {}).listed.at(0).summary.distanceM,
                Optional(testing::DoubleNear(8046.7, 0.1)));
}

TEST(ActivityTable, HowItWasSavedMakesNoDifference)
{
    const QByteArray clean = activityList("", {"Running,2026-03-02 07:10:00,false,Fjörd,8.5,400,00:45:00,140,150"});
    const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                                 .encode(QString::fromUtf8(clean).replace(u',', u'\t'));
    for (const QByteArray& saved : {"\xEF\xBB\xBF" + clean, QByteArray(clean).replace('\n', '\r'),
                                    QByteArray(clean).replace("\n", ",,\r\n") + ",,,\r\n", "My runs\n\n" + clean,
                                    "sep=;\n" + QByteArray(clean).replace(',', ';').replace('.', ','), clean.trimmed(),
                                    QByteArray(clean).replace("Avg HR", " AVG HR "), clean + nineColumns, utf16}) {
        const FileContents contents = contentsOf(saved);
        ASSERT_EQ(contents.listed.size(), 1) << saved.toStdString();
        const ActivitySummary& run = contents.listed[0].summary;
        EXPECT_EQ(std::tie(run.name, run.distanceM, run.timerS, run.avgHeartRateBpm),
                  std::tuple(QString("Fjörd"), 8500, 2700, 140));
    }
    EXPECT_EQ(firstListed(QString::fromUtf8(clean).toLatin1(), "not UTF-8").distanceM, 8500);
}

TEST(ActivityTable, AFaultCostsItsOwnCellOrRowAndIsNamed)
{
    const QByteArray good = "Running,2026-03-02 07:10:00,false,a,8,400,00:45:00,140,150";
    const auto rowsLeft = [&](const QByteArray& bad, const char* warning) {
        return contentsOf(activityList("", {good, bad}), warning).listed.size();
    };
    EXPECT_EQ(rowsLeft("Running,2026-03-03 07:10:00,false,a,10. Feb,400,00:45:00,140,150",
                       "Row 3: “10. Feb” under “Distance” is not a number"),
              2);
    EXPECT_EQ(rowsLeft("Running,2026-03-03 07:10:00,false,a,8,400,00:45:00,1400,150", "out of range"), 2);
    EXPECT_EQ(rowsLeft("Running,2026-03-03,false,a,8,400,00:45:00,140,150", "no time of day"), 1);
    EXPECT_EQ(rowsLeft("Running,2026-03-03 07:10:00,false,a,8,400,0.03125,140,150", "not a duration"), 1);
    EXPECT_EQ(rowsLeft("Running,2026-03-03 07:10:00,false,Park, easy,8,400,00:45:00,140,150", "Row 3 was left out"), 1);
    EXPECT_EQ(rowsLeft("Running,2026-03-03 07:10:00,false,\"Park,8,400,00:45:00,140,150", "row 3 is never closed"), 1);
    EXPECT_THAT(refusalOf(activityList("", {"Running,soon,false,a,8,400,00:45:00,140,150"})), HasSubstr("“soon”"));
    EXPECT_FALSE(contentsOf(activityList("", {})).skipReason.isEmpty());
}

TEST(ActivityTable, IsRefusedPastEachLimit)
{
    EXPECT_THAT(refusalOf(activityList("", {}) + QByteArray("a\n").repeated(maxTableRows + 1)), HasSubstr("limit"));
    EXPECT_THAT(refusalOf(activityList(QByteArray(",a").repeated(maxTableColumns), {})), HasSubstr("500 columns"));
    const QByteArray wrappedRow = "\"a" + QByteArray(maxTableCells / 100, ',') + "\"\n";
    EXPECT_THAT(refusalOf(activityList("", {}) + wrappedRow.repeated(101)), HasSubstr("cells"));
}

TEST(ActivityTable, ARowWhoseTypeIsInAnotherEncodingIsLeftOut)
{
    const QByteArray inShiftJis = "\x83\x89\x83\x93,2026-03-02 07:10:00,false,a,8,400,00:45:00,140,150";
    EXPECT_THAT(refusalOf(activityList("", {inShiftJis})), HasSubstr("Save it as “CSV UTF-8”"));
    const FileContents mixed = contentsOf(
        activityList("", {inShiftJis, "Running,2026-03-03 07:10:00,false,b,8,400,00:45:00,140,150"}), "CSV UTF-8");
    EXPECT_THAT(joined(mixed.warnings), HasSubstr("Row 2 was left out"));
    ASSERT_EQ(mixed.listed.size(), 1);
    EXPECT_EQ(firstListed(QByteArray(mixed.listed[0].original).replace("Running", "\uFFFD")).sport, Sport::Other)
        << "A row that an earlier version kept";
}

} // namespace debrief::test
