#include "analysis/performance/Comparison.h"
#include "analysis/route/RouteLines.h"
#include "analysis/route/RouteShape.h"
#include "analysis/route/SameRoute.h"
#include "analysis/samples/Ruler.h"
#include "formats/Formats.h"
#include "support/Routes.h"
#include "support/TrainingLog.h"

#include <QDirIterator>

#include <gmock/gmock.h>

#include <random>

namespace debrief::test {
namespace {

Workout routedWorkout(const Activity& activity)
{
    return {
        .recording = {.summary = activity.summary, .figures = {.routeShape = routeShapeOf(makeTimeline(activity))}}};
}

bool shareRoute(const Activity& one, const Activity& other)
{
    return isSameRoute(routedWorkout(one), routedWorkout(other));
}

void shiftNorth(Activity& activity, std::size_t first, std::size_t end, float metres)
{
    for (std::size_t i = first; i < end; ++i) {
        activity.samples.route.at(i).latitudeDeg += metres / 111'195;
    }
}

/// As a poorer receiver would have it: a fix every few seconds, 8 m adrift, late at the start, and once 400 m out.
Activity rerecorded(Activity activity, unsigned seed)
{
    std::mt19937 dice(seed);
    const auto kickDeg = [&] { return (static_cast<float>(dice() % 2001) / 1000 - 1) * 6 / 111'195; };
    const std::vector<RoutePoint> fixes = std::exchange(activity.samples.route, {});
    float northDeg = 0;
    float eastDeg = 0;
    float nextS = fixes.front().elapsedS + 0.01F * static_cast<float>(activity.summary.timerS);
    for (const RoutePoint& fix : fixes) {
        if (fix.elapsedS >= nextS) {
            northDeg = 0.9F * northDeg + kickDeg();
            eastDeg = 0.9F * eastDeg + 1.5F * kickDeg();
            activity.samples.route.push_back({fix.elapsedS, fix.latitudeDeg + northDeg, fix.longitudeDeg + eastDeg});
            nextS = fix.elapsedS + static_cast<float>(1 + seed % 7);
        }
    }
    shiftNorth(activity, activity.samples.route.size() / 3, activity.samples.route.size() / 3 + 2, 400);
    activity.summary.distanceM = activity.summary.distanceM.value_or(0) * (seed % 2 == 0 ? 1.02 : 0.98);
    return activity;
}

/// Those of a kilometre or more that have a route, by file name.
std::multimap<QString, Activity> corpusRoutes()
{
    std::multimap<QString, Activity> found;
    for (QDirIterator files(DEBRIEF_CORPUS_DIR, {"*.fit", "*.gpx", "*.tcx"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        for (Activity& activity : readContents(file.readAll()).value_or(FileContents{}).activities) {
            if (activity.summary.distanceM > 1000 && !routeShapeOf(makeTimeline(activity)).empty()) {
                found.emplace(files.fileName(), std::move(activity));
            }
        }
    }
    return found;
}

} // namespace

TEST(RouteLines, LeaveOutJumpsAndAStaleFirstFix)
{
    Activity run = Way{}.runAt(330);
    shiftNorth(run, 0, 5, 9000);
    shiftNorth(run, 300, 312, 400);
    const std::vector<RouteLine> lines = routeLinesOf(makeTimeline(run));
    ASSERT_EQ(lines.size(), 1);
    EXPECT_EQ(lines.front().size(), run.samples.size() - 17);
}

TEST(RouteLines, BreakAtALostSignalAndAtAPauseThatEndsElsewhere)
{
    Activity run = Way{}.taken(
        record({{.seconds = 600, .pauseAfterS = 90}, {.seconds = 600, .pauseAfterS = 900}, {.seconds = 600}}));
    shiftNorth(run, 1200, 1800, 2000);
    std::erase_if(run.samples.route, [](const RoutePoint& fix) { return fix.elapsedS > 200 && fix.elapsedS < 320; });
    std::vector<float> startsS;
    std::ranges::transform(routeLinesOf(makeTimeline(run)), std::back_inserter(startsS),
                           [](const RouteLine& line) { return line.front().elapsedS; });
    EXPECT_THAT(startsS, testing::ElementsAre(0, 320, 2190));
}

TEST(RouteLines, AreNoneForATreadmillThatHasAFix)
{
    EXPECT_TRUE(routeLinesOf(makeTimeline(Way{{{0, 0}, {5, 5}}}.runAt(330))).empty());
}

TEST(SameRoute, NeedsTheGroundTheDirectionTheLengthAndTheSport)
{
    const Activity run = Way{}.runAt(330);
    EXPECT_TRUE(shareRoute(run, rerecorded(Way{}.runAt(280), 4)));
    EXPECT_FALSE(shareRoute(run, Way{}.reversed().runAt(330)));
    EXPECT_FALSE(shareRoute(run, Way{.latitudeDeg = 52.523}.runAt(330)));
    EXPECT_FALSE(shareRoute(run, Way{{{0, 0}, {1500, 0}, {1500, 1500}, {0, 1500}, {0, 0}}}.runAt(330)))
        << "A quarter differs";
    EXPECT_FALSE(shareRoute(run, Way{}.taken(record({{.seconds = 1800}}))));
    EXPECT_FALSE(shareRoute(run, Way{}.taken(record({{.seconds = 1000, .speedMps = 6}}, Sport::Cycling))));
    EXPECT_FALSE(shareRoute(record({{.seconds = 2000}}), record({{.seconds = 2000}})));
}

TEST(SameRoute, CrossesThe180thMeridian)
{
    const Way taveuni{.latitudeDeg = -16.8, .longitudeDeg = 179.995};
    EXPECT_EQ(routeLinesOf(makeTimeline(taveuni.runAt(330))).size(), 1);
    EXPECT_TRUE(shareRoute(taveuni.runAt(330), taveuni.runAt(300)));
    EXPECT_FALSE(shareRoute(taveuni.runAt(330), taveuni.reversed().runAt(300)));
}

TEST(SameRoute, KnowsRealRoutesAgainAndNoOthers)
{
    const std::multimap<QString, Activity> routes = corpusRoutes();
    if (routes.empty()) {
        GTEST_SKIP() << "No corpus at " DEBRIEF_CORPUS_DIR;
    }
    std::vector<std::pair<QString, Workout>> seen;
    QStringList missed;
    QStringList paired;
    for (unsigned seed = 0; const auto& [name, activity] : routes) {
        const Workout workout = routedWorkout(activity);
        for (int copy = 0; copy < 3; ++copy) {
            if (!isSameRoute(workout, routedWorkout(rerecorded(activity, ++seed)))) {
                missed << keyOf(activity.summary.sport);
            }
        }
        for (const auto& [otherName, other] : seen) {
            if (isSameRoute(workout, other)) {
                paired << otherName + ' ' + name;
            }
        }
        seen.emplace_back(name, workout);
    }
    EXPECT_GE(routes.size(), 90);
    EXPECT_FALSE(missed.contains("running") || missed.contains("cycling"));
    EXPECT_LE(missed.size(), 7) << "Two open-water swims and a paddle";
    EXPECT_EQ(paired.size(), 11) << paired.join('\n').toStdString();
    EXPECT_TRUE(paired.contains("run-coros-pace2.fit run-fenix6-same-run-as-coros.fit")) << "Two watches";
    EXPECT_TRUE(paired.contains("run-track-coros-pace2.fit run-track-fenix6.fit")) << "Two watches on a track";
    EXPECT_TRUE(paired.contains("run-fr935-dynamics-a.fit run-fr935-dynamics-b.fit")) << "Two days";
    EXPECT_TRUE(paired.contains("run-fenix3hr-stryd.fit run-strava.gpx")) << "Two years";
}

TEST(SameRoute, TellsRealRoutesApartThatShareAStartAndALength)
{
    constexpr double lengthM = 10'000;
    std::vector<std::pair<QString, std::vector<RoutePoint>>> seen;
    QStringList paired;
    for (const auto& [name, activity] : corpusRoutes()) {
        const std::vector<RoutePoint> shape = routeShapeOf(makeTimeline(activity));
        const double degreesPerM = lengthM / activity.summary.distanceM.value_or(0) / 111'195;
        std::vector<RoutePoint> moved;
        for (const RoutePoint& point : shape) {
            const GroundOffset offset = offsetBetween(shape.front(), point);
            moved.push_back(
                {0, static_cast<float>(offset.northM * degreesPerM), static_cast<float>(offset.eastM * degreesPerM)});
        }
        for (const auto& [otherName, other] : seen) {
            if (isSameShape(moved, other, lengthM)) {
                paired << otherName + ' ' + name;
            }
        }
        seen.emplace_back(name, moved);
    }
    EXPECT_LE(paired.size(), 11) << paired.join('\n').toStdString();
}

TEST(SameRoute, RanksAWorkoutAmongTheEarlierOnesOnly)
{
    TrainingLog log;
    for (int daysAgo = 400; const int paceSPerKm : {320, 340, 330, 300}) {
        log.addRecorded(daysAgo -= 100, Way{}.runAt(paceSPerKm));
    }
    const Logbook logbook = log.logbook();
    const RouteHistory history = routeHistoryOf(logbook, logbook.entries.at(2));
    EXPECT_EQ(history.efforts.size(), 3);
    EXPECT_EQ(history.rank, 2);
    EXPECT_EQ(history.earlierBest.entry, logbook.entries.data());
    EXPECT_TRUE(routeHistoryOf(logbook, logbook.entries.front()).efforts.empty());
}

TEST(SameRoute, IsWhatAWorkoutIsComparedWithFromTheThirdTime)
{
    TrainingLog log = TrainingLog::withThresholds();
    for (const int daysAgo : {120, 30, 20, 0}) {
        log.addRecorded(daysAgo, Way{}.runAt(345));
    }
    for (const int daysAgo : {26, 24, 10, 8, 6, 4, 2}) {
        log.addRecorded(daysAgo, Way{}.reversed().runAt(330));
    }
    const Logbook logbook = log.logbook();
    const Comparison third = compareWithSimilar(logbook, logbook.outings.size() - 1);
    EXPECT_TRUE(third.isOnSameRoute);
    EXPECT_EQ(third.similar.size(), 2);
    EXPECT_EQ(third.trend(), PerformanceTrend::Stable);

    const Comparison second = compareWithSimilar(logbook, 4);
    EXPECT_FALSE(second.isOnSameRoute) << "The run of four months before is too old";
    EXPECT_EQ(second.similar.size(), 4);
}

TEST(Ruler, CutsWholeSplitsThenTheRestWithoutPauses)
{
    const Activity run = record({{.seconds = 400, .speedMps = 2.5, .bpm = 130, .pauseAfterS = 120},
                                 {.seconds = 400, .speedMps = 2.5, .bpm = 160, .grade = 0.05},
                                 {.seconds = 101, .speedMps = 4}});
    const Timeline timeline = makeTimeline(run);
    const std::vector<StretchFigures> splits = Ruler(timeline, run.summary).splits(1000);
    ASSERT_EQ(splits.size(), 3);
    EXPECT_NEAR(splits[1].durationS, 400, 0.1);
    EXPECT_NEAR(splits[1].heartRateBpm.value_or(0), 160, 0.5);
    EXPECT_NEAR(splits[1].riseM.value_or(0), 50, 0.5);
    EXPECT_GT(splits[1].gradedSpeedMps, 2.8);
    EXPECT_NEAR(splits[0].gradedSpeedMps.value_or(0), 2.5, 0.03);
    EXPECT_NEAR(splits[2].distanceM, 400, 0.5);
}

TEST(Ruler, CountsStandingInASplitOnlyIfTheTimerRan)
{
    Activity run =
        record({{.seconds = 600, .speedMps = 2.5}, {.seconds = 200, .speedMps = 0}, {.seconds = 301, .speedMps = 2.5}});
    const Timeline timeline = makeTimeline(run);
    EXPECT_NEAR(Ruler(timeline, run.summary).splits(1000).at(1).durationS, 600, 1);
    run.summary.timerS -= 200;
    EXPECT_NEAR(Ruler(timeline, run.summary).splits(1000).at(1).durationS, 400, 1.5);
}

TEST(Ruler, HasNoSplitsWithoutADistance)
{
    const Timeline none;
    EXPECT_TRUE(Ruler(none, {.distanceM = 5000}).splits(1000).empty());
    const Activity standing = record({{.seconds = 600, .speedMps = 0}});
    const Timeline timeline = makeTimeline(standing);
    EXPECT_TRUE(Ruler(timeline, standing.summary).splits(1000).empty());
}

} // namespace debrief::test
