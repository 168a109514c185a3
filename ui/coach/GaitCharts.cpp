#include "ui/coach/GaitCharts.h"

namespace debrief::ui {

Ink inkOf(GaitCause cause)
{
    return lookUp<Ink>(cause, {{GaitCause::Elevation, Ink::Elevation},
                               {GaitCause::Pace, Ink::Output},
                               {GaitCause::Fatigue, Ink::Fatigue},
                               {GaitCause::Unexplained, Ink::Caution}});
}

ChartData gaitChartOf(const GaitAnalysis& analysis, GaitMetric metric, const std::vector<GaitEpisode>& marked,
                      const GaitWords& words)
{
    ChartData chart{.series = {{Names::of(metric), Ink::Text}},
                    .ribbons = {{QCoreApplication::translate("GaitTab", "Expected"), Ink::Good}},
                    .unit = words.unitOf(metric),
                    .xScale = clockScale(),
                    .yScale = numberScale([words, metric](double shown) { return words.withUnit(metric, shown); }),
                    .xRange = ValueRange{0, static_cast<double>(analysis.blockCount * gaitBlockS)}};
    const GaitTrace& trace = analysis.traces[metric];
    for (std::size_t block = 0; block < analysis.blockCount; ++block) {
        chart.x.push_back(static_cast<double>(middleSecondOf(block)));
        auto& value = chart.series.front().values.emplace_back();
        auto& expected = chart.ribbons.front().ranges.emplace_back();
        if (trace.value.at(block)) {
            value = words.shownValue(metric, *trace.value.at(block));
            expected = {words.shownValue(metric, *trace.low.at(block)),
                        words.shownValue(metric, *trace.high.at(block))};
        }
    }
    for (const GaitEpisode& episode : marked) {
        if (episode.metric == metric) {
            chart.highlights.push_back(
                {{episode.startTimerS, episode.endTimerS}, inkOf(episode.cause), Names::of(episode.cause)});
        }
    }
    return chart;
}

} // namespace debrief::ui
