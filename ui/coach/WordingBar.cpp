#include "ui/coach/WordingBar.h"

#include "coach/wording/Sentences.h"
#include "services/llm/ModelSetup.h"
#include "tools/CardBriefs.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QClipboard>
#include <QGuiApplication>

namespace debrief::ui {

WordingBar::WordingBar(Session& session, std::function<void(const WordedCards&)> showCards)
    : m_session(session)
    , m_showCards(std::move(showCards))
    , m_status(named(makeParagraph({}, Type::Caption, Ink::Muted), "wordingStatus"))
    , m_retry(makeButton("wordAgain", tr("Try again"), ButtonLook::Link))
{
    QPushButton* copy = makeButton("copyContext", tr("Copy context"), ButtonLook::Link);
    explain(copy, tr("Copies the coaching rules and this workout's findings, to paste into any AI chat."));
    setLayout(row({{m_status, 1}, m_retry, {copy, 0, Qt::AlignRight}}));
    m_retry->hide();

    // Each request costs money, so none is made for a workout that the athlete only passes on the way to another.
    constexpr int pauseMs = 500;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, &WordingBar::askModel);
    connect(m_retry, &QPushButton::clicked, this, &WordingBar::askModel);
    connect(copy, &QPushButton::clicked, this, &WordingBar::copyContext);
    connect(&session, &Session::aboutToClose, this, [this] {
        m_preparing = {};
        stopAsking();
    });
}

void WordingBar::setWorkout(const ShownWorkoutPtr& workout)
{
    const bool wantsWording = workout->cards && hasModel(workout->logbook->profile.preferences);
    if (!wantsWording || !m_workout || m_workout->id() != workout->id()) {
        stopAsking();
        m_status->clear();
    }
    m_workout = workout;
    m_pause.stop();
    m_brief.reset();
    m_retry->hide();
    m_preparing = {};
    if (!wantsWording) {
        return;
    }
    const auto prepare = [workout, today = m_session.today()](Database& database) {
        return briefForCards(database, *workout->logbook, workout->id(), today).and_then([&](const CardBrief& brief) {
            return cachedWording(database, brief).map([&](const std::optional<WordedCards>& cached) {
                return Prepared{brief, cached};
            });
        });
    };
    m_preparing = m_session.read(prepare, [this](Result<Prepared> prepared) { receive(std::move(prepared)); });
}

void WordingBar::receive(Result<Prepared> prepared)
{
    if (!prepared) {
        present(fail(prepared.error()));
        return;
    }
    m_brief = std::move(prepared->brief);
    if (m_askedHash == m_brief->hash) {
        return; // A change that the model would not see, such as a note, does not start the request again.
    }
    stopAsking();
    if (prepared->cached) {
        present(*prepared->cached);
    } else {
        m_status->setText(tr("%1 is wording these cards…").arg(m_brief->modelName));
        m_pause.start();
    }
}

void WordingBar::askModel()
{
    m_retry->hide();
    m_status->setText(tr("%1 is wording these cards…").arg(m_brief->modelName));
    m_askedHash = m_brief->hash;
    m_asking = m_session.consult(
        [brief = *m_brief](Database& database, std::stop_token stop) {
            return wordCards(database, brief, modelEndpoint(database, stop), stop);
        },
        [this, askedFor = m_workout](const Result<WordedCards>& worded) {
            m_askedHash.clear();
            // After a change, the wording is laid over the new cards from the cache.
            askedFor == m_workout ? present(worded) : setWorkout(m_workout);
        });
}

void WordingBar::stopAsking()
{
    m_pause.stop();
    m_asking = {};
    m_askedHash.clear();
}

void WordingBar::present(const Result<WordedCards>& worded)
{
    const QString note = worded ? worded->note : worded.error().message;
    const QString source =
        worded && !worded->byModel.empty()
            ? tr("The marked cards are worded by %1, and checked by Debrief.").arg(m_brief->modelName)
            : tr("These are Debrief's own words.");
    m_status->setText(paragraph({source, note}));
    m_retry->setVisible(m_brief && !note.isEmpty());
    if (worded) {
        m_showCards(*worded);
    }
}

void WordingBar::copyContext()
{
    m_copying = m_session.read(
        [workout = m_workout, today = m_session.today()](Database& database) {
            return briefForCards(database, *workout->logbook, workout->id(), today).map(&CardBrief::textToPaste);
        },
        [this](const Result<QString>& text) {
            if (!text) {
                m_session.notifyFailure(text.error());
                return;
            }
            QGuiApplication::clipboard()->setText(*text);
            emit m_session.noticed({.text = tr("Copied. Paste it into any AI chat.")});
        });
}

} // namespace debrief::ui
