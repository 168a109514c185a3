#include "support/FakeServer.h"
#include "support/Patterns.h"
#include "support/Routes.h"
#include "ui/WindowFixture.h"
#include "ui/charts/Chart.h"
#include "ui/map/RouteMap.h"

#include <QApplication>
#include <QBuffer>
#include <QComboBox>
#include <QTableView>
#include <QTest>

namespace debrief::test {
namespace {

using testing::HasSubstr;

void movePointer(QWidget& widget, QPointF to, Qt::MouseButtons held = {})
{
    QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, held, {});
    QApplication::sendEvent(&widget, &move);
}

FakeReply blackTile(const FakeRequest& /*request*/)
{
    QImage tile(256, 256, QImage::Format_RGB32);
    tile.fill(Qt::black);
    QBuffer file;
    tile.save(&file, "PNG");
    return {.body = file.data()};
}

class Study : public Window {
protected:
    void writeOn(int daysAgo, Activity activity)
    {
        activity.summary.startUnixS = activityOf({.daysAgo = daysAgo}).summary.startUnixS;
        write(activity);
    }

    void openCharts(const Activity& newest)
    {
        writeOn(1, newest);
        openWith({});
        openTab("chartsTab");
    }

    /// Three kilometres at 6:40 and 130 bpm, a pause, and three at 4:10 and 170 bpm.
    static Activity slowThenFast()
    {
        return Way{}.taken(record({{.seconds = 1200, .speedMps = 2.5, .bpm = 130, .pauseAfterS = 300},
                                   {.seconds = 750, .speedMps = 4, .bpm = 170}}));
    }

    [[nodiscard]] ui::RouteMap& map() const { return find<ui::RouteMap>("routeMap"); }
    [[nodiscard]] ui::Chart& paceChart() const { return find<ui::Chart>("outputChart"); }
    [[nodiscard]] QPointF mapPixelAt(std::size_t second) const
    {
        return map().view().pixelOf(map().route().worldAt(second).value_or(QPointF()));
    }
    [[nodiscard]] QColor mapColourAt(QPointF pixel) const
    {
        return map().grab().toImage().pixelColor(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()));
    }

    void dragOver(double fromX, double toX)
    {
        const ui::Viewport view = paceChart().viewed();
        QTest::mousePress(paceChart().viewport(), Qt::LeftButton, {}, {qRound(view.pixelX(fromX)), 40});
        QTest::mouseRelease(paceChart().viewport(), Qt::LeftButton, {}, {qRound(view.pixelX(toX)), 40});
        settle();
    }

    [[nodiscard]] std::string rowText(const QString& table, int row) const
    {
        const QAbstractItemModel* model = find<QTableView>(table).model();
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column) {
            cells << model->index(row, column).data().toString();
        }
        return asRead(cells.join('|'));
    }

    void setTileAddress(const QString& address)
    {
        openSettings("generalTab");
        enter("map_tile_url", address);
    }
};

} // namespace

TEST(MapView, PlacesAPointOnItsTile)
{
    const QPointF world = ui::worldPointOf(52.52, 13.405);
    EXPECT_NEAR(world.x() * 16'384, 8802.076, 0.001);
    EXPECT_NEAR(world.y() * 16'384, 5373.217, 0.001);
    EXPECT_EQ((ui::MapView{{10, 10}, world + QPointF(1, 0), 256.0 * 16'384}.tiles().at(0).id),
              (TileId{14, 8802, 5373}));
}

TEST_F(Study, TheMapAndTheChartsShareOneCursor)
{
    openCharts(slowThenFast());
    movePointer(*paceChart().viewport(), {paceChart().viewed().pixelX(600), 40});
    EXPECT_NEAR(static_cast<double>(map().cursorSecond().value_or(0)), 600, 2);

    movePointer(map(), mapPixelAt(1510));
    EXPECT_THAT(asRead(find("heartRateChart").accessibleDescription()), MatchesPattern("25:.. · Heart rate 170 bpm"));

    click("along1");
    movePointer(map(), mapPixelAt(1450));
    EXPECT_THAT(asRead(paceChart().accessibleDescription()), MatchesPattern("(3.99|4.0.) km · Pace 4:10 /km.*"));
}

TEST_F(Study, TheRouteIsColouredByPaceOrHeartRate)
{
    openCharts(Way{}.taken(
        record({{.seconds = 1200, .speedMps = 2.5, .bpm = 170}, {.seconds = 750, .speedMps = 4, .bpm = 130}})));
    const auto isRedAt = [this](std::size_t second) {
        const QColor colour = mapColourAt(mapPixelAt(second) + QPointF(-2, 2)); // The line keeps right.
        return colour.red() > colour.blue();
    };
    EXPECT_FALSE(isRedAt(280));
    EXPECT_TRUE(isRedAt(1825));
    click("routeColour1");
    EXPECT_TRUE(isRedAt(280));
    EXPECT_FALSE(isRedAt(1825));
}

TEST_F(Study, TheMapPansZoomsAndFitsAcrossThe180thMeridian)
{
    openCharts(Way{.latitudeDeg = -16.8, .longitudeDeg = 179.995}.runAt(330));
    EXPECT_LT(map().view().metresPerPixel(), 20);
    const QPointF start = mapPixelAt(0);
    const QPoint grip = map().rect().center();

    QTest::mousePress(&map(), Qt::LeftButton, {}, grip);
    movePointer(map(), grip + QPoint(30, -20), Qt::LeftButton);
    QTest::mouseRelease(&map(), Qt::LeftButton, {}, grip + QPoint(30, -20));
    EXPECT_EQ((mapPixelAt(0) - start).toPoint(), QPoint(30, -20));

    const QPointF held = mapPixelAt(500);
    const double beforeM = map().view().metresPerPixel();
    QWheelEvent wheel(held, map().mapToGlobal(held), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&map(), &wheel);
    EXPECT_LT((mapPixelAt(500) - held).manhattanLength(), 0.01);
    QTest::keyClick(&map(), Qt::Key_Plus);
    EXPECT_NEAR(map().view().metresPerPixel(), beforeM / 4, 0.01);

    click("mapFit");
    EXPECT_EQ(mapPixelAt(0), start);
}

TEST_F(Study, AWorkoutWithoutARouteHasNoMapAndSaysWhatToDo)
{
    openCharts(record({{.seconds = 1800}}));
    EXPECT_TRUE(shows("outputChart"));
    EXPECT_FALSE(shows("routeMap") || shows("overlay"));
    openTab("sameRouteTab");
    EXPECT_THAT(textOf("noSameRoute"), HasSubstr("Record with GPS"));
}

TEST_F(Study, StreetsComeOnlyAfterConsentAndGoInSettings)
{
    const FakeServer server(blackTile);
    openCharts(slowThenFast());
    setTileAddress(server.url() + "/{z}/{x}/{y}.png");
    ASSERT_THAT(logbook().profile.preferences.mapTileUrl.toStdString(), HasSubstr("127.0.0.1"));
    click("coachButton");
    const auto hasStreets = [this] { return mapColourAt({3, map().height() / 2.0}).lightness() < 128; };
    EXPECT_THAT(textOf("streetsOffer"), HasSubstr("OpenStreetMap will see"));
    EXPECT_FALSE(hasStreets());
    QTest::qWait(400);
    EXPECT_TRUE(server.requests().empty());

    click("showStreets");
    EXPECT_TRUE(eventually(hasStreets));
    settle();
    EXPECT_TRUE(shows("mapCredit"));
    EXPECT_FALSE(shows("streetsOffer"));
    const std::size_t asked = server.requests().size();
    EXPECT_EQ(asked, map().view().tiles().size()) << "Only what is in view";

    openSettings("generalTab");
    click("map_tiles1");
    click("coachButton");
    click("mapZoomIn");
    EXPECT_FALSE(hasStreets() || shows("mapCredit"));
    QTest::qWait(400);
    EXPECT_EQ(server.requests().size(), asked);
}

TEST_F(Study, AMapServerThatFailsIsNamedAndNotAskedAgain)
{
    const FakeServer server([](const FakeRequest&) { return FakeReply{.status = 403}; });
    openCharts(slowThenFast());
    setTileAddress(server.url());
    EXPECT_THAT(textOf("mapError"), HasSubstr("{z}, {x} and {y}"));
    setTileAddress(server.url() + "/{z}/{x}/{y}.png");
    ASSERT_THAT(logbook().profile.preferences.mapTileUrl.toStdString(), HasSubstr("127.0.0.1"));
    click("coachButton");
    click("showStreets");
    EXPECT_TRUE(eventually([this] { return shows("tileFailure"); }));
    EXPECT_THAT(textOf("tileFailure"), HasSubstr("HTTP 403"));
    QTest::qWait(400);
    const std::size_t asked = server.requests().size();
    EXPECT_LE(asked, 2) << "The message itself may change the view once";
    QTest::qWait(400);
    EXPECT_EQ(server.requests().size(), asked);
}

TEST_F(Study, ADraggedStretchHasFiguresAndCanBeCroppedTo)
{
    openCharts(slowThenFast());
    EXPECT_FALSE(shows("cropToStretch"));
    dragOver(1300, 1800);
    EXPECT_THAT(textOf("stretch"), MatchesPattern("(1.9|2.0). km · 8:.. · 4:10 /km · 170 bpm · 0 m"));

    click("along1");
    EXPECT_NEAR(paceChart().viewed().x.low, 3.4, 0.03) << "The stretch stays";
    click("cropToStretch");
    EXPECT_NEAR(logbook().entries.back().summary().timerS, 500, 8);
    EXPECT_EQ(logbook().entries.back().summary().avgHeartRateBpm, 170);
    EXPECT_NEAR(paceChart().viewed().x.high, 2, 0.04);
    EXPECT_NEAR(static_cast<double>(map().route().points.size()), 500, 8);

    QTest::keySequence(&find("workoutList"), QKeySequence::Undo);
    settle();
    EXPECT_NEAR(paceChart().viewed().x.high, 6, 0.02);
}

TEST_F(Study, RepeatsAreShadedInTheCharts)
{
    for (const Outline& outline : dailyRuns(8) | std::views::take(6)) {
        write(activityOf(outline));
    }
    std::vector<Stretch> session{{.seconds = 900}};
    for (int repeat = 0; repeat < 5; ++repeat) {
        session.insert(session.end(), {{.seconds = 180, .speedMps = 4.5}, {.seconds = 120, .speedMps = 2}});
    }
    openCharts(record(session));
    movePointer(*paceChart().viewport(), {paceChart().viewed().pixelX(1290), 40});
    EXPECT_THAT(asRead(paceChart().accessibleDescription()), HasSubstr("Repeat 2"));
    EXPECT_EQ(std::ranges::count(paceChart().chartData().highlights, ui::Ink::Zone4, &ui::Highlight::ink), 5);
}

TEST_F(Study, SplitsAreKilometresOrMilesWithGradedPace)
{
    openCharts(record({{.seconds = 800, .speedMps = 2.5, .grade = 0.05}, {.seconds = 626, .speedMps = 4}}));
    openTab("lapsTab");
    EXPECT_EQ(find<QTableView>("laps").model()->rowCount(), 5);
    EXPECT_THAT(rowText("laps", 0), MatchesPattern(R"(1\|6:40 /km\|\|5:.. /km\|\+50 m\|140 bpm)"));
    EXPECT_THAT(rowText("laps", 4), testing::StartsWith("4.50|4:10 /km"));
    EXPECT_EQ(textOf("listingRemark"), "First half at 6:23 /km, second at 4:10 /km.");

    openSettings("generalTab");
    click("units1");
    click("coachButton");
    EXPECT_THAT(rowText("laps", 0), testing::StartsWith("1|10:44 /mi"));
}

TEST_F(Study, EarlierRunsOfTheRouteAreListedComparedAndLaidOver)
{
    writeOn(15, Way{}.runAt(340));
    writeOn(8, Way{}.runAt(350));
    writeOn(5, Way{}.reversed().runAt(335));
    writeOn(1, Way{}.runAt(330));
    openWith({});
    EXPECT_THAT(textOf("performanceCard"), HasSubstr("faster than your usual 5:45 /km on this route."));

    openTab("sameRouteTab");
    EXPECT_THAT(textOf("routeStanding"),
                testing::StartsWith("Your fastest of 3 times on this route. The best before it was 5:40 /km"));
    EXPECT_THAT(rowText("sameRoute", 1), testing::AllOf(HasSubstr("17 Jun 2026"), HasSubstr("|35:00|5:50 /km|")));
    QTest::keyClick(&find("sameRoute"), Qt::Key_Down);
    click("layOver");
    movePointer(*paceChart().viewport(), {paceChart().viewed().pixelX(3), 40});
    EXPECT_THAT(asRead(paceChart().accessibleDescription()), HasSubstr("10 Jun 2026 5:40 /km · Pace 5:30 /km"));
    EXPECT_THAT(asRead(find("elevationChart").accessibleDescription()), HasSubstr("Your lead 0:30 ahead"));

    choose("overlay", "No comparison");
    EXPECT_EQ(paceChart().chartData().series.size(), 1);
    openTab("sameRouteTab");
    click("openEarlier");
    EXPECT_THAT(textOf("noSameRoute"), HasSubstr("Your first time on this route"));
}

} // namespace debrief::test
