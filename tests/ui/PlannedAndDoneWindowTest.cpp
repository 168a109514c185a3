#include "services/athlete/Settings.h"
#include "store/AdvisedDays.h"
#include "support/Recorder.h"
#include "support/Sessions.h"
#include "ui/WindowFixture.h"
#include "ui/log/CalendarView.h"

#include <QSignalSpy>
#include <QTest>

namespace debrief::test {

using testing::AllOf;
using testing::HasSubstr;

namespace {

std::string spokenCell(const QModelIndex& index)
{
    return asRead(index.data(Qt::AccessibleTextRole).toString());
}

} // namespace

TEST_F(Window, StoresTheAdviceThatItShowsWithoutRefreshingAgain)
{
    openWith(dailyRuns(31));
    const QSignalSpy changes(&window().session(), &ui::Session::changed);
    window().session().reload();
    settle();
    EXPECT_EQ(changes.count(), 1);
    ASSERT_TRUE(logbook().advised.contains(today()));

    drop(write(activityOf({.daysAgo = 0})));
    settle();
    EXPECT_THAT(textOf("performanceCard"), HasSubstr("Against the plan"));
}

TEST_F(Window, RepeatsStandBesideWhatWasPlanned)
{
    openWith(dailyRuns(10));
    window().session().edit([day = today().addDays(-11)](Database& database) {
        addAdvisedDays(database, {{day, {{kilometreRepeats(4)}}}});
        return Result<>();
    });
    std::vector<Stretch> run{{.seconds = 900, .lap = LapRole::WarmUp}};
    for (const int seconds : {244, 246, 258}) {
        run.push_back({.seconds = seconds, .speedMps = 1000.0 / seconds, .bpm = 165, .lap = LapRole::Active});
        run.push_back({.seconds = 120, .speedMps = 1.8, .lap = LapRole::Rest});
    }
    Activity activity = record(run);
    activity.summary.startUnixS = activityOf({.daysAgo = 11}).summary.startUnixS;
    drop(write(activity));
    settle();
    pickRow(10);
    EXPECT_THAT(textOf("performanceCard"), HasSubstr("You did 3 of the 4 planned repeats of 1 km."));

    openTab("lapsTab");
    const QAbstractItemModel& table = *find<QTableView>("laps").model();
    std::string lastRow;
    for (int column = 0; column < table.columnCount(); ++column) {
        lastRow += asRead(table.index(2, column).data().toString()) + '|';
    }
    EXPECT_THAT(lastRow, HasSubstr("4:00 to 4:10 /km|8 s a km slow"));
}

TEST_F(Window, TheCalendarShowsPlannedDaysAndLeadsToThePlan)
{
    openWith(dailyRuns(31));
    window().session().edit([day = today().addDays(-2)](Database& database) {
        addAdvisedDays(database, {{day, {{easySessionOf(50)}}}});
        return Result<>();
    });
    click("logButton");
    auto& calendar = find<QTableView>("calendar");
    const auto& model = dynamic_cast<const ui::CalendarModel&>(*calendar.model());
    EXPECT_EQ(model.dayOf(calendar.currentIndex()), today().addDays(-1));
    EXPECT_THAT(spokenCell(model.indexOf(today().addDays(-2))), AllOf(HasSubstr("3.6 km"), HasSubstr("50 min")));

    EXPECT_THAT(spokenCell(model.indexOf(today()).siblingAtColumn(0)), HasSubstr("Still to come: "));

    QModelIndex ahead = model.indexOf(mondayOf(today()).addDays(daysPerWeek));
    EXPECT_TRUE(calendar.viewport()->rect().contains(calendar.visualRect(ahead)));
    EXPECT_THAT(spokenCell(ahead.siblingAtColumn(0)), HasSubstr("Planned: "));
    while (ahead.isValid() && model.sessionsOf(ahead).empty()) {
        ahead = ahead.siblingAtColumn(ahead.column() + 1);
    }
    QTest::mouseClick(calendar.viewport(), Qt::LeftButton, {}, calendar.visualRect(ahead).center());
    settle();
    EXPECT_TRUE(shows("planPage"));
}

TEST_F(Window, PainAndIllnessAreKeptOnTheLog)
{
    openWith(dailyRuns(12));
    click("logButton");
    openTab("injuriesTab");
    EXPECT_TRUE(shows("noInjuries"));
    window().session().edit([day = today()](Database& database) {
        return changeProfile(database, [&](Profile& profile) {
            profile.checkIns[day] = {.pain = 4, .painPlace = "<b>calf</b>"};
            profile.illDays = {day.addDays(-9)};
            return Result<>();
        });
    });
    settle();
    EXPECT_THAT(textOf("spell0"), AllOf(HasSubstr("Pain: <b>calf</b>"), HasSubstr("You ran 25.5 km")));
    EXPECT_THAT(textOf("spell1"), HasSubstr("Illness"));

    openTab("calendarTab");
    const auto& model = dynamic_cast<const ui::CalendarModel&>(*find<QTableView>("calendar").model());
    EXPECT_THAT(spokenCell(model.indexOf(today())), HasSubstr("Pain 4 out of 10"));
}

} // namespace debrief::test
