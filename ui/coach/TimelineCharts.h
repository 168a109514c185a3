#pragma once

#include "analysis/samples/Timeline.h"
#include "coach/wording/Display.h"
#include "ui/charts/ChartData.h"

namespace debrief::ui {

/// A workout's readings as charts over timer time, in the athlete's units.
class TimelineCharts {
    Q_DECLARE_TR_FUNCTIONS(TimelineCharts)

public:
    TimelineCharts(const Timeline& timeline, Display display);

    /// Power for a ride that has it; else pace or speed, as the sport is told.
    [[nodiscard]] ChartData output(Sport sport) const;
    [[nodiscard]] ChartData heartRate() const;
    [[nodiscard]] ChartData elevation() const;

private:
    using Convert = std::function<std::optional<double>(double)>;
    /// Any channel, as the only series of a chart.
    [[nodiscard]] ChartData chartOf(const Channel& channel, Series series, const Convert& convert = {}) const;
    [[nodiscard]] ChartData pace(Sport sport) const;
    [[nodiscard]] Channel steadied(const Channel& channel) const;

    const Timeline& m_timeline;
    Display m_display;
};

} // namespace debrief::ui
