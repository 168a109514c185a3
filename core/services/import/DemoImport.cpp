#include "services/import/DemoImport.h"

#include "demo/DemoAthlete.h"
#include "store/Identity.h"
#include "store/Profiles.h"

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
        return importPaths(database, {folder.path()}, task, {.clock = [now] { return now; }});
    });
}

} // namespace debrief
