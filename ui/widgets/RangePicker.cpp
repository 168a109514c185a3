#include "ui/widgets/RangePicker.h"

namespace debrief::ui {

RangePicker::RangePicker(std::vector<Span> spans, Span initial)
    : SegmentedControl("range", tr("Period"), namesOf(spans))
    , m_spans(std::move(spans))
{
    setCurrent(static_cast<int>(std::ranges::find(m_spans, initial) - m_spans.begin()));
}

DateRange RangePicker::rangeWithin(DateRange available) const
{
    const Span days = m_spans.at(current());
    return days ? DateRange{std::max(available.first, daysEnding(available.last, *days).first), available.last}
                : available;
}

QStringList RangePicker::namesOf(const std::vector<Span>& spans)
{
    constexpr int daysPerYear = 365;
    constexpr int daysPerQuarter = 91;
    QStringList names;
    for (const Span& days : spans) {
        if (!days) {
            names << tr("All");
        } else if (*days % daysPerYear == 0) {
            names << tr("%n year(s)", nullptr, *days / daysPerYear);
        } else if (*days % daysPerQuarter == 0) {
            names << tr("%n month(s)", nullptr, 3 * *days / daysPerQuarter);
        } else if (*days % daysPerWeek == 0 && *days > daysPerWeek) {
            names << tr("%n week(s)", nullptr, *days / daysPerWeek);
        } else {
            names << tr("%n day(s)", nullptr, *days);
        }
    }
    return names;
}

} // namespace debrief::ui
