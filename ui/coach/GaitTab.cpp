#include "coach/wording/Sentences.h"
#include "ui/charts/Chart.h"
#include "ui/coach/GaitCharts.h"
#include "ui/coach/MomentList.h"
#include "ui/coach/WorkoutTab.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {
namespace {

struct AnalysedRun {
    GaitResult analysis;
    Units units = Units::Metric;
    QStringList recommendations;
};

/// What the filters leave of a run.
struct FilteredRun {
    std::vector<GaitMoment> moments;
    std::vector<std::pair<GaitMetric, ChartData>> charts;
};

std::shared_ptr<const AnalysedRun> analyseShown(const ShownWorkout& workout)
{
    AnalysedRun run{analyseGait(workout.detail->timeline, workout.entry.workout), workout.units()};
    if (const GaitResult& analysis = run.analysis) {
        const auto episodes =
            selectEpisodes(analysis->episodes, {.metrics = analysis->defaultMetrics()}, EpisodeOrder::Timestamp);
        run.recommendations = GaitWords::recommendations(*analysis, momentsOf(episodes));
    }
    return std::make_shared<const AnalysedRun>(std::move(run));
}

FilteredRun filterRun(const AnalysedRun& run, const EpisodeFilter& filter)
{
    const auto episodes = selectEpisodes(run.analysis->episodes, filter, EpisodeOrder::Timestamp);
    FilteredRun filtered{momentsOf(episodes)};
    for (const GaitMetric metric : filter.metrics) {
        filtered.charts.emplace_back(metric,
                                     gaitChartOf(*run.analysis, metric, episodes, GaitWords(Display(run.units))));
    }
    return filtered;
}

class GaitTab : public WorkoutTab {
    Q_DECLARE_TR_FUNCTIONS(GaitTab)

public:
    explicit GaitTab(Session& session)
        : WorkoutTab(session)
    {
        explain(m_verdict,
                tr("The last quarter of the run is held against its first half, without the warm-up, "
                   "after allowing for how your gait follows pace and grade. A run that slowed is shown as it "
                   "was measured."));
        QBoxLayout* summary = column({row({m_fade, {m_verdict, 1}}), m_advice}, space::xs);
        m_content = scrolling(padded(column({makeSurface(padded(summary, {space::l, space::s, space::l, space::s})),
                                             {row({{layOutCharts(), 1}, m_moments}), 1}}),
                                     {0, space::m, 0, space::m}));
        setLayout(column({m_content, m_empty}));
        m_content->hide();
        m_empty->hide();

        connect(m_moments, &MomentList::filtered, this, &GaitTab::applyFilter);
        connect(m_moments, &MomentList::chosen, this, &GaitTab::zoomAround);
        connect(m_reset, &QPushButton::clicked, this, [this] { m_charts.front()->zoomTo(std::nullopt); });
        connect(m_charts.front(), &Chart::zoomed, this, [this](std::optional<ValueRange> zoom) {
            m_reset->setVisible(zoom.has_value());
            if (!zoom) {
                m_moments->clearChoice();
            }
        });
    }

private:
    QLayout* layOutCharts()
    {
        QBoxLayout* stack = column({}, 0);
        for (const char* name : {"firstGaitChart", "secondGaitChart", "thirdGaitChart"}) {
            m_charts.push_back(new Chart(name, tr("Gait")));
            m_charts.back()->setZoomable(true);
            stack->addWidget(m_charts.back(), 1);
        }
        Chart::link(m_charts);

        m_reset->setFont(fontOf(Type::Overline));
        auto* layers = new QGridLayout;
        layers->addWidget(makeSurface(padded(stack, {space::xs, space::s, space::s, 0})), 0, 0);
        layers->addWidget(widgetOf(padded(row({m_reset}), {0, space::xs, space::m, 0})), 0, 0,
                          Qt::AlignTop | Qt::AlignRight);
        return layers;
    }

    void showWorkout(const ShownWorkoutPtr& workout) override
    {
        if (!workout->detail) {
            m_source.reset();
            m_analysing = {};
            showEmpty(tr("The recording cannot be read"), workout->detail.error().message);
            return;
        }
        // Of all edits only a discarded heart rate alters a finding, and the others must not reset filters and zoom.
        const Workout& shown = workout->entry.workout;
        const std::tuple source(shown.recording.id, workout->units(), shown.edits.hasBadHeartRate);
        if (std::exchange(m_source, source) != source) {
            m_analysing =
                session().compute([workout](const Logbook&) { return analyseShown(*workout); },
                                  [this](std::shared_ptr<const AnalysedRun> run) { showRun(std::move(run)); });
        }
    }

    void showRun(std::shared_ptr<const AnalysedRun> run)
    {
        m_run = std::move(run);
        const GaitResult& analysis = m_run->analysis;
        if (!analysis) {
            showEmpty(GaitWords::titleOf(analysis.error()), GaitWords::reasonOf(analysis.error()));
            return;
        }
        const FadeVerdict verdict = analysis->verdict();
        m_fade->set(Names::of(verdict), verdict == FadeVerdict::Faded ? Ink::Caution : Ink::Good);
        m_verdict->setText(GaitWords(Display(m_run->units)).verdictOf(*analysis));
        showText(m_advice, paragraph(m_run->recommendations));
        m_moments->offer(*analysis);
        applyFilter();
    }

    void applyFilter()
    {
        m_filtering = session().compute(
            [run = m_run, filter = m_moments->filter()](const Logbook&) { return filterRun(*run, filter); },
            [this](FilteredRun filtered) { showFiltered(std::move(filtered)); });
    }

    void showFiltered(FilteredRun filtered)
    {
        m_moments->showMoments(filtered.moments, m_run->analysis->figures.speedMps, GaitWords(Display(m_run->units)));
        for (std::size_t i = 0; i < m_charts.size(); ++i) {
            const bool isUsed = i < filtered.charts.size();
            m_charts[i]->setVisible(isUsed);
            m_charts[i]->setXLabelsShown(i + 1 == filtered.charts.size());
            m_charts[i]->setData(isUsed ? std::move(filtered.charts[i].second) : ChartData());
            m_charts[i]->setAccessibleName(isUsed ? Names::of(filtered.charts[i].first) : QString());
        }
        m_reset->hide();
        m_empty->hide();
        m_content->show();
    }

    void showEmpty(const QString& title, const QString& advice)
    {
        m_filtering = {};
        m_empty->set(title, advice);
        m_content->hide();
        m_empty->show();
    }

    /// With enough on either side to see what it changed from.
    void zoomAround(ValueRange timerS)
    {
        const double marginS = std::max(2 * secondsPerMinute, (timerS.high - timerS.low) / 2);
        const ValueRange whole = m_charts.front()->chartData().wholeX();
        m_charts.front()->zoomTo(
            ValueRange{std::max(timerS.low - marginS, whole.low), std::min(timerS.high + marginS, whole.high)});
    }

    Chip* m_fade = named(new Chip, "fadeChip");
    QLabel* m_verdict = named(makeParagraph({}, Type::Strong), "gaitVerdict");
    QLabel* m_advice = named(makeParagraph({}, Type::Body, Ink::Muted), "gaitAdvice");
    std::vector<Chart*> m_charts;
    QPushButton* m_reset = makeButton("resetGaitZoom", tr("Reset zoom"), ButtonLook::Link);
    MomentList* m_moments = new MomentList;
    QWidget* m_content = nullptr;
    EmptyState* m_empty = named(new EmptyState("run"), "noGait");
    std::optional<std::tuple<RecordingId, Units, bool>> m_source;
    std::shared_ptr<const AnalysedRun> m_run;
    Request m_analysing;
    Request m_filtering;
};

} // namespace

WorkoutTab* makeGaitTab(Session& session)
{
    return new GaitTab(session);
}

} // namespace debrief::ui
