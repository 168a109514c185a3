#include "coach/review/WorkoutSearch.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

Entry searchable(const QString& name, QDate day, double km, WorkoutKind kind, const QString& note = {})
{
    return {.workout = {.edits = {.note = note},
                        .recording = {.summary = {.sport = Sport::Running, .name = name, .distanceM = km * 1000}}},
            .day = day,
            .classification = Classification{kind, KindSource::Detected}};
}

/// The first letters of the titles that it finds.
std::string foundBy(const QString& query, Units units = Units::Metric)
{
    const std::array entries{
        searchable("Along the river", {2025, 5, 4}, 10.1, WorkoutKind::Easy, "Maybe new laces (50%)"),
        searchable("Berlin", {2025, 10, 12}, 42.6, WorkoutKind::Race),
        searchable("Club 15k", {2024, 5, 12}, 15, WorkoutKind::Tempo, "膝が痛い"),
        searchable("Dawn 5k", {2025, 6, 3}, 8.2, WorkoutKind::Race, "maybe too fast")};
    const WorkoutSearch search(query, units);
    std::string letters;
    for (const Entry& entry : entries) {
        letters += search.matches(entry) ? entry.summary().name.left(1).toStdString() : "";
    }
    return letters;
}

} // namespace

TEST(WorkoutSearch, FindsWordsOfTitlesNotesAndKinds)
{
    EXPECT_EQ(foundBy(""), "ABCD");
    EXPECT_EQ(foundBy("RIV laces"), "A");
    EXPECT_EQ(foundBy("race"), "BD");
    EXPECT_EQ(foundBy("膝"), "C");
    EXPECT_EQ(foundBy("(50%"), "A");
    EXPECT_EQ(foundBy("river race"), "");
}

TEST(WorkoutSearch, FindsDatesAsPeopleWriteThem)
{
    for (const char* query :
         {"May 2025", "2025 may", "2025-05", "2025/5/4", "4 May", "May 4th", "May 4, 2025", "2025年5月", "５月４日"}) {
        EXPECT_EQ(foundBy(query), "A") << query;
    }
    EXPECT_EQ(foundBy("may"), "AC") << "Not the note with 'maybe'";
    EXPECT_EQ(foundBy("12 oct"), "B");
    EXPECT_EQ(foundBy("2024"), "C");
    EXPECT_EQ(foundBy("tuesday"), "D");
}

TEST(WorkoutSearch, FindsDistances)
{
    for (const char* query :
         {"10k", "10 km", "10.1km", "6.3 mi", "10000m", "10,000 m", "9k-11k", "9-11 km", "10キロ", ">9km <12km"}) {
        EXPECT_EQ(foundBy(query), "A") << query;
    }
    EXPECT_EQ(foundBy("marathon"), "B");
    EXPECT_EQ(foundBy("5k"), "D") << "By its title, and not the 15k";
    EXPECT_EQ(foundBy(">12"), "BC");
    EXPECT_EQ(foundBy(">12", Units::Imperial), "B");
    EXPECT_EQ(foundBy("race >10km 2025"), "B");
}

} // namespace debrief::test
