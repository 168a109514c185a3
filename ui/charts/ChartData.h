#pragma once

#include "ui/charts/Scales.h"
#include "ui/theme/Theme.h"

namespace debrief::ui {

enum class Mark {
    Line,
    Area, ///< A line, shaded below.
    Points,
    Bars, ///< Several are stacked, the first at the bottom.
};

struct Series {
    QString name;
    Ink ink = Ink::Accent;
    Mark mark = Mark::Line;
    std::vector<std::optional<double>> values; ///< One for each x. A missing one leaves a gap.
};

/// A shaded stretch of the y axis. It may reach beyond what is shown.
struct Band {
    ValueRange range;
    Ink ink = Ink::Muted;
    QString label;
};

/// All that a chart shows, as plain values that a worker can prepare.
struct ChartData {
    std::vector<double> x; ///< Rising.
    std::vector<Series> series;
    std::vector<Band> bands;
    QString unit; ///< Of the y axis; shown after the legend.
    Scale xScale = dayScale();
    Scale yScale;
    std::optional<ValueRange> xRange;  ///< By default, that of x.
    std::optional<ValueRange> yRange;  ///< By default, that of the values. Those outside it are drawn at its edge.
    std::vector<double> yIncludes;     ///< Values that the default range takes in as well, such as zero.
    std::optional<double> longestJoin; ///< A line breaks between neighbours that are farther apart than this.
    double barPitch = 1;               ///< The distance between bars, along x.

    [[nodiscard]] bool hasValues() const;
    [[nodiscard]] ValueRange wholeX() const;
    [[nodiscard]] ValueRange wholeY() const;
    /// There must be an x.
    [[nodiscard]] std::size_t indexNearest(double position) const;
};

} // namespace debrief::ui
