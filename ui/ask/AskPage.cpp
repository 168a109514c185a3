#include "services/llm/ModelSetup.h"
#include "ui/ask/ExchangeView.h"
#include "ui/session/View.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

#include <QScrollBar>

namespace debrief::ui {
namespace {

class AskPage : public View {
    Q_DECLARE_TR_FUNCTIONS(AskPage)

public:
    explicit AskPage(Session& session)
        : View(session)
    {
        constexpr int widestPx = 820;
        m_question->setPlaceholderText(tr("Ask about your training"));
        m_question->setMaxLength(longestQuestion);
        m_conversation = scrolling(padded(column({m_views, spring()}), {0, 0, space::xs, 0}));
        QWidget* content = widgetOf(column({{m_invitation, 1},
                                            {m_conversation, 1},
                                            row({{m_question, 1}, m_send, m_stop}),
                                            row({{m_footnote, 1}, m_clear})}));
        content->setMaximumWidth(widestPx);
        setLayout(padded(row({{content, 1}}), {space::l, space::xs, space::l, space::s}));

        connect(m_question, &QLineEdit::returnPressed, m_send, &QPushButton::click);
        connect(m_send, &QPushButton::clicked, this, [this] { send(m_question->text()); });
        connect(m_stop, &QPushButton::clicked, this, &AskPage::stop);
        connect(m_clear, &QPushButton::clicked, this, &AskPage::startAfresh);
        connect(&session, &Session::aboutToClose, this, &AskPage::stop);
        connect(&session, &Session::changed, this, &AskPage::followGate);
        QScrollBar* bar = m_conversation->verticalScrollBar();
        connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
            if (m_views->count() > 0 && m_followsNewest) {
                bar->setValue(m_views->itemAt(m_views->count() - 1)->geometry().top());
            }
        });
        connect(bar, &QScrollBar::actionTriggered, this, [this] { m_followsNewest = false; });
        showState();
    }

private:
    QWidget* makeInvitation()
    {
        auto* invitation = new EmptyState(
            "sparkle", tr("Ask about your training"),
            tr("The model writes the words, and Debrief fills in every figure from your data."), Ink::Accent);
        QBoxLayout* examples = column({});
        for (const QString& example :
             {tr("How has my fitness changed over the last six weeks?"),
              tr("Why was my last run faster or slower than usual?"), tr("Am I overdoing it?")}) {
            QPushButton* button = makeButton("example" + QString::number(examples->count()), example);
            connect(button, &QPushButton::clicked, this, [this, example] { send(example); });
            examples->addWidget(button);
        }
        invitation->addButton(widgetOf(examples));
        return invitation;
    }

    void refresh() override
    {
        const Preferences& preferences = session().logbook().profile.preferences;
        m_footnote->setText(
            tr("Your questions, and what %1 looks up, are sent to %2.")
                .arg(preferences.llmModel, baseUrlOf(preferences.llmProvider, preferences.llmUrl).host()));
    }

    void showEvent(QShowEvent* event) override
    {
        View::showEvent(event);
        m_question->setFocus();
    }

    /// A question that is under way would go on sending what it has already looked up.
    void followGate()
    {
        const Preferences& preferences = session().logbook().profile.preferences;
        if (!hasModel(preferences) || (m_askedWithGateOpen && !preferences.sharesOuraApiDataWithAi)) {
            stop();
        }
    }

    void send(const QString& text)
    {
        const QString question = text.trimmed();
        if (question.isEmpty() || m_pending != nullptr) {
            return;
        }
        m_question->clear();
        m_pending = new ExchangeView(question);
        m_views->addWidget(m_pending);
        m_pendingQuestion = question;
        m_followsNewest = true;
        m_askedWithGateOpen = session().logbook().profile.preferences.sharesOuraApiDataWithAi;
        // The session outlives its workers; this page may not.
        const auto work = [question, earlier = m_exchanges, today = session().today(), relay = &session(),
                           view = QPointer(m_pending)](Database& database, std::stop_token stop) {
            const auto report = [&](const Progress& progress) {
                QMetaObject::invokeMethod(relay, [view, stop, tool = progress.label] {
                    if (view && !stop.stop_requested()) {
                        view->showLookUp(tool);
                    }
                });
            };
            return modelEndpoint(database, stop).and_then([&](const ModelEndpoint& endpoint) {
                return askModel(database, endpoint, question, earlier, today, {stop, report});
            });
        };
        m_asking = session().consult(work, [this](const Result<Exchange>& exchange) { finish(exchange); });
        showState();
    }

    void finish(const Result<Exchange>& exchange)
    {
        if (exchange) {
            m_pending->showAnswer(m_exchanges.emplace_back(*exchange));
        } else {
            m_pending->showFailure(exchange.error());
            if (m_question->text().isEmpty()) {
                m_question->setText(m_pendingQuestion); // Ready to be asked again.
            }
        }
        m_pending = nullptr;
        showState();
    }

    void stop()
    {
        m_asking = {};
        if (m_pending != nullptr) {
            finish(fail(ErrorCode::Cancelled, tr("Stopped.")));
        }
    }

    void startAfresh()
    {
        stop();
        m_exchanges.clear();
        clearLayout(m_views);
        showState();
    }

    void showState()
    {
        const bool hasBegun = m_views->count() > 0;
        m_invitation->setVisible(!hasBegun);
        m_conversation->setVisible(hasBegun);
        m_clear->setVisible(hasBegun);
        m_send->setVisible(m_pending == nullptr);
        m_stop->setVisible(m_pending != nullptr);
    }

    QWidget* m_invitation = makeInvitation();
    QBoxLayout* m_views = column({}, space::xl);
    QScrollArea* m_conversation = nullptr;
    QLineEdit* m_question = named(new QLineEdit, "question", tr("Your question"));
    QPushButton* m_send = makeButton("send", tr("Ask"), ButtonLook::Primary);
    QPushButton* m_stop = makeButton("stopAsking", tr("Stop"));
    QPushButton* m_clear = makeButton("newConversation", tr("New conversation"), ButtonLook::Link);
    QLabel* m_footnote = makeParagraph({}, Type::Caption, Ink::Muted);
    std::vector<Exchange> m_exchanges;
    ExchangeView* m_pending = nullptr;
    QString m_pendingQuestion;
    bool m_followsNewest = true;
    bool m_askedWithGateOpen = false;
    Request m_asking;
};

} // namespace

QWidget* makeAskPage(Session& session)
{
    return new AskPage(session);
}

} // namespace debrief::ui
