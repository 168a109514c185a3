#include "services/backup/Backup.h"

#include "domain/SettingFields.h"
#include "services/athlete/Settings.h"
#include "store/CopyAndVerify.h"
#include "store/Identity.h"
#include "store/Migrations.h"
#include "store/Originals.h"
#include "store/Profiles.h"
#include "store/RestoreScratch.h"

#include <QCoreApplication>
#include <QDir>

namespace debrief {
namespace {

class Backups {
    Q_DECLARE_TR_FUNCTIONS(Backup)

public:
    static Result<> save(Database& database, const QString& path)
    {
        // Before the file is opened below: closing it would drop SQLite's locks.
        if (QFileInfo(path) == QFileInfo(database.path())) {
            return fail(ErrorCode::Io, tr("That is the database itself. Choose another name for the backup."));
        }
        const FileLock lock(path, ".backup.lock");
        if (QFile::exists(path) && kindOfFile(path) != FileKind::Backup) {
            return fail(ErrorCode::Io, tr("%1 exists and is no backup. Choose another name.").arg(path));
        }
        if (QFile::exists(path) && isBackupOfAnother(database, path)) {
            return fail(
                ErrorCode::Io,
                tr("%1 is the backup of another database, and was left as it is. Choose another name.").arg(path));
        }
        // A sound backup must never give way to a copy of damage.
        checkIntegrity(database);
        if (const int damaged = QFile::exists(path) ? countDamagedOriginals(database) : 0; damaged > 0) {
            return fail(ErrorCode::Damaged,
                        tr("The database holds %n damaged workout file(s), so the earlier backup was kept. Import your "
                           "files again to mend that, or choose another name.",
                           nullptr, damaged));
        }
        copyDatabase(database, path);
        return {};
    }

    /// Copies the backup to `readyPath`, checked and brought up to this version's schema.
    static Result<std::unique_ptr<Database>> prepare(const QString& backupPath, const QString& readyPath)
    {
        if (!QFileInfo(backupPath).isReadable()) {
            return fail(ErrorCode::Io, tr("%1 cannot be read. Check its name and its permissions.").arg(backupPath));
        }
        if (kindOfFile(backupPath) == FileKind::Other) {
            return fail(ErrorCode::Unsupported, tr("%1 is not a backup that Debrief made.").arg(backupPath));
        }
        const auto copy = [&](const QString& ending) {
            return QFile::copy(backupPath + ending, readyPath + ending) &&
                   QFile::setPermissions(readyPath + ending, QFile::ReadOwner | QFile::WriteOwner);
        };
        // A database that was copied by hand, or is in use, may have its newest changes in its log.
        const QString log = QStringLiteral("-wal");
        if (!copy({}) || (QFile::exists(backupPath + log) && !copy(log))) {
            return fail(ErrorCode::Io,
                        tr("The backup cannot be copied beside the database. Check that there is room."));
        }
        // The store's own sentences would speak of the database, and name the copy.
        return openSound(readyPath).map_error([](Error error) {
            if (error.code == ErrorCode::Damaged) {
                error.message = tr("The backup is damaged, so nothing was changed.");
            } else if (error.code == ErrorCode::Unsupported) {
                error.message = tr("The backup was made by a newer version of Debrief, so nothing was changed.");
            }
            return error;
        });
    }

    static Result<Restored> restore(const QString& databasePath, const QString& backupPath, const QDateTime& now)
    {
        if (QFileInfo(backupPath) == QFileInfo(databasePath)) {
            return fail(ErrorCode::Io, tr("That is the database itself, not a backup of it."));
        }
        QFileInfo(databasePath).dir().mkpath(QStringLiteral("."));
        const RestoreScratch scratch(databasePath);
        QString kept = databasePath + now.toString(u"'.before-'yyyy-MM-dd-HHmmss");
        while (QFile::exists(kept + QLatin1String(".bak"))) {
            kept += u'+';
        }
        kept += QLatin1String(".bak");

        return prepare(backupPath, scratch.filePath("ready.sqlite")).and_then([&](const auto& backup) {
            const int damaged = countDamagedOriginals(*backup);
            return openOrSetAside(databasePath, kept).and_then([&](const auto& database) -> Result<Restored> {
                // With nothing better at hand, a backup with some damage is still the rescue.
                if (damaged > 0 && !holdsNoTraining(*database) && damaged > countDamagedOriginals(*database)) {
                    return fail(ErrorCode::Damaged,
                                tr("The backup holds %n damaged workout file(s), so nothing was changed. Choose "
                                   "another backup, or restore this one into a new database.",
                                   nullptr, damaged));
                }
                keepRefusals(*database, *backup);
                replaceContents(*database, *backup, [&] { keepPresentState(databasePath, scratch, kept); });
                return Restored{kept, damaged};
            });
        });
    }

private:
    /// What the athlete has since turned off on this computer, such as map tiles, must not come back on unasked.
    static void keepRefusals(Database& present, Database& backup)
    {
        // The present settings may be what is damaged, and that must not stop the rescue.
        std::ignore = changeProfile(backup, [&](Profile& profile) {
            const Preferences now = loadProfile(present).preferences;
            const QStringList chosenKeys = chosenPreferenceKeys(present);
            for (const SettingField& field : settingFields()) {
                if (field.scope == SettingScope::Computer && chosenKeys.contains(field.key) &&
                    field.read(now) == false) {
                    field.write(profile.preferences, false);
                }
            }
            return Result<>();
        });
    }

    static void keepPresentState(const QString& databasePath, const RestoreScratch& scratch, const QString& keptPath)
    {
        if (QFile::exists(keptPath)) {
            return; // The damaged file, set aside.
        }
        const auto reader = Database::open(databasePath);
        if (!reader) {
            throw StoreFailure(reader.error());
        }
        const QString copy = scratch.filePath("kept.sqlite");
        copyDatabase(**reader, copy);
        if (!QFile::rename(copy, keptPath)) {
            throwCannotWrite(keptPath);
        }
    }

    static Result<std::unique_ptr<Database>> openSound(const QString& path)
    {
        return guarded([&] {
            auto database = Database::open(path);
            if (database) {
                checkIntegrity(**database);
            }
            return database;
        });
    }

    static Result<std::unique_ptr<Database>> openOrSetAside(const QString& path, const QString& keptPath)
    {
        auto database = openSound(path);
        if (!database && database.error().code == ErrorCode::Damaged) {
            // Windows renames no file that is open elsewhere, and its log must then stay with it.
            if (!QFile::rename(path, keptPath)) {
                return fail(
                    ErrorCode::Storage,
                    QCoreApplication::translate(
                        "Store", "Another program is keeping the database busy. Try again when it has finished."));
            }
            for (const char* ending : {"-wal", "-shm"}) {
                QFile::rename(path + QLatin1String(ending), keptPath + QLatin1String(ending));
            }
            return Database::open(path);
        }
        return database;
    }
};

} // namespace

QString Restored::warning() const
{
    return damagedOriginals == 0
               ? QString()
               : Backups::tr("The backup held %n damaged workout file(s). Import your files again to mend that.",
                             nullptr, damagedOriginals);
}

Result<> backUp(Database& database, const QString& path)
{
    return guarded([&] { return Backups::save(database, path); });
}

Result<Restored> restoreBackup(const QString& databasePath, const QString& backupPath, const QDateTime& now)
{
    return guarded([&] { return Backups::restore(databasePath, backupPath, now); });
}

} // namespace debrief
