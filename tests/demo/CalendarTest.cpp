#include "demo/Calendar.h"

#include <gmock/gmock.h>

#include <span>

namespace debrief::test {
namespace {

QDateTime calendarNow()
{
    return {QDate(2025, 10, 15), QTime(19, 0)};
}

TEST(DemoCalendar, EndsWithARecentRunAtAnyHourOfTheWeek)
{
    // The fortnight includes the end of summer time.
    for (int hour = 0; hour < 14 * 24; hour += 5) {
        const QDateTime now = calendarNow().addSecs(qint64{hour} * 3600);
        SCOPED_TRACE(now.toString().toStdString());
        const demo::Calendar calendar = demo::planCalendar(now, 1);
        const auto last = std::find_if(calendar.days.rbegin(), calendar.days.rend(),
                                       [](const auto& day) { return !day.plans.empty(); });
        const demo::Plan& plan = last->plans.back();
        EXPECT_EQ(plan.type.sport, Sport::Running);
        const qint64 sinceEndS = demo::inZoneOf(now, last->date, plan.start).secsTo(now) - plan.longestS();
        EXPECT_GE(sinceEndS, 0);
        EXPECT_LE(sinceEndS, 28 * 3600);
    }
}

TEST(DemoCalendar, EveryYearHasItsRaceIllnessAndHoliday)
{
    const demo::Calendar calendar = demo::planCalendar(calendarNow(), 3);
    EXPECT_EQ(std::ranges::count_if(calendar.days, &demo::CalendarDay::isRace), 3);
    EXPECT_EQ(std::ranges::count_if(calendar.days, &demo::CalendarDay::isIll), 3 * 6);
    EXPECT_EQ(std::ranges::count_if(calendar.days, &demo::CalendarDay::isHoliday), 3 * 7);
    EXPECT_TRUE(std::ranges::none_of(calendar.days, [](const auto& day) { return day.isIll && !day.plans.empty(); }));
    EXPECT_EQ(calendar.races.size(), 3);
}

TEST(DemoCalendar, TheWeekMostlyRepeats)
{
    std::map<int, int> usualDays;
    std::set<demo::Terrain> terrains;
    for (const demo::CalendarDay& day : demo::planCalendar(calendarNow(), 1).days) {
        if (day.plans.empty()) {
            usualDays[Qt::Monday] += day.date.dayOfWeek() == Qt::Monday ? 1 : 0;
            continue;
        }
        const demo::Plan& plan = day.plans.front();
        terrains.insert(plan.terrain);
        const int weekday = day.date.dayOfWeek();
        const bool isUsual = (weekday == Qt::Tuesday && isHard(plan.type.kind)) ||
                             (weekday == Qt::Thursday && plan.type.sport == Sport::Cycling) ||
                             (weekday == Qt::Sunday && plan.type.kind == WorkoutKind::Long);
        usualDays[weekday] += isUsual ? 1 : 0;
    }
    EXPECT_EQ(usualDays[Qt::Monday], 52);
    for (const int weekday : {Qt::Tuesday, Qt::Thursday, Qt::Sunday}) {
        EXPECT_THAT(usualDays[weekday], testing::AllOf(testing::Ge(36), testing::Lt(52))) << weekday;
    }
    EXPECT_EQ(terrains.size(), 5);
}

TEST(DemoCalendar, TrainingEasesBeforeAndAfterTheRace)
{
    const demo::Calendar calendar = demo::planCalendar(calendarNow(), 1);
    const auto race = std::ranges::find_if(calendar.days, &demo::CalendarDay::isRace);
    const auto weekS = [&](int firstDay) {
        int sumS = 0;
        for (const demo::CalendarDay& day : std::span(race + firstDay, 7)) {
            sumS += day.plans.empty() ? 0 : day.plans.front().longestS();
        }
        return sumS;
    };
    const double fullS = std::max(weekS(-20), weekS(-27));
    EXPECT_LT(weekS(-7), 0.85 * fullS);
    EXPECT_LT(weekS(1), 0.7 * fullS);
}

} // namespace
} // namespace debrief::test
