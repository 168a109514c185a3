#include "ui/settings/SettingsSection.h"
#include "ui/shell/BackupActions.h"

namespace debrief::ui {
namespace {

class BackupSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(BackupSection)

public:
    explicit BackupSection(Session& session)
        : SettingsSection(session, "backup", tr("Backup and export"), tr("Neither holds your keys or sign-ins."))
    {
        auto* backupActions = new BackupActions(session, this);
        const auto offer = [&](const QString& objectName, const QString& text, void (BackupActions::*ask)()) {
            QPushButton* button = makeButton(objectName, text);
            connect(button, &QPushButton::clicked, backupActions, ask);
            return button;
        };
        addSetting(tr("Backup"), tr("Everything in one file. Keep it on another disk."),
                   offer("backUp", tr("Save a backup…"), &BackupActions::askToBackUp));
        addSetting(tr("Restore"), tr("Goes back to a backup, and keeps a copy of what is here now."),
                   offer("restoreBackup", tr("Restore a backup…"), &BackupActions::askToRestore));
        addSetting(
            tr("Export"),
            tr("Your original files and two tables, for other programs. Importing the folder brings it all back."),
            offer("export", tr("Export…"), &BackupActions::askToExport));
    }

private:
    void refresh() override {}
};

} // namespace

SettingsSection* makeBackupSection(Session& session)
{
    return new BackupSection(session);
}

} // namespace debrief::ui
