#include "ui/charts/Chart.h"
#include "ui/coach/TimelineCharts.h"
#include "ui/coach/WorkoutTab.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {
namespace {

class ChartsTab : public WorkoutTab {
    Q_DECLARE_TR_FUNCTIONS(ChartsTab)

public:
    explicit ChartsTab(Session& session)
        : WorkoutTab(session)
    {
        QBoxLayout* stack = column({}, 0);
        for (Chart* chart : m_charts) {
            chart->setZoomable(true);
            stack->addWidget(chart, chart == m_charts.back() ? 3 : 4);
            connect(chart, &Chart::zoomed, this,
                    [this](std::optional<ValueRange> zoom) { offerReset(zoom.has_value()); });
        }
        Chart::link(m_charts);
        m_surface = makeSurface(padded(stack, {space::xs, space::m, space::s, space::xs}));

        // Over the top chart's legend line, which has room to spare.
        m_reset->setFont(fontOf(Type::Overline));
        m_corner = widgetOf(row({m_hint, m_reset}));
        auto* layers = new QGridLayout;
        layers->addWidget(m_surface, 0, 0);
        layers->addWidget(m_corner, 0, 0, Qt::AlignTop | Qt::AlignRight);
        layers->addWidget(m_empty, 0, 0);
        m_corner->setContentsMargins(0, space::s, space::l, 0);
        m_corner->setFixedHeight(space::xxl + 2);
        setLayout(column({scrolling(padded(layers, {0, space::m, 0, space::m}))}));
        m_empty->hide();
        offerReset(false);
        connect(m_reset, &QPushButton::clicked, this,
                [this] { std::ranges::for_each(m_charts, [](Chart* chart) { chart->zoomTo(std::nullopt); }); });
    }

private:
    void showWorkout(const ShownWorkoutPtr& workout) override
    {
        // An edit, such as a note, alters no reading, and must not cost the athlete their zoom.
        const std::pair source(workout->entry.workout.recording.id, workout->units());
        if (std::exchange(m_source, source) == source && workout->detail) {
            return;
        }
        if (!workout->detail) {
            m_source.reset();
            m_request = {};
            showEmpty(tr("The recording cannot be read"), workout->detail.error().message);
            return;
        }
        const auto prepare = [workout](const Logbook&) {
            const TimelineCharts charts(workout->detail->timeline, Display(workout->units()));
            return std::vector{charts.output(workout->entry.summary().sport), charts.heartRate(), charts.elevation()};
        };
        m_request =
            session().compute(prepare, [this](std::vector<ChartData> charts) { showCharts(std::move(charts)); });
    }

    void showCharts(std::vector<ChartData> charts)
    {
        Chart* lowest = nullptr;
        for (std::size_t i = 0; i < m_charts.size(); ++i) {
            const bool hasValues = charts[i].hasValues();
            m_charts[i]->setVisible(hasValues);
            m_charts[i]->setXLabelsShown(false);
            m_charts[i]->setData(std::move(charts[i]));
            lowest = hasValues ? m_charts[i] : lowest;
        }
        offerReset(false);
        if (lowest == nullptr) {
            showEmpty(tr("Nothing to chart"), tr("This recording holds no pace, heart rate or elevation. Import the "
                                                 "watch's own file, if there is one."));
            return;
        }
        lowest->setXLabelsShown(true);
        m_empty->hide();
        m_surface->show();
        m_corner->show();
    }

    void showEmpty(const QString& title, const QString& advice)
    {
        m_empty->set(title, advice);
        m_empty->show();
        m_surface->hide();
        m_corner->hide();
    }

    void offerReset(bool isZoomed)
    {
        m_reset->setVisible(isZoomed);
        m_hint->setVisible(!isZoomed);
    }

    std::vector<Chart*> m_charts{new Chart("outputChart", tr("Pace or power")),
                                 new Chart("heartRateChart", tr("Heart rate")),
                                 new Chart("elevationChart", tr("Elevation"))};
    QLabel* m_hint = makeLabel(tr("Drag to zoom"), Type::Caption, Ink::Muted);
    QPushButton* m_reset = makeButton("resetZoom", tr("Reset zoom"), ButtonLook::Link);
    EmptyState* m_empty = named(new EmptyState("trend"), "noCharts");
    QWidget* m_surface = nullptr;
    QWidget* m_corner = nullptr;
    std::optional<std::pair<RecordingId, Units>> m_source;
    Request m_request;
};

} // namespace

WorkoutTab* makeChartsTab(Session& session)
{
    return new ChartsTab(session);
}

} // namespace debrief::ui
