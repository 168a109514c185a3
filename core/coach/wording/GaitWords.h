#pragma once

#include "analysis/gait/EpisodeViews.h"
#include "analysis/gait/GaitAnalysis.h"
#include "coach/wording/Display.h"
#include "coach/wording/Names.h"

#include <QStringList>

namespace debrief {

/// What people read about gait.
class GaitWords {
    Q_DECLARE_TR_FUNCTIONS(GaitWords)

public:
    explicit GaitWords(Display display)
        : m_display(display)
    {
    }

    /// What the metric is, in a sentence.
    [[nodiscard]] static QString meaningOf(GaitMetric metric);

    [[nodiscard]] static QString titleOf(GaitGap gap);
    /// Why there is nothing to say, and what would change that.
    [[nodiscard]] static QString reasonOf(GaitGap gap);

    /// One sentence, or nothing without a clear fade.
    [[nodiscard]] static QString fadeOf(const GaitFigures& figures);
    /// Whether gait held to the end, or why that cannot be told. For a run that slowed, what changed with the pace.
    [[nodiscard]] QString verdictOf(const GaitAnalysis& analysis) const;
    /// One or two, the most useful first.
    [[nodiscard]] static QStringList recommendations(const GaitAnalysis& analysis,
                                                     const std::vector<GaitMoment>& moments);

    /// "Climb of 9%", "Faster, 4:05 /km".
    [[nodiscard]] QString titleOf(const GaitMoment& moment, double usualSpeedMps) const;
    /// "Contact +9%".
    [[nodiscard]] static QString changeOf(const GaitEpisode& episode);
    /// The episode in a sentence, with its values.
    [[nodiscard]] QString detailOf(const GaitEpisode& episode) const;

    /// A value in the unit that people know it by.
    [[nodiscard]] double shownValue(GaitMetric metric, double value) const;
    [[nodiscard]] QString unitOf(GaitMetric metric) const;
    /// A value that is already shown, with its unit.
    [[nodiscard]] QString withUnit(GaitMetric metric, double shown) const;
    /// "+4%".
    [[nodiscard]] static QString signedPercent(double percent);

private:
    [[nodiscard]] QString slowingOf(const LateSlowing& slowing) const;

    Display m_display;
};

} // namespace debrief
