#include "services/import/DemoImport.h"

#include "coach/planning/TrainingPlan.h"
#include "demo/DemoAthlete.h"
#include "services/athlete/OpenLogbook.h"
#include "store/AdvisedDays.h"
#include "store/Identity.h"
#include "store/Profiles.h"
#include "store/WeatherDays.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace debrief {
namespace {

bool isInUse(Database& database, const Profile& profile)
{
    const bool isTyped = !profile.thresholds.empty() || profile.week || !profile.ceilingsMin.empty() ||
                         !profile.races.empty() || !profile.illDays.empty() || !profile.shoes.empty() ||
                         !profile.checkIns.empty() || !profile.dayChanges.empty();
    return isTyped || !holdsNoTraining(database);
}

/// As if the athlete had looked at Debrief on each morning of the last two weeks.
Result<> addPastAdvice(Database& database, QDate today)
{
    return openLogbook(database, OriginSet::all()).map([&](const Logbook& logbook) {
        constexpr int advisedDays = 2 * daysPerWeek;
        AdvisedDays days;
        for (QDate day = today.addDays(-advisedDays); day <= today; day = day.addDays(1)) {
            days[day] = {makePlan(logbook, day, 1).days.front().sessions()};
        }
        Transaction transaction(database, Transaction::Mode::Write);
        addAdvisedDays(database, days);
        transaction.commit();
    });
}

} // namespace

Result<ImportReport> fillWithDemo(Database& database, const QDateTime& now, int years, const Task& task)
{
    return guarded([&]() -> Result<ImportReport> {
        const Profile own = loadProfile(database);
        if (isInUse(database, own)) {
            return fail(ErrorCode::InvalidInput,
                        QCoreApplication::translate("Demo", "This database is in use, and the demo athlete would mix "
                                                            "with what it holds. Name a new one with --db."));
        }
        const QTemporaryDir folder;
        if (!folder.isValid()) {
            return fail(
                ErrorCode::Io,
                QCoreApplication::translate("Demo", "No temporary folder could be made: %1").arg(folder.errorString()));
        }
        Result<Profile> profile = writeDemoAthlete(folder.path(), now, years, task);
        if (!profile) {
            return fail(profile.error());
        }
        profile->preferences = own.preferences;
        Transaction transaction(database, Transaction::Mode::Write);
        storeProfile(database, *profile);
        transaction.commit();
        return importPaths(database, {folder.path()}, task, {.clock = [now] { return now; }})
            .and_then([&](const ImportReport& report) {
                return (report.wasCancelled ? Result<>() : addPastAdvice(database, now.date())).map([&] {
                    return report;
                });
            });
    });
}

Result<> addDemoWeather(Database& database)
{
    return guarded([&] {
        return openLogbook(database, OriginSet::all()).map([&](const Logbook& logbook) {
            // A mild climate's mornings. The simulation has no wind.
            constexpr double dewPointBelowC = 6;
            constexpr double humidityPercent = 67;
            Transaction transaction(database, Transaction::Mode::Write);
            for (const Entry& entry : logbook.entries) {
                const auto place = weatherPlaceOf(entry.workout);
                if (const auto airC = entry.summary().avgTemperatureC; place && airC) {
                    const std::int64_t hourUnixS = middleUnixS(entry.workout) / utcHourS * utcHourS;
                    restoreWeather(database, *place, {{hourUnixS, {*airC, *airC - dewPointBelowC, humidityPercent}}});
                }
            }
            transaction.commit();
        });
    });
}

} // namespace debrief
