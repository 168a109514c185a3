#include "support/Patterns.h"
#include "ui/WindowFixture.h"
#include "ui/charts/Chart.h"

#include <QApplication>
#include <QLineSeries>
#include <QRegularExpression>
#include <QTest>

namespace debrief::test {
namespace {

QPoint pixelAt(const ui::Chart& chart, double x)
{
    return {qRound(chart.viewed().pixelX(x)), chart.height() / 2};
}

void hoverAt(ui::Chart& chart, double x)
{
    const QPoint position = pixelAt(chart, x);
    QMouseEvent move(QEvent::MouseMove, position, chart.mapToGlobal(position), Qt::NoButton, Qt::NoButton, {});
    QApplication::sendEvent(chart.viewport(), &move);
}

} // namespace

using testing::HasSubstr;

TEST_F(Window, ChartsShareOneCursor)
{
    openWith({{}});
    openTab("chartsTab");

    hoverAt(find<ui::Chart>("elevationChart"), 630);
    EXPECT_THAT(asRead(find("outputChart").accessibleDescription()), MatchesPattern("10:.. · Pace 5:30 /km"));
    EXPECT_THAT(asRead(find("heartRateChart").accessibleDescription()), MatchesPattern("10:.. · Heart rate 140 bpm"));

    QTest::keyClick(&find("heartRateChart"), Qt::Key_Right);
    QTest::keyClick(&find("heartRateChart"), Qt::Key_Right);
    EXPECT_THAT(asRead(find("elevationChart").accessibleDescription()), MatchesPattern("11:.. · Elevation 100 m"));
}

TEST_F(Window, ChartsZoomTogetherAndReset)
{
    openWith({{}});
    openTab("chartsTab");
    auto& pace = find<ui::Chart>("outputChart");
    const auto& heartRate = find<ui::Chart>("heartRateChart");
    EXPECT_EQ(pace.chart()->plotArea().toAlignedRect(), pace.viewed().area.toRect())
        << "The series and their axes are apart";
    EXPECT_FALSE(shows("resetZoom"));

    QTest::mousePress(pace.viewport(), Qt::LeftButton, {}, pixelAt(pace, 1200));
    QTest::mouseRelease(pace.viewport(), Qt::LeftButton, {}, pixelAt(pace, 600));
    EXPECT_NEAR(heartRate.viewed().x.low, 600, 5);
    EXPECT_NEAR(heartRate.viewed().x.high, 1200, 5);

    click("illToday");
    EXPECT_TRUE(pace.isZoomed()) << "An edit must not reset the zoom";
    click("resetZoom");
    EXPECT_NEAR(heartRate.viewed().x.high, 2400, 2);
    EXPECT_FALSE(pace.isZoomed());
}

TEST_F(Window, AStopKeepsThePaceScaleAndADropoutLeavesAGap)
{
    Activity run = activityOf({});
    for (int second = 600; second < 720; ++second) {
        run.samples.speedMps.set(second, 0);
        run.samples.heartRateBpm.set(second + 600, std::nullopt);
    }
    write(run);
    openWith({});
    openTab("chartsTab");

    const ui::Viewport pace = find<ui::Chart>("outputChart").viewed();
    EXPECT_LT(pace.y.high, 400);
    EXPECT_LT(pace.pixelY(320), pace.pixelY(340)) << "Faster is higher";
    const auto plotted = find<ui::Chart>("heartRateChart").chart()->series();
    EXPECT_EQ(std::ranges::count(plotted, QAbstractSeries::SeriesTypeLine, &QAbstractSeries::type), 2);
}

TEST_F(Window, FitnessLabelsTheMomentAndDrawsOnlyDaysWithForm)
{
    openWith(dailyRuns(50));
    click("fitnessButton");
    EXPECT_EQ(textOf("moment"), "This morning");
    EXPECT_EQ(valueOf("fitnessTile"), std::to_string(std::lround(logbook().fitness.on(today().addDays(-1))->ctl)));

    auto& form = find<ui::Chart>("formChart");
    const auto& values = form.chartData().series.front().values;
    EXPECT_EQ(std::ranges::count_if(values, [](const auto& each) { return each.has_value(); }), 51 - daysWithoutTsb);
    hoverAt(form, ui::xOf(today().addDays(-5)));
    EXPECT_THAT(asRead(find("fitnessChart").accessibleDescription()), HasSubstr("20 Jun 2026 · Fitness"));

    click("range0");
    EXPECT_THAT(textOf("period"), HasSubstr("15 May 2026"));
    drop(write(activityOf({.daysAgo = 0})));
    settle();
    EXPECT_EQ(textOf("moment"), "After today's workout");
}

TEST_F(Window, FitnessAndProgressGiveOneVerdictOnEfficiency)
{
    std::vector<Outline> runs = dailyRuns(60);
    for (Outline& run : runs) {
        run.speedMps *= 1 - 0.001 * run.daysAgo + 0.004 * (run.daysAgo % 3);
    }
    openWith(runs);
    click("whyButton");
    openTab("progressTab");
    choose("progressMetric", "Efficiency");
    const QString verdict = QString::fromStdString(textOf("progressAnswer"));
    const QString size = QRegularExpression("[0-9.]+%").match(verdict).captured();
    click("fitnessButton");
    EXPECT_EQ(textOf("efficiencyChange"), ("Up " + size + " in equal conditions").toStdString());
    EXPECT_FALSE(shows("efficiencySport")) << "There is no ride";
}

TEST_F(Window, FitnessOfAnOldHistoryIsThatOfItsLastDay)
{
    openWith(dailyRuns(20));
    const QDate last = today().addDays(-1);
    close();
    setClock({today().addYears(1), QTime(12, 0)});
    open();
    click("fitnessButton");
    EXPECT_EQ(textOf("moment"), "After your last workout");
    EXPECT_EQ(valueOf("fitnessTile"), std::to_string(std::lround(logbook().fitness.on(last)->ctl)));
}

TEST_F(Window, FitnessEndsAtTheLastWorkoutOfAnOldHistory)
{
    openWith({{.daysAgo = 1000}, {.daysAgo = 995}});
    click("fitnessButton");

    EXPECT_THAT(textOf("period"), HasSubstr("4 Oct 2023, the day of your last workout"));
    EXPECT_EQ(valueOf("formTile"), "–");
    EXPECT_TRUE(shows("weeklyLoadChart"));
    EXPECT_FALSE(shows("formChart"));
    EXPECT_THAT(textOf("fitnessPage"), HasSubstr("Not enough history yet"));
}

} // namespace debrief::test
