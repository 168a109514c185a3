#include "coach/wording/Names.h"
#include "ui/coach/WordingBar.h"
#include "ui/coach/WorkoutActions.h"
#include "ui/coach/WorkoutTab.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {
namespace {

/// A card with a verdict in its header.
class VerdictCard : public Card {
public:
    VerdictCard(const QString& objectName, const QString& iconName, const QString& title)
        : Card(iconName, title)
        , m_verdict(new Chip)
        , m_mark(named(new IconView("sparkle", Ink::Accent), objectName + "Mark"))
    {
        setObjectName(objectName);
        m_mark->setAccessibleName(QCoreApplication::translate("CardsTab", "Worded by a language model"));
        explain(m_mark, QCoreApplication::translate("CardsTab", "Worded by your language model. The verdict and the "
                                                                "figures are Debrief's, and it checked the words."));
        m_mark->hide();
        header()->addWidget(m_mark);
        header()->addWidget(m_verdict);
    }

    /// Empties the card.
    void begin(const QString& verdict, Ink ink)
    {
        clearLayout(body());
        m_verdict->set(verdict, ink);
    }

    void markAsWorded(bool isWorded) { m_mark->setVisible(isWorded); }

private:
    Chip* m_verdict;
    IconView* m_mark;
};

/// How it went on the left, and what comes next on the right, so that both are in view at once.
class CardsTab : public WorkoutTab {
    Q_DECLARE_TR_FUNCTIONS(CardsTab)

public:
    explicit CardsTab(Session& session)
        : WorkoutTab(session)
    {
        m_tomorrow->setProperty("featured", true);
        QPushButton* discard = makeButton("discardHeartRate", tr("Ignore its heart rate"), ButtonLook::Link);
        m_suggestion =
            named(makeBanner(tr("Heart rate follows cadence in this workout, as when a wrist sensor counts steps."),
                             discard, Ink::Caution),
                  "heartRateSuggestion");
        m_suggestion->setProperty("panel", true);
        m_wording = new WordingBar(session, [this](const WordedCards& worded) { showCards(worded); });
        QBoxLayout* cards = row({{column({m_performance, m_heartRate, m_note, spring()}, space::m), 1},
                                 {column({m_tomorrow, m_eyesOn, m_status, m_pastAdvice, spring()}, space::m), 1}},
                                space::m);
        m_cards = widgetOf(column({cards, m_wording, spring()}));
        setLayout(
            column({scrolling(padded(column({m_suggestion, m_failure, {m_cards, 1}}), {0, space::m, 0, space::m}))}));
        m_performance->header()->addWidget(m_why);
        explain(m_why, tr("See what made this workout differ from your usual."));
        connect(m_why, &QPushButton::clicked, this, [this, &session] {
            emit session.pageRequested("why");
            emit session.explanationRequested(m_id);
        });
        connect(discard, &QPushButton::clicked, this, [this, &session] {
            WorkoutActions::correct(session, {m_id}, [](WorkoutEdits& edits) { edits.hasBadHeartRate = true; });
        });
    }

private:
    void showWorkout(const ShownWorkoutPtr& workout) override
    {
        const Entry& entry = workout->entry;
        m_id = workout->id();
        m_suggestion->setVisible(entry.figures().heartRateFollowsCadence && !entry.workout.edits.hasBadHeartRate);
        showText(m_failure, workout->cards ? QString() : workout->cards.error().message);
        m_cards->setVisible(workout->cards.has_value());
        m_wording->setWorkout(workout);
        if (!workout->cards) {
            return;
        }
        m_sport = entry.summary().sport;
        m_current = workout->current;
        m_isAdvicePast = workout->isAdvicePast;
        m_note->begin({}, Ink::Muted);
        m_note->addParagraph(entry.workout.edits.note);
        showCards({*workout->cards});
    }

    void showCards(const WordedCards& worded)
    {
        showPerformance(worded.cards.performance, m_sport);
        showHeartRate(worded.cards.heartRate);
        showStatus(worded.cards.status);
        const bool isAdviceWorded =
            worded.byModel.contains(check::CardKind::Tomorrow) && isStillAdvised(worded.cards.tomorrow);
        showTomorrow(m_current && !isAdviceWorded ? *m_current : worded.cards.tomorrow);
        showPastAdvice(worded.cards.tomorrow);
        showEyesOn(worded.cards.eyesOn);
        for (const check::CardKind kind : allOf<check::CardKind>()) {
            lookUp<VerdictCard*>(kind, {{check::CardKind::Performance, m_performance},
                                        {check::CardKind::HeartRate, m_heartRate},
                                        {check::CardKind::Status, m_status},
                                        {check::CardKind::Tomorrow, m_tomorrow},
                                        {check::CardKind::EyesOn, m_eyesOn}})
                ->markAsWorded(kind == check::CardKind::Tomorrow ? isAdviceWorded : worded.byModel.contains(kind));
        }
        m_pastAdvice->markAsWorded(isAdviceWorded);
        for (VerdictCard* card : {m_performance, m_heartRate, m_status, m_note}) {
            card->setVisible(card->body()->count() > 0);
        }
    }

    [[nodiscard]] bool isStillAdvised(const AdviceCard& card) const
    {
        return !m_current || (m_current->title == card.title && m_current->sessions == card.sessions);
    }

    void showPerformance(const PerformanceCard& card, Sport sport)
    {
        m_performance->begin(card.trend ? Names::of(*card.trend, sport) : QString(),
                             card.trend == PerformanceTrend::Faster ? Ink::Good : Ink::Muted);
        m_performance->addParagraph(card.insight);
        m_performance->addParagraph(card.lastThree, Type::Body, Ink::Muted);
        if (!card.planned.isEmpty()) {
            m_performance->body()->addSpacing(space::xs);
            m_performance->addParagraph(tr("Against the plan"), Type::Overline, Ink::Accent);
            m_performance->addParagraph(card.planned);
        }
        m_performance->addParagraph(card.setAside, Type::Caption, Ink::Muted);
        m_why->setVisible(isCoached(sport));
    }

    void showHeartRate(const HeartRateCard& card)
    {
        m_heartRate->begin(card.trend ? Names::of(*card.trend) : QString(), Ink::Muted);
        m_heartRate->addParagraph(card.assessment);
        m_heartRate->addParagraph(card.efficiencyTrend);
    }

    void showStatus(const StatusCard& card)
    {
        m_status->begin(card.fatigue ? Names::of(card.fatigue->band) : QString(),
                        card.fatigue ? inkOf(card.fatigue->band) : Ink::Muted);
        m_status->addParagraph(card.form);
        // Its flags are left to Eyes On, which stands above it.
        m_status->addParagraph(card.adherence, Type::Body, Ink::Muted);
        m_status->addParagraph(card.progression, Type::Body, Ink::Muted);
    }

    /// The Today strip says what to do on its day, so that the card need only say why.
    void showTomorrow(const AdviceCard& card)
    {
        m_tomorrow->setVisible(!m_isAdvicePast);
        m_tomorrow->setTitle(card.title);
        m_tomorrow->begin(Names::of(card.confidence), card.confidence == Confidence::Low ? Ink::Caution : Ink::Accent);
        m_tomorrow->addParagraph(card.action, Type::Heading);
        if (!m_current) {
            m_tomorrow->addParagraph(card.lead);
            m_tomorrow->addParagraph(card.steps.empty() ? card.target : card.steps.join('\n'), Type::Strong,
                                     Ink::Accent);
            m_tomorrow->addParagraph(card.second);
        }
        m_tomorrow->addParagraph(card.purpose);
        m_tomorrow->addParagraph(card.rationale, Type::Caption, Ink::Muted);
        m_tomorrow->addParagraph(card.confidenceReason, Type::Caption, Ink::Muted);
    }

    /// Brief and pale, so that nobody takes it for today's.
    void showPastAdvice(const AdviceCard& card)
    {
        m_pastAdvice->setVisible(m_isAdvicePast);
        m_pastAdvice->setTitle(tr("What it called for on %1").arg(QLocale().toString(card.day, tr("ddd d MMM"))));
        m_pastAdvice->begin({}, Ink::Muted);
        m_pastAdvice->addParagraph(card.action, Type::Body, Ink::Muted);
        m_pastAdvice->addParagraph(card.rationale, Type::Caption, Ink::Muted);
    }

    void showEyesOn(const std::vector<EyesOnItem>& items)
    {
        m_eyesOn->begin(items.empty() ? tr("All clear") : QString(), Ink::Good);
        if (items.empty()) {
            m_eyesOn->addParagraph(tr("Nothing needs watching."), Type::Body, Ink::Muted);
        }
        for (const EyesOnItem& item : items) {
            if (&item != &items.front()) {
                m_eyesOn->body()->addSpacing(space::s);
            }
            m_eyesOn->addParagraph(item.title, Type::Strong, item.priority == 1 ? Ink::Danger : Ink::Caution);
            m_eyesOn->addParagraph((m_isAdvicePast ? tr("Then: %1\nTarget: %2") : tr("Now: %1\nTarget: %2"))
                                       .arg(item.currentValue, item.target));
            m_eyesOn->addParagraph(item.action);
            m_eyesOn->addParagraph(item.whyItMatters, Type::Caption, Ink::Muted);
        }
    }

    WorkoutId m_id = 0;
    Sport m_sport = Sport::Running;
    std::optional<AdviceCard> m_current; ///< Shown in place of what the workout's own cards said of that day.
    bool m_isAdvicePast = false;
    WordingBar* m_wording = nullptr;
    VerdictCard* m_performance = new VerdictCard("performanceCard", "gauge", tr("Performance"));
    VerdictCard* m_heartRate = new VerdictCard("heartRateCard", "heart", tr("HR & Efficiency"));
    VerdictCard* m_status = new VerdictCard("statusCard", "bars", tr("Training Status"));
    VerdictCard* m_tomorrow = new VerdictCard("tomorrowCard", "calendar", {});
    VerdictCard* m_pastAdvice = new VerdictCard("pastAdviceCard", "calendar", {});
    VerdictCard* m_eyesOn = new VerdictCard("eyesOnCard", "eye", tr("Eyes On"));
    VerdictCard* m_note = new VerdictCard("noteCard", "note", tr("Your note"));
    QPushButton* m_why = makeButton("askWhy", tr("Why?"), ButtonLook::Link);
    QLabel* m_failure = makeParagraph({}, Type::Body, Ink::Danger);
    QWidget* m_suggestion = nullptr;
    QWidget* m_cards = nullptr;
};

} // namespace

WorkoutTab* makeCardsTab(Session& session)
{
    return new CardsTab(session);
}

} // namespace debrief::ui
