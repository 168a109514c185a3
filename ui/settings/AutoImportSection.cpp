#include "ui/settings/SettingsSection.h"
#include "ui/widgets/Chooser.h"

namespace debrief::ui {
namespace {

class AutoImportSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(AutoImportSection)

public:
    explicit AutoImportSection(Session& session)
        : SettingsSection(session, "autoImport", tr("Automatic import"),
                          tr("While Debrief is open, new workouts come in by themselves. It only reads the files."))
    {
        QPushButton* choose = makeButton("chooseWatchedFolder", tr("Choose…"));
        addSettings(SettingGroup::AutoImport);
        addSetting(tr("Watched folder"), tr("Such as the one that Zwift saves to, with the folders inside it."),
                   widgetOf(row({m_stop, choose})));
        add(row({m_folder}));
        setEnabled(!session.isDemo());

        connect(choose, &QPushButton::clicked, this, &AutoImportSection::chooseFolder);
        connect(m_stop, &QPushButton::clicked, this, [this] { watchFolder({}); });
    }

private:
    void chooseFolder()
    {
        connect(openChooser(this, "watchedFolderChooser", tr("Watch a folder"), Place::Folder),
                &QFileDialog::fileSelected, this, &AutoImportSection::watchFolder);
    }

    void watchFolder(const QString& folder)
    {
        savePreference([folder](Preferences& preferences) { preferences.watchedFolder = folder; });
    }

    void refresh() override
    {
        const QString folder = session().logbook().profile.preferences.watchedFolder;
        m_folder->setText(tr("Watching %1").arg(QDir::toNativeSeparators(folder)));
        m_folder->setVisible(!folder.isEmpty());
        m_stop->setVisible(!folder.isEmpty());
        SettingsSection::refresh();
    }

    ElidedLabel* m_folder = named(new ElidedLabel(Type::Body), "watchedFolder");
    QPushButton* m_stop = makeButton("stopWatching", tr("Stop watching"), ButtonLook::Link);
};

} // namespace

SettingsSection* makeAutoImportSection(Session& session)
{
    return new AutoImportSection(session);
}

} // namespace debrief::ui
