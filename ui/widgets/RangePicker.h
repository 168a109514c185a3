#pragma once

#include "ui/widgets/Controls.h"

#include <QCoreApplication>

namespace debrief::ui {

/// Chooses how far back a page looks.
class RangePicker : public SegmentedControl {
    Q_DECLARE_TR_FUNCTIONS(RangePicker)

public:
    /// A number of days, or nothing for the whole history.
    using Span = std::optional<int>;

    RangePicker(std::vector<Span> spans, Span initial);

    /// The chosen days, which end with `available` and stay inside it.
    [[nodiscard]] DateRange rangeWithin(DateRange available) const;

private:
    [[nodiscard]] static QStringList namesOf(const std::vector<Span>& spans);

    std::vector<Span> m_spans;
};

} // namespace debrief::ui
