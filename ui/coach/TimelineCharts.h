#pragma once

#include "analysis/classification/Parts.h"
#include "analysis/samples/Ruler.h"
#include "coach/wording/Display.h"
#include "ui/charts/ChartData.h"

namespace debrief::ui {

enum class Along { Time, Distance };

/// Where each second of a workout lies on the x axis. By distance, those spent standing have no place of their own.
struct TimelineAxis {
    std::vector<double> x;
    std::vector<std::size_t> seconds; ///< One for each x.

    // There must be an x.
    [[nodiscard]] double xAt(std::size_t second) const;
    [[nodiscard]] std::size_t secondAt(double place) const;
};

/// A workout's readings as charts over timer time or distance, in the athlete's units.
class TimelineCharts {
    Q_DECLARE_TR_FUNCTIONS(TimelineCharts)

public:
    /// An earlier recording of the same route, to draw behind this one.
    struct Overlay {
        const Ruler* ruler = nullptr;
        QString name;
    };

    TimelineCharts(const Ruler& ruler, Sport sport, Display display, Along along, Overlay overlay);

    [[nodiscard]] const TimelineAxis& axis() const { return m_axis; }
    /// Pace or power, heart rate, and elevation or, with an overlay, the lead over it. The parts are shaded.
    [[nodiscard]] std::vector<ChartData> all(const std::vector<WorkoutPart>& parts) const;

private:
    using Convert = std::function<std::optional<double>(double)>;
    using Read = std::function<Channel(const Timeline&)>;

    [[nodiscard]] ChartData chartOf(const Read& read, Series series, const Convert& convert = {}) const;
    [[nodiscard]] ChartData output() const;
    [[nodiscard]] ChartData pace() const;
    [[nodiscard]] ChartData heartRate() const;
    [[nodiscard]] ChartData elevation() const;
    [[nodiscard]] ChartData lead() const;
    [[nodiscard]] std::vector<Highlight> highlightsOf(const std::vector<WorkoutPart>& parts) const;

    const Ruler& m_ruler;
    Sport m_sport;
    Display m_display;
    Along m_along;
    Overlay m_overlay;
    TimelineAxis m_axis;
    Scale m_xScale = clockScale();
};

} // namespace debrief::ui
