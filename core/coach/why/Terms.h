#pragma once

#include "analysis/why/Explanation.h"
#include "analysis/why/Strain.h"
#include "coach/wording/Display.h"

namespace debrief::why {

/// The names and figures that people read, for one metric of one sport.
class Terms {
    Q_DECLARE_TR_FUNCTIONS(Terms)

public:
    Terms(Metric metric, Sport sport, Units units);

    /// Capitalised to stand alone.
    [[nodiscard]] static QString nameOf(Metric metric, Sport sport);
    [[nodiscard]] static QString nameOf(Cause cause);
    [[nodiscard]] static QString nameOf(Gauge gauge);
    [[nodiscard]] static QString nameOf(Standing standing, Gauge gauge);
    /// "Sleep, in hours"
    [[nodiscard]] static QString axisOf(Factor factor);
    /// "sleep", to stand in a list.
    [[nodiscard]] static QString inSentence(Story story);
    /// Which way a cause departed from the usual: "Less sleep", "A flatter route".
    [[nodiscard]] static QString departureOf(const Part& part);

    [[nodiscard]] static QString figure(Factor factor, double value);
    [[nodiscard]] static QString figure(Gauge gauge, double value);
    /// "+4 to +9", or one figure where both ends read the same.
    [[nodiscard]] static QString span(Factor factor, ValueRange range);

    /// "your pace"
    [[nodiscard]] QString subject() const;
    /// A value of the metric, with its unit.
    [[nodiscard]] QString figure(double value) const;
    /// "1.2%", or "1.2 points", whatever the sign.
    [[nodiscard]] QString size(double percent) const;
    /// "+1.2%"
    [[nodiscard]] QString signedSize(double percent) const;
    /// "1.2% slower"
    [[nodiscard]] QString shift(double percent) const;
    /// "5 h 10 min against 7 h 20 min". Empty for a cause without a measure.
    [[nodiscard]] QString contrast(const Part& part) const;
    /// What an answer rests on, in a sentence or two.
    [[nodiscard]] QString basis(const Basis& basis) const;

    [[nodiscard]] const Display& display() const { return m_display; }

private:
    [[nodiscard]] QString measure(Cause cause, double value) const;

    Metric m_metric;
    Sport m_sport;
    Display m_display;
};

} // namespace debrief::why
