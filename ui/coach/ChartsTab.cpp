#include "coach/wording/StudyWords.h"
#include "ui/charts/Chart.h"
#include "ui/coach/TimelineCharts.h"
#include "ui/coach/WorkoutActions.h"
#include "ui/coach/WorkoutTab.h"
#include "ui/map/MapPanel.h"
#include "ui/widgets/Cards.h"

#include <QSplitter>

namespace debrief::ui {
namespace {

/// What a worker makes of a workout for this tab.
struct Drawing {
    ShownWorkoutPtr workout;
    std::shared_ptr<const Ruler> ruler; ///< Of `workout`.
    TimelineAxis axis;
    std::vector<ChartData> charts;
    std::optional<MapRoute> route; ///< Only for other readings than those drawn before.
};

struct DrawingOrder {
    ShownWorkoutPtr workout;
    Along along = Along::Time;
    std::optional<WorkoutId> overlaid;
    bool needsRoute = false;
};

Result<Drawing> drawingOf(Database& database, const DrawingOrder& order)
{
    const ShownWorkout& workout = *order.workout;
    const Display display(workout.units());
    const Sport sport = workout.entry.summary().sport;
    const auto ruler = std::make_shared<const Ruler>(workout.detail->timeline, workout.entry.summary());

    const Entry* earlier = order.overlaid ? workout.logbook->find(*order.overlaid) : nullptr;
    const Result<WorkoutDetail> earlierDetail =
        earlier != nullptr ? openWorkout(database, earlier->workout.id, OriginSet::all()) : WorkoutDetail{};
    if (!earlierDetail) {
        return fail(earlierDetail.error());
    }
    const Ruler earlierRuler(earlierDetail->timeline, earlier != nullptr ? earlier->summary() : ActivitySummary{});
    TimelineCharts::Overlay overlay;
    if (earlier != nullptr && earlierRuler.hasDistance() && ruler->hasDistance()) {
        overlay = {&earlierRuler, Display::date(earlier->day)};
    }

    const Along along = ruler->hasDistance() ? order.along : Along::Time;
    const TimelineCharts charts(*ruler, sport, display, along, overlay);
    return Drawing{order.workout, ruler, charts.axis(), charts.all(workout.entry.parts),
                   order.needsRoute ? std::optional(MapRoute::of(*ruler, sport, display)) : std::nullopt};
}

class ChartsTab : public WorkoutTab {
    Q_DECLARE_TR_FUNCTIONS(ChartsTab)

public:
    explicit ChartsTab(Session& session)
        : WorkoutTab(session)
        , m_mapPanel(new MapPanel(session))
    {
        QBoxLayout* stack = column({}, 0);
        for (Chart* chart : m_charts) {
            chart->setZoomable(true);
            stack->addWidget(chart, 1);
            connect(chart, &Chart::zoomed, this, &ChartsTab::showStretch);
            connect(chart, &Chart::cursorMoved, this, [this](std::optional<double> x) {
                m_mapPanel->map().moveCursorTo(x ? std::optional(m_drawing.axis.secondAt(*x)) : std::nullopt);
            });
        }
        Chart::link(m_charts);
        layOut(widgetOf(stack));

        connect(&m_mapPanel->map(), &RouteMap::hovered, this, [this](std::optional<std::size_t> second) {
            for (Chart* chart : m_charts) {
                chart->moveCursorTo(second ? std::optional(m_drawing.axis.xAt(*second)) : std::nullopt);
            }
        });
        connect(m_along, &SegmentedControl::chosen, this, &ChartsTab::draw);
        connect(m_overlay, &QComboBox::activated, this, [this] { layOver(m_overlay->currentData().toLongLong()); });
        connect(m_reset, &QPushButton::clicked, this, [this] { zoomCharts(std::nullopt); });
        connect(m_crop, &QPushButton::clicked, this, &ChartsTab::crop);
    }

    void layOver(WorkoutId earlier) override
    {
        m_overlay->setCurrentIndex(std::max(m_overlay->findData(static_cast<qlonglong>(earlier)), 0));
        if (overlaid()) {
            // So that both lines are on the same hill.
            m_along->setCurrent(1);
        }
        draw();
    }

private:
    void layOut(QWidget* charts)
    {
        constexpr int narrowestChartsPx = 280;
        charts->setMinimumWidth(narrowestChartsPx);
        auto* both = new QSplitter;
        both->setChildrenCollapsible(false);
        both->setHandleWidth(space::s);
        both->setStyleSheet("QSplitter::handle { background: transparent; }");
        both->addWidget(charts);
        both->addWidget(m_mapPanel);
        both->setSizes({6000, 4000});
        m_mapPanel->hide();

        for (QPushButton* button : {m_crop, m_reset}) {
            button->setFont(fontOf(Type::Overline));
        }
        explain(m_crop, tr("Keeps only this stretch. The file stays as it came, and Undo brings the rest back."));
        explain(m_overlay, tr("Draws an earlier workout on this route in grey, and your lead over it."));
        explain(m_stretch,
                tr("From the samples, pauses left out. Graded pace is what the same effort gives on the flat."));
        QBoxLayout* tools = row({m_along, {m_stretch, 1}, row({m_crop, m_reset, m_overlay}, 0)}, space::m);
        m_surface = makeSurface(padded(column({tools, {both, 1}}), space::s));
        setLayout(column({scrolling(padded(column({m_surface, m_empty}), {0, space::s, 0, space::s}))}));
        m_surface->hide();
        m_empty->hide();
    }

    void showWorkout(const ShownWorkoutPtr& workout) override
    {
        const ShownWorkoutPtr before = std::exchange(m_workout, workout);
        const std::optional<WorkoutId> wasOverlaid = overlaid();
        listEarlier(before && before->id() == workout->id() ? wasOverlaid : std::nullopt);
        // An edit, such as a note, alters no reading, and must not cost the athlete their zoom.
        if (!before || before->readingsKey() != workout->readingsKey() || overlaid() != wasOverlaid) {
            draw();
        }
    }

    void listEarlier(std::optional<WorkoutId> chosen)
    {
        const StudyWords words(m_workout->entry.summary().sport, Display(m_workout->units()));
        m_overlay->clear();
        m_overlay->addItem(tr("Compare with…"));
        for (const RouteEffort& effort : m_workout->route.efforts | std::views::drop(1)) {
            m_overlay->addItem(dotted({Display::date(effort.entry->day), words.pace(effort.speedMps())}),
                               static_cast<qlonglong>(effort.entry->workout.id));
        }
        m_overlay->setCurrentIndex(chosen ? std::max(m_overlay->findData(static_cast<qlonglong>(*chosen)), 0) : 0);
        showTools();
    }

    [[nodiscard]] std::optional<WorkoutId> overlaid() const
    {
        return m_overlay->currentIndex() > 0 ? std::optional<WorkoutId>(m_overlay->currentData().toLongLong())
                                             : std::nullopt;
    }

    void draw()
    {
        if (!m_workout->detail) {
            m_request = {};
            showEmpty(tr("The recording cannot be read"), m_workout->detail.error().message);
            return;
        }
        m_overlay->setItemText(0, overlaid() ? tr("No comparison") : tr("Compare with…"));
        const DrawingOrder order{m_workout, m_along->current() == 0 ? Along::Time : Along::Distance, overlaid(),
                                 !m_drawing.workout || m_drawing.workout->readingsKey() != m_workout->readingsKey()};
        m_request =
            session().read([order](Database& database) { return drawingOf(database, order); },
                           [this](Result<Drawing> drawing) {
                               drawing ? showDrawing(*std::move(drawing)) : session().notifyFailure(drawing.error());
                           });
    }

    void showDrawing(Drawing drawing)
    {
        m_drawing = std::move(drawing);
        const auto stretch = m_drawing.route ? std::nullopt : m_stretchS;
        if (m_drawing.route) {
            m_mapPanel->showRoute(*std::exchange(m_drawing.route, std::nullopt),
                                  m_drawing.workout->entry.summary().sport);
        }
        Chart* lowest = nullptr;
        for (std::size_t i = 0; i < m_charts.size(); ++i) {
            const bool hasValues = m_drawing.charts[i].hasValues();
            m_charts[i]->setVisible(hasValues);
            m_charts[i]->setXLabelsShown(false);
            m_charts[i]->setData(std::move(m_drawing.charts[i]));
            lowest = hasValues ? m_charts[i] : lowest;
        }
        showStretch(std::nullopt);
        if (lowest == nullptr) {
            showEmpty(tr("Nothing to chart"), tr("This recording holds no pace, heart rate or elevation. Import the "
                                                 "watch's own file, if there is one."));
            return;
        }
        if (stretch) {
            zoomCharts(ValueRange{m_drawing.axis.xAt(stretch->first), m_drawing.axis.xAt(stretch->second)});
        }
        lowest->setXLabelsShown(true);
        m_along->setVisible(m_drawing.ruler->hasDistance());
        m_empty->hide();
        m_surface->show();
    }

    void showEmpty(const QString& title, const QString& advice)
    {
        m_empty->set(title, advice);
        m_empty->show();
        m_surface->hide();
    }

    void zoomCharts(std::optional<ValueRange> x)
    {
        std::ranges::for_each(m_charts, [x](Chart* chart) { chart->zoomTo(x); });
    }

    void showStretch(std::optional<ValueRange> x)
    {
        m_stretchS.reset();
        if (x) {
            const auto [first, last] =
                m_stretchS.emplace(m_drawing.axis.secondAt(x->low), m_drawing.axis.secondAt(x->high));
            const StudyWords words(m_drawing.workout->entry.summary().sport, Display(m_drawing.workout->units()));
            m_stretch->setText(dotted(words.facts(m_drawing.ruler->between(first, last))));
            m_mapPanel->map().markStretch(ValueRange{static_cast<double>(first), static_cast<double>(last)});
        } else {
            m_stretch->setText(tr("Drag over a stretch for its figures."));
            m_mapPanel->map().markStretch(std::nullopt);
        }
        setInk(m_stretch, x ? Ink::Text : Ink::Muted);
        showTools();
    }

    void showTools()
    {
        m_crop->setVisible(m_stretchS.has_value());
        m_reset->setVisible(m_stretchS.has_value());
        m_overlay->setVisible(!m_stretchS && m_overlay->count() > 1);
    }

    void crop()
    {
        // For a moment after another workout is picked, the charts are still the old one's.
        if (m_stretchS && m_drawing.workout->readingsKey() == m_workout->readingsKey()) {
            const std::vector<double>& elapsedS = m_drawing.ruler->timeline().elapsedS;
            WorkoutActions::crop(session(), m_workout->entry,
                                 {elapsedS.at(m_stretchS->first), elapsedS.at(m_stretchS->second)});
        }
    }

    std::vector<Chart*> m_charts{new Chart("outputChart", tr("Pace or power")),
                                 new Chart("heartRateChart", tr("Heart rate")),
                                 new Chart("elevationChart", tr("Elevation, or your lead"))};
    MapPanel* m_mapPanel;
    SegmentedControl* m_along =
        new SegmentedControl("along", tr("Charts by time or distance"), {tr("Time"), tr("Distance")});
    QLabel* m_stretch = named(makeParagraph({}, Type::Caption, Ink::Muted), "stretch");
    QPushButton* m_crop = makeButton("cropToStretch", tr("Crop to this"), ButtonLook::Link);
    QPushButton* m_reset = makeButton("resetZoom", tr("Reset zoom"), ButtonLook::Link);
    QComboBox* m_overlay = makeComboBox("overlay", tr("Earlier workout to compare with"));
    EmptyState* m_empty = named(new EmptyState("trend"), "noCharts");
    QWidget* m_surface = nullptr;
    ShownWorkoutPtr m_workout;
    Drawing m_drawing;
    std::optional<std::pair<std::size_t, std::size_t>> m_stretchS; ///< The first and last second in view.
    Request m_request;
};

} // namespace

WorkoutTab* makeChartsTab(Session& session)
{
    return new ChartsTab(session);
}

} // namespace debrief::ui
