#include "ui/shell/BackupActions.h"

#include "services/backup/Backup.h"
#include "services/backup/Export.h"

namespace debrief::ui {

BackupActions::BackupActions(Session& session, QWidget* parent)
    : QObject(parent)
    , m_session(session)
    , m_parent(parent)
{
}

void BackupActions::askToBackUp()
{
    ask(tr("Save a backup"), Place::NewFile, &BackupActions::backUpTo);
}

void BackupActions::askToRestore()
{
    ask(tr("Restore a backup"), Place::ExistingFile, &BackupActions::restoreFrom);
}

void BackupActions::askToExport()
{
    ask(tr("Choose where to put the export"), Place::Folder, &BackupActions::exportInto);
}

void BackupActions::ask(const QString& title, Place place, void (BackupActions::*then)(const QString&))
{
    const QString start = place == Place::NewFile ? QDir::home().filePath(datedName() + ".sqlite") : QDir::homePath();
    connect(openChooser(m_parent, "backupChooser", title, place, start), &QFileDialog::fileSelected, this, then);
}

QString BackupActions::datedName() const
{
    return "debrief-" + m_session.today().toString(Qt::ISODate);
}

void BackupActions::backUpTo(const QString& path)
{
    const auto work = [path](Database& database, const Task& /*task*/) {
        return backUp(database, path).map([&] { return tr("The backup is saved as %1.").arg(path); });
    };
    m_session.runTask(tr("Saving a backup"), this, work, [this](const Result<QString>& outcome) { tell(outcome); });
}

void BackupActions::restoreFrom(const QString& path)
{
    const auto work = [path, databasePath = m_session.databasePath(), now = m_session.now()] {
        return restoreBackup(databasePath, path, now);
    };
    m_session.cancelTasks();
    emit m_session.noticed({.text = tr("Restoring the backup…")});
    m_restoring = m_session.afterTasks(work, [this](const Result<Restored>& restored) {
        if (restored) {
            m_session.history().clear(); // Its ids may now be other workouts'.
        }
        m_session.reload();
        if (restored && restored->damagedOriginals > 0) {
            emit m_session.noticed({Notice::Level::Warning, restored->warning()});
            return;
        }
        tell(restored.map([](const Restored& done) {
            return tr("Restored. What was here before is kept in %1.").arg(done.keptPath);
        }));
    });
}

void BackupActions::exportInto(const QString& parentFolder)
{
    const auto work = [folder = QDir(parentFolder).filePath(datedName())](Database& database, const Task& task) {
        return exportTo(database, folder, task).map([&](int count) {
            return tr("Exported %n workout(s) to %1.", nullptr, count).arg(folder);
        });
    };
    m_session.runTask(tr("Exporting"), this, work, [this](const Result<QString>& outcome) { tell(outcome); });
}

void BackupActions::tell(const Result<QString>& outcome)
{
    if (outcome) {
        emit m_session.noticed({.text = *outcome});
    } else {
        m_session.notifyFailure(outcome.error());
    }
}

} // namespace debrief::ui
