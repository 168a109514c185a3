#pragma once

#include "ui/charts/Scales.h"
#include "ui/theme/Theme.h"

namespace debrief::ui {

enum class Mark {
    Line,
    Area,  ///< A line, shaded below.
    Steps, ///< Points, each of which holds until the next.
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

/// A shaded range that changes along x, such as what is normal on each day. It lies behind the series.
struct Ribbon {
    QString name;
    Ink ink = Ink::Muted;
    std::vector<std::optional<ValueRange>> ranges; ///< One for each x. A missing one leaves a gap.
};

/// A marked stretch of the x axis.
struct Highlight {
    ValueRange range;
    Ink ink = Ink::Accent;
    QString label;            ///< Shown while the cursor is inside.
    bool isCaptioned = false; ///< The label also stands beside it, where there is room.
};

/// All that a chart shows, as plain values that a worker can prepare.
struct ChartData {
    std::vector<double> x; ///< Rising.
    std::vector<Series> series;
    std::vector<Band> bands;
    std::vector<Ribbon> ribbons;
    std::vector<Highlight> highlights;
    QString unit; ///< Of the y axis; shown after the legend.
    Scale xScale = dayScale();
    Scale yScale;
    std::optional<ValueRange> xRange;    ///< By default, that of x.
    std::optional<ValueRange> yRange;    ///< By default, that of the values. Those outside it are drawn at its edge.
    std::vector<double> yIncludes;       ///< Values that the default range takes in as well, such as zero.
    std::optional<double> longestJoin;   ///< A line breaks between neighbours that are farther apart than this.
    double barPitch = 1;                 ///< The distance between bars, along x.
    std::optional<double> projectedFrom; ///< From this x on, lines are dotted: they have not happened yet.

    [[nodiscard]] bool hasValues() const;
    [[nodiscard]] ValueRange wholeX() const;
    [[nodiscard]] ValueRange wholeY() const;
    /// There must be an x.
    [[nodiscard]] std::size_t indexNearest(double position) const;

    struct Fact {
        QString name;
        QString value;
        Ink ink = Ink::Text;
        bool isShaded = false; ///< A ribbon or a highlight, not a series.
    };
    /// What the cursor tells at one x.
    [[nodiscard]] std::vector<Fact> factsAt(std::size_t index) const;
};

} // namespace debrief::ui
