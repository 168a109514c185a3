#include "formats/table/Cells.h"

#include "formats/SportWords.h"

#include <gmock/gmock.h>

namespace debrief::test {

using namespace formats::table;
using testing::ElementsAre;

TEST(Cells, ANumberThatHasOneReadingNeedsNoMark)
{
    for (const char* cell :
         {"1234.5", "1,234.5", "1.234,5", "1234,5", "1 234,5", "1'234.5", "1.2345E+03", "１２３４．５"}) {
        EXPECT_EQ(parseNumber(cell, std::nullopt, Magnitude::Small), 1234.5) << cell;
    }
    EXPECT_EQ(parseNumber("0,125", DecimalMark::Point, Magnitude::Large), 0.125);
    EXPECT_EQ(parseNumber("21 %", std::nullopt, Magnitude::Small), 21);
    for (const char* cell : {"", ".", "inf", "1e999", "12 km", "1,23,4", "#DIV/0!", "10. Feb", "5:30"}) {
        EXPECT_EQ(parseNumber(cell, std::nullopt, Magnitude::Small), std::nullopt) << cell;
    }
}

TEST(Cells, ThreeDigitsAfterAMarkFollowTheTableOrTheMagnitude)
{
    EXPECT_EQ(provenDecimalMark("1,250"), std::nullopt);
    EXPECT_EQ(provenDecimalMark("1,25"), DecimalMark::Comma);
    EXPECT_EQ(parseNumber("1,250", DecimalMark::Point, Magnitude::Small), 1250);
    EXPECT_EQ(parseNumber("1,250", DecimalMark::Comma, Magnitude::Large), 1.25);
    EXPECT_EQ(parseNumber("1.250", std::nullopt, Magnitude::Large), 1250);
    EXPECT_EQ(parseNumber("1,250", std::nullopt, Magnitude::Small), 1.25);
}

TEST(Cells, DurationsGiveEveryReading)
{
    EXPECT_THAT(possibleDurationsS("00:07:41,5"), ElementsAre(461.5));
    EXPECT_THAT(possibleDurationsS("41:30.25"), ElementsAre(2490.25));
    EXPECT_THAT(possibleDurationsS("1:41"), ElementsAre(101, 6060));
    EXPECT_THAT(possibleDurationsS("45:30:00"), ElementsAre(2730, 163'800));
    EXPECT_THAT(possibleDurationsS("6:88"), ElementsAre());
    for (const char* cell : {"7h 30min", "7 Std. 30 Min.", "7時間30分", "7:30", "7t 30m", "450min"}) {
        EXPECT_EQ(parseHours(cell), 7.5) << cell;
    }
    EXPECT_EQ(parseHours("8h"), 8);
    for (const char* cell : {"7.5", "1d 12h", "2 days", "20min 30s", "20min 30", "8 sec", "1日12時間"}) {
        EXPECT_EQ(parseHours(cell), std::nullopt) << cell;
    }
}

TEST(Cells, DatesReadHoweverTheyAreSpelt)
{
    for (const char* cell :
         {"2026-03-04 18:30:00", "2026-03-04T18:30", "2026/3/4 18:30", "04.03.2026 18:30", "4 Mar 2026 18:30",
          "March 4, 2026 6:30 PM", "4. März 2026 18:30", "04-Mar-26 18:30", "2026年3月4日 18:30", "46085.7708333"}) {
        const WrittenDate date = parseDate(cell);
        EXPECT_FALSE(date.isAmbiguous()) << cell;
        EXPECT_EQ(date.dayFirst, QDate(2026, 3, 4)) << cell;
        EXPECT_EQ(date.time, QTime(18, 30)) << cell;
    }
    EXPECT_EQ(parseDate("3/14/2026 12:10 AM").time, QTime(0, 10));
    EXPECT_TRUE(parseDate("3/4/2026").isAmbiguous());
    for (const char* cell : {"Total", "2026-02-30", "Mar 4", "2026-03-04 25:00", "81", "2026-03-04T18:30:00Z"}) {
        EXPECT_FALSE(parseDate(cell).isValid()) << cell;
    }
}

TEST(Cells, AWeekIsNoDate)
{
    for (const char* cell : {"Mar 9-15", "9-15 Mar", "Feb 25 - Mar 10", "25 Feb - 10 Mar", "Mar 3-9, 2026"}) {
        EXPECT_FALSE(parseDate(cell).isValid()) << cell;
    }
    EXPECT_EQ(parseDate("mar 17/02/2026").dayFirst, QDate(2026, 2, 17));
}

TEST(SportWords, ANameIsNeverCutInsideACharacter)
{
    EXPECT_TRUE(formats::cleanName("a" + QString("🏃").repeated(200)).isValidUtf16());
}

TEST(SportWords, AWordInsideAnotherDoesNotMislead)
{
    using enum Sport;
    const std::vector<std::tuple<const char*, Sport, Surface>> types{
        {"trail_running", Running, Surface::Trail},
        {"Laufbandtraining", Running, Surface::Indoor},
        {"Entrenamiento en cinta", Running, Surface::Indoor},
        {"Löpning", Running, Surface::Road},
        {"Løb", Running, Surface::Road},
        {"Track Running", Running, Surface::Track},
        {"Skilanglauf", Skiing, Surface::Road},
        {"Eislaufen", Other, Surface::Road},
        {"Bici da corsa", Cycling, Surface::Road},
        {"Kolarstwo górskie", Cycling, Surface::Trail},
        {"virtual_ride", Cycling, Surface::Indoor},
        {"Motorcycling", Other, Surface::Road},
        {"lap_swimming", Swimming, Surface::Pool},
        {"Open Water Swimming", Swimming, Surface::OpenWater},
        {"トランジション", Transition, Surface::Road},
        {"Indoor Rowing", Rowing, Surface::Indoor},
        {"Strength Training", Strength, Surface::Road},
        {"multi_sport", Other, Surface::Road},
        {"Stair Stepper", Cardio, Surface::Road},
        {"Stand Up Paddleboarding", Paddling, Surface::Road},
    };
    for (const auto& [type, sport, surface] : types) {
        const auto named = formats::sportOfType(type);
        ASSERT_TRUE(named) << type;
        EXPECT_STREQ(keyOf(named->sport), keyOf(sport)) << type;
        EXPECT_STREQ(keyOf(named->surface), keyOf(surface)) << type;
    }
    EXPECT_FALSE(formats::sportOfType("Quidditch"));
}

} // namespace debrief::test
