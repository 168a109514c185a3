#include "services/athlete/Edits.h"
#include "ui/settings/SettingsSection.h"

namespace debrief::ui {
namespace {

class DeletedSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(DeletedSection)

public:
    explicit DeletedSection(Session& session)
        : SettingsSection(session, "deleted", tr("Deleted workouts"),
                          tr("Importing their files again does not bring them back."))
    {
        add(row({{m_count, 1}, m_restore}));
        connect(m_restore, &QPushButton::clicked, this,
                [this] { save([](Database& database) { return restoreAllWorkouts(database).map([](int) {}); }); });
    }

private:
    void refresh() override
    {
        m_request = session().read(&countDeletedWorkouts, [this](const Result<int>& count) {
            if (!count) {
                showError(count.error().message);
                return;
            }
            m_count->setText(*count > 0 ? tr("%n deleted workout(s) can be restored.", nullptr, *count)
                                        : tr("No workout is deleted."));
            m_restore->setEnabled(*count > 0);
        });
    }

    QLabel* m_count = named(makeParagraph(), "deletedCount");
    QPushButton* m_restore = makeButton("restoreAll", tr("Restore all"));
    Request m_request;
};

} // namespace

SettingsSection* makeDeletedSection(Session& session)
{
    return new DeletedSection(session);
}

} // namespace debrief::ui
