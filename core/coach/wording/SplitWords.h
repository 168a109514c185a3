#pragma once

#include "analysis/performance/RaceSplits.h"
#include "coach/wording/Display.h"

namespace debrief {

class SplitWords {
    Q_DECLARE_TR_FUNCTIONS(SplitWords)

public:
    /// `plan` must outlive it.
    SplitWords(const RaceSplits& plan, Display display)
        : m_plan(plan)
        , m_display(display)
    {
    }

    /// "Marathon in 3:30:00, at 4:59 /km"
    [[nodiscard]] QString headline() const;
    /// Where the time comes from, and how to run it.
    [[nodiscard]] QString advice() const;
    [[nodiscard]] QStringList headings() const;
    [[nodiscard]] std::vector<QStringList> rows() const;

private:
    [[nodiscard]] QString source() const;
    [[nodiscard]] QString halfway() const;
    [[nodiscard]] QStringList hills() const;
    [[nodiscard]] QString markOf(const RaceSplit& split) const;

    const RaceSplits& m_plan;
    Display m_display;
};

} // namespace debrief
