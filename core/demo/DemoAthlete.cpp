#include "demo/DemoAthlete.h"

#include "demo/Nights.h"
#include "demo/Simulation.h"
#include "formats/FileSaver.h"
#include "formats/fit/FitEncoder.h"

#include <QDir>

namespace debrief {
namespace demo {
namespace {

class Author {
    Q_DECLARE_TR_FUNCTIONS(DemoAthlete)

public:
    static Result<Profile> write(const QDir& folder, const QDateTime& now, int years, const Task& task)
    {
        if (years < 1 || years > maxDemoYears) {
            return fail(ErrorCode::InvalidInput,
                        tr("The demo athlete can have from 1 to %n year(s) of training.", nullptr, maxDemoYears));
        }
        if (const Result<> made = makeFolder(folder.path()); !made) {
            return fail(made.error());
        }
        const Calendar calendar = planCalendar(now, years);
        const std::vector<Condition> conditions = conditionsOf(calendar);
        const int total = static_cast<int>(calendar.days.size());
        for (int i = 0; i < total; ++i) {
            if (task.stop.stop_requested()) {
                return fail(ErrorCode::Cancelled, tr("Creating the demo athlete was cancelled."));
            }
            for (const Activity& activity : simulateDay(calendar.days[i], conditions[i], now)) {
                if (const Result<> saved = save(folder, activity); !saved) {
                    return fail(saved.error());
                }
            }
            task.report({tr("Creating the demo athlete"), i + 1, total});
        }
        const QByteArray nights = ringExportOf(nightsOf(calendar), now);
        return saveFile(folder.filePath(QStringLiteral("sleepmodel.csv")), nights, Saving::Scratch).map([&] {
            return profileOf(calendar, conditions);
        });
    }

private:
    static Result<> save(const QDir& folder, const Activity& activity)
    {
        const QDateTime start = localTime(activity.summary.startUnixS, activity.summary.utcOffsetS);
        return saveFile(folder.filePath(start.toString(u"yyyy-MM-dd-HH-mm-ss") + QStringLiteral(".fit")),
                        encodeFit({&activity, 1}), Saving::Scratch);
    }

    static Profile profileOf(const Calendar& calendar, const std::vector<Condition>& conditions)
    {
        constexpr int retestEveryDays = 12 * daysPerWeek;
        constexpr int lastTestDaysAgo = 20;
        constexpr double metresPerKilometre = 1000;
        const QDate firstDay = calendar.days.front().date;
        Profile profile{.thresholds = {{ThresholdKind::MaxHeartRate, firstDay, maximumBpm},
                                       {ThresholdKind::RestingHeartRate, firstDay, restingBpm},
                                       {ThresholdKind::Lthr, firstDay, thresholdBpm}},
                        .races = calendar.races};
        for (std::size_t i = 0; i < calendar.days.size(); ++i) {
            const CalendarDay& day = calendar.days[i];
            if (day.isIll) {
                profile.illDays.insert(day.date);
            }
            if (i == 0 || day.date.daysTo(calendar.days.back().date) % retestEveryDays == lastTestDaysAgo) {
                const Ability& ability = conditions[i].ability;
                profile.thresholds.push_back(
                    {ThresholdKind::RunPace, day.date, std::round(metresPerKilometre / ability.thresholdSpeedMps)});
                profile.thresholds.push_back({ThresholdKind::Ftp, day.date, std::round(ability.ftpW)});
            }
        }
        addShoes(profile, {firstDay, calendar.days.back().date});
        addComingRaces(profile, calendar.days.back().date);
        addCheckIns(profile, calendar);
        return profile;
    }

    /// A half marathon with a goal, and a tune-up on the way. Both are on Sundays.
    static void addComingRaces(Profile& profile, QDate today)
    {
        constexpr int tuneUpDays = 7 * daysPerWeek - 1;
        constexpr int mainRaceDays = 11 * daysPerWeek - 1;
        constexpr double goalS = 107 * secondsPerMinute;
        const QDate monday = mondayOf(today);
        profile.races.push_back({monday.addDays(tuneUpDays), 10'000, tr("Park 10K"), std::nullopt, RacePriority::B});
        profile.races.push_back({monday.addDays(mainRaceDays), halfMarathonM, tr("Riverside Half"), goalS});
    }

    /// A sore calf that the last holiday cured, and how the past few mornings felt. Today's is left to the visitor.
    static void addCheckIns(Profile& profile, const Calendar& calendar)
    {
        const auto holidayEnd =
            std::find_if(calendar.days.rbegin(), calendar.days.rend(), std::mem_fn(&CalendarDay::isHoliday));
        for (const auto& [daysBefore, pain] : {std::pair(6, 4), std::pair(4, 3), std::pair(1, 0)}) {
            profile.checkIns[holidayEnd->date.addDays(-daysBefore)] = {.pain = pain, .painPlace = tr("Left calf")};
        }
        for (int daysAgo = 1; const int feel : {4, 3, 4, 5, 3, 4}) {
            profile.checkIns[calendar.days.back().date.addDays(-daysAgo++)] = {.feel = feel};
        }
    }

    /// A new pair every sixteen weeks, the last of them part worn.
    static void addShoes(Profile& profile, DateRange days)
    {
        constexpr int daysInAPair = 16 * daysPerWeek;
        constexpr int daysInLastPair = 10 * daysPerWeek;
        const qint64 lastNumber = 2 + (days.first.daysTo(days.last) - daysInLastPair - 1) / daysInAPair;
        for (qint64 number = 1; number <= lastNumber; ++number) {
            const QString name = tr("Daily trainer %1").arg(number);
            const QDate from = days.last.addDays(-daysInLastPair - (lastNumber - number) * daysInAPair);
            profile.shoes.push_back({.name = name, .isRetired = number < lastNumber});
            profile.defaultShoes[std::max(from, days.first)] = name;
        }
    }
};

} // namespace
} // namespace demo

Result<Profile> writeDemoAthlete(const QString& folder, const QDateTime& now, int years, const Task& task)
{
    return demo::Author::write(QDir(folder), now, years, task);
}

} // namespace debrief
