#include "assistant/Ask.h"
#include "assistant/McpServer.h"
#include "tools/CardBriefs.h"
#include "ui/settings/SettingsSection.h"
#include "ui/widgets/TextBox.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace debrief::ui {
namespace {

class SharingSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(SharingSection)

public:
    explicit SharingSection(Session& session)
        : SettingsSection(session, "sharing", tr("Sharing with AI"),
                          tr("What your model, Copy context and MCP clients can see. Positions and workout names are "
                             "never sent; a workout's note is, if a model looks that workout up."))
    {
        addSettings(SettingGroup::Sharing);
        addSetting(tr("What is sent"), tr("The exact text: for your newest workout's cards, and before each question."),
                   m_shown);
        add(column({m_sent}));
        m_sent->hide();

        QPushButton* copy = makeButton("copyMcp", tr("Copy"));
        addSetting(tr("MCP server"),
                   tr("Lets an assistant such as Claude Desktop read your training, and change nothing. Paste this "
                      "into its MCP settings."),
                   copy);
        QPlainTextEdit* configuration = makeTextBox("mcpConfiguration", tr("MCP configuration"), 12);
        configuration->setPlainText(
            mcpConfiguration(QDir(QCoreApplication::applicationDirPath()).filePath("debrief-cli"),
                             QFileInfo(session.databasePath()).absoluteFilePath()));
        add(column({configuration}));

        connect(m_shown, &SegmentedControl::chosen, this, &SharingSection::showWhatIsSent);
        connect(copy, &QPushButton::clicked, this, [&session, configuration] {
            QGuiApplication::clipboard()->setText(configuration->toPlainText());
            emit session.noticed({.text = tr("Copied the MCP configuration.")});
        });
    }

private:
    enum Shown { Nothing, Cards, Ask };

    void refresh() override
    {
        SettingsSection::refresh();
        showWhatIsSent();
    }

    void showWhatIsSent()
    {
        m_sent->setVisible(m_shown->current() != Nothing);
        m_reading = {};
        if (m_shown->current() == Ask) {
            m_sent->setPlainText(askPrompt(session().logbook().profile.preferences, session().today()));
        } else if (m_shown->current() == Cards) {
            const auto brief = [logbook = session().snapshot(), today = session().today()](Database& database) {
                return logbook->choose(std::nullopt).and_then([&](const Entry* entry) {
                    return briefForCards(database, *logbook, entry->workout.id, today);
                });
            };
            m_reading = session().read(brief, [this](const Result<CardBrief>& found) {
                m_sent->setPlainText(found ? found->request().system + '\n' + found->package : found.error().message);
            });
        }
    }

    SegmentedControl* m_shown =
        new SegmentedControl("showSent", tr("What is sent"), {tr("Hide"), tr("Cards"), tr("Ask")});
    QPlainTextEdit* m_sent = makeTextBox("sentText", tr("What is sent"), 18);
    Request m_reading;
};

} // namespace

SettingsSection* makeSharingSection(Session& session)
{
    return new SharingSection(session);
}

} // namespace debrief::ui
