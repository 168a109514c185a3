#include "coach/wording/Names.h"
#include "ui/why/SubjectPicker.h"
#include "ui/why/WaterfallView.h"
#include "ui/why/WhyTab.h"
#include "ui/widgets/FactTable.h"

namespace debrief::ui {
namespace {

class ExplanationTab : public WhyTab {
    Q_DECLARE_TR_FUNCTIONS(ExplanationTab)

public:
    explicit ExplanationTab(Session& session)
        : WhyTab(session)
    {
        QPushButton* open = makeButton("openInCoach", tr("Open in Coach"), ButtonLook::Link);
        m_steps->explainTitle(
            tr("Each bar starts where the one above ends, so they add up to the change. A whisker "
               "shows how far off a bar may be (95%). Grey bars are too small or too unsure to name."));
        m_steps->header()->addWidget(m_detail);
        m_steps->body()->addWidget(m_waterfall);
        m_steps->body()->addStretch();
        m_similarCard->explainTitle(
            tr("The last five of the same sport, kind and surface, as on the Performance card."));
        m_similarCard->body()->addWidget(m_similar);
        layOut(row({m_workout, m_metric, spring(), open}),
               column({row({{m_answer, 2}, {m_steps, 3}}, space::m), m_similarCard, spring()}, space::m));

        connect(m_workout, &QComboBox::activated, this, [this] { choose(shownId()); });
        connect(m_detail, &QCheckBox::toggled, this, &ExplanationTab::invalidate);
        connect(m_metric, &QComboBox::activated, this, &ExplanationTab::invalidate);
        connect(&session, &Session::explanationRequested, this, [this](WorkoutId id) {
            m_metric->clear();
            choose(id);
        });
        connect(open, &QPushButton::clicked, this, [this, &session] { emit session.workoutRequested(shownId()); });
    }

private:
    struct Found {
        why::Answer words;
        std::vector<why::Step> steps;
        std::vector<why::Step> briefSteps;
        std::vector<Outing> compared; ///< This one, then the similar ones, newest first.
    };

    [[nodiscard]] WorkoutId shownId() const { return m_workout->currentData().toLongLong(); }

    void choose(WorkoutId id)
    {
        m_chosen = id;
        invalidate();
    }

    void refresh() override
    {
        const Logbook& logbook = session().logbook();
        const Entry* chosen = m_chosen ? logbook.find(*m_chosen) : nullptr;
        const Entry* entry = chosen != nullptr ? chosen : logbook.newest();
        if (entry == nullptr) {
            return;
        }
        const std::size_t index = entry->outingIndex;
        offerWorkouts(index);
        offerMetrics(m_metric, why::metricsOf(logbook, logbook.outings[index]), entry->summary().sport);

        const auto metric = static_cast<why::Metric>(m_metric->currentData().toInt());
        const auto work = [index, metric, units = units()](const Logbook& held) {
            const Outing& outing = held.outings.at(index);
            const why::Explanation explanation = why::explain(held, outing, metric);
            Found found{why::writeExplanation(explanation, units), why::waterfallOf(explanation, units),
                        why::waterfallOf(explanation, units, why::StepDetail::Named),
                        compareWithSimilar(held, index).similar};
            found.compared.push_back(outing);
            std::ranges::reverse(found.compared);
            return found;
        };
        answer(work, [this](const Found& found) {
            m_answer->set(found.words);
            m_waterfall->setSteps(m_detail->isChecked() ? found.steps : found.briefSteps);
            m_detail->setVisible(found.briefSteps.size() < found.steps.size());
            m_steps->setVisible(!found.steps.empty());
            showSimilar(found.compared);
        });
    }

    /// The newest ones, and those round the chosen one. The Coach page leads to all others.
    void offerWorkouts(std::size_t chosen)
    {
        constexpr std::size_t newestCount = 60;
        constexpr std::size_t neighbourCount = 10;
        const Logbook& logbook = session().logbook();
        m_workout->clear();
        for (std::size_t index = logbook.outings.size(); index-- > 0;) {
            const Outing& outing = logbook.outings[index];
            const bool isNear = index + neighbourCount >= chosen && index <= chosen + neighbourCount;
            if (index == chosen || (outing.isTraining() && (isNear || index + newestCount >= logbook.outings.size()))) {
                m_workout->addItem(
                    dotted({Display::date(outing.day), Names::of(*logbook.find(outing.mainId)), distanceOf(outing)}),
                    qlonglong{outing.mainId});
            }
        }
        m_workout->setCurrentIndex(m_workout->findData(qlonglong{logbook.outings[chosen].mainId}));
    }

    [[nodiscard]] QString distanceOf(const Outing& outing) const
    {
        const auto metres = outing.wasHard() && outing.distanceM ? outing.mainDistanceM : outing.distanceM;
        return metres ? session().display().distance(*metres, outing.sport) : QString();
    }

    void showSimilar(const std::vector<Outing>& compared)
    {
        const Display display = session().display();
        const Sport sport = compared.front().sport;
        const why::Terms efficiency(why::Metric::Efficiency, sport, units());
        m_similarCard->setVisible(compared.size() > 1);
        QStringList headings{tr("Date"),
                             tr("Distance"),
                             tr("Time"),
                             why::Terms::nameOf(why::Metric::Pace, sport),
                             sport == Sport::Cycling ? tr("Power") : tr("Pace as compared"),
                             tr("Heart rate"),
                             tr("Efficiency"),
                             tr("Temperature")};
        std::vector<QStringList> rows;
        for (const Outing& one : compared) {
            const auto output = comparedOutput(one);
            rows.push_back({Display::date(one.day), distanceOf(one),
                            Display::clock(one.wasHard() ? one.mainDurationS : one.durationS),
                            one.speedMps ? display.paceOrSpeed(*one.speedMps, sport) : QString(),
                            output ? display.output(*output, sport) : QString(),
                            one.heartRateBpm ? Display::heartRate(*one.heartRateBpm) : QString(),
                            one.efficiency() ? efficiency.figure(*one.efficiency()) : QString(),
                            one.temperatureC ? display.temperature(*one.temperatureC) : QString()});
        }
        dropEmptyColumns(headings, rows);
        m_similar->begin(headings);
        for (const QStringList& texts : rows) {
            m_similar->addRow(texts, &texts == &rows.front() ? Type::Strong : Type::Body);
        }
    }

    static void dropEmptyColumns(QStringList& headings, std::vector<QStringList>& rows)
    {
        for (qsizetype index = headings.size(); index-- > 0;) {
            if (std::ranges::all_of(rows, [index](const QStringList& texts) { return texts[index].isEmpty(); })) {
                headings.removeAt(index);
                std::ranges::for_each(rows, [index](QStringList& texts) { texts.removeAt(index); });
            }
        }
    }

    std::optional<WorkoutId> m_chosen; ///< Until there is one, the newest is shown.
    QComboBox* m_workout = makeComboBox("whyWorkout", tr("Workout"));
    QComboBox* m_metric = makeComboBox("whyMetric", tr("Measure"));
    AnswerCard* m_answer = new AnswerCard("whyAnswer");
    QCheckBox* m_detail = makeCheckBox("everyStep", tr("Show small effects"));
    Card* m_steps = new Card("bars", tr("From your recent average to this workout"));
    WaterfallView* m_waterfall = new WaterfallView("waterfall", tr("From your recent average to this workout"));
    Card* m_similarCard = new Card("stopwatch", tr("Beside similar workouts"));
    FactTable* m_similar = new FactTable("similarWorkouts");
};

} // namespace

QWidget* makeExplanationTab(Session& session)
{
    return new ExplanationTab(session);
}

} // namespace debrief::ui
