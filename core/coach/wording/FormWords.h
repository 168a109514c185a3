#pragma once

#include "analysis/form/EpisodeViews.h"
#include "analysis/form/FormAnalysis.h"
#include "coach/wording/Display.h"

#include <QStringList>

namespace debrief {

/// What people read about gait.
class FormWords {
    Q_DECLARE_TR_FUNCTIONS(FormWords)

public:
    explicit FormWords(Display display)
        : m_display(display)
    {
    }

    [[nodiscard]] static QString nameOf(FormMetric metric);
    [[nodiscard]] static QString nameOf(FormCause cause);
    [[nodiscard]] static QString nameOf(Severity severity);
    [[nodiscard]] static QString nameOf(FormSensor sensor);
    [[nodiscard]] static QString nameOf(FadeVerdict verdict);
    /// What the metric is, in a sentence.
    [[nodiscard]] static QString meaningOf(FormMetric metric);

    [[nodiscard]] static QString titleOf(FormGap gap);
    /// Why there is nothing to say, and what would change that.
    [[nodiscard]] static QString reasonOf(FormGap gap);

    /// One sentence, or nothing without a clear fade.
    [[nodiscard]] static QString fadeOf(const FormFigures& figures);
    /// Whether gait held to the end, or why that cannot be told. For a run that slowed, what changed with the pace.
    [[nodiscard]] QString verdictOf(const FormAnalysis& analysis) const;
    /// One or two, the most useful first.
    [[nodiscard]] static QStringList recommendations(const FormAnalysis& analysis,
                                                     const std::vector<FormMoment>& moments);

    /// "Climb of 9%", "Faster, 4:05 /km".
    [[nodiscard]] QString titleOf(const FormMoment& moment, double usualSpeedMps) const;
    /// "Contact +9%".
    [[nodiscard]] static QString changeOf(const FormEpisode& episode);
    /// The episode in a sentence, with its values.
    [[nodiscard]] QString detailOf(const FormEpisode& episode) const;

    /// A value in the unit that people know it by.
    [[nodiscard]] double shownValue(FormMetric metric, double value) const;
    [[nodiscard]] QString unitOf(FormMetric metric) const;
    /// A value that is already shown, with its unit.
    [[nodiscard]] QString withUnit(FormMetric metric, double shown) const;
    /// "+4%".
    [[nodiscard]] static QString signedPercent(double percent);

private:
    [[nodiscard]] QString slowingOf(const LateSlowing& slowing) const;

    Display m_display;
};

} // namespace debrief
