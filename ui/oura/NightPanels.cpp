#include "ui/oura/NightPanels.h"

#include "analysis/recovery/Recovery.h"
#include "coach/wording/Names.h"

namespace debrief::ui {
namespace {

using Mornings = std::vector<Recovery>;

/// Beyond this many nights, single ones hide the trend, so the week's mean is drawn over them.
constexpr std::size_t mostNightsJoined = 31;

class NightPanel : public ChartPanel {
    Q_DECLARE_TR_FUNCTIONS(NightPanel)

public:
    using Charting = ChartData (*)(const Mornings&);

    NightPanel(Session& session, const QString& chartName, const QString& iconName, const QString& title,
               const QString& method, Charting chartOf)
        : ChartPanel(session, iconName, title, method)
        , m_chartOf(chartOf)
    {
        addChart(chartName, title, 136);
    }

    static ChartData sleepChart(const Mornings& mornings)
    {
        ChartData chart{.series = {{tr("Asleep"), Ink::Sleep, Mark::Bars}, {tr("Your need"), Ink::Form}},
                        .unit = tr("hours"),
                        .yScale = numberScale(Display::hours)};
        const bool hasNight =
            std::ranges::any_of(mornings, [](const Recovery& day) { return day.sleepHours.lastNight.has_value(); });
        for (const Recovery& morning : mornings) {
            chart.series[0].values.push_back(morning.sleepHours.lastNight);
            chart.series[1].values.push_back(hasNight ? std::optional(morning.sleepNeedHours) : std::nullopt);
        }
        return chart;
    }

    static ChartData debtChart(const Mornings& mornings)
    {
        ChartData chart{.series = {{tr("Over seven nights"), Ink::DeepSleep, Mark::Area}},
                        .unit = tr("hours"),
                        .yScale = numberScale(Display::hours),
                        .yIncludes = {0, mostSleepDebtHours}};
        std::ranges::transform(mornings, std::back_inserter(chart.series[0].values), &Recovery::sleepDebtHours);
        return chart;
    }

    static ChartData hrvChart(const Mornings& mornings)
    {
        return againstNormal(mornings, &Recovery::hrvMs, Ink::Hrv,
                             {.unit = tr("ms"), .yScale = numberScale(Display::milliseconds)});
    }

    static ChartData pulseChart(const Mornings& mornings)
    {
        return againstNormal(mornings, &Recovery::restingBpm, Ink::HeartRate,
                             {.unit = tr("bpm"), .yScale = numberScale(Display::heartRate)});
    }

private:
    static ChartData againstNormal(const Mornings& mornings, WeekOfNights Recovery::*measure, Ink ink, ChartData chart)
    {
        const bool isLong = mornings.size() > mostNightsJoined;
        Series nights{tr("Night"), isLong ? Ink::Outline : ink};
        Series weeks{tr("Seven-night mean"), ink};
        Ribbon normal{tr("Your normal"), ink};
        for (const Recovery& morning : mornings) {
            const WeekOfNights& week = morning.*measure;
            nights.values.push_back(week.lastNight);
            weeks.values.push_back(week.mean);
            normal.ranges.push_back(week.normal ? std::optional(week.normal->range) : std::nullopt);
        }
        chart.series = isLong ? std::vector{nights, weeks} : std::vector{nights};
        if (std::ranges::any_of(normal.ranges, [](const auto& each) { return each.has_value(); })) {
            chart.ribbons = {normal};
        }
        return chart;
    }

    void showRange(DateRange range) override
    {
        const NightSource source = nightSourceOn(session().logbook(), session().today()).value_or(NightSource::Oura);
        if (m_chartOf == pulseChart) {
            setTitle(Names::restingPulseOf(source));
        }
        const auto prepare = [range, source, chartOf = m_chartOf](const Logbook& logbook) {
            const Mornings mornings = recoveryOver(logbook, source, range);
            ChartData chart = chartOf(mornings);
            std::ranges::transform(mornings, std::back_inserter(chart.x), xOf, &Recovery::day);
            chart.xRange = ValueRange{xOf(range.first) - 0.5, xOf(range.last) + 0.5};
            return chart;
        };
        m_request = session().compute(prepare, [this](const ChartData& chart) {
            showCharts({chart}, tr("Not recorded in this period"), tr("Choose a longer period, or sync your device."));
        });
    }

    Charting m_chartOf;
    Request m_request;
};

} // namespace

std::vector<ChartPanel*> makeNightPanels(Session& session)
{
    const QString normal = NightPanel::tr(
        "The band is your own normal: the mean and one standard deviation of the nights 8 to 67 days before. It "
        "appears once there are 21 of those.");
    return {
        new NightPanel(session, "sleepChart", "rest", NightPanel::tr("Sleep"),
                       NightPanel::tr("Time asleep, with naps, on the day that you woke."), NightPanel::sleepChart),
        new NightPanel(session, "debtChart", "bars", NightPanel::tr("Sleep debt"),
                       NightPanel::tr("What the seven nights up to each day lack of your need. A long night pays back "
                                      "a short one."),
                       NightPanel::debtChart),
        new NightPanel(session, "hrvChart", "trend", NightPanel::tr("Heart rate variability"), normal,
                       NightPanel::hrvChart),
        new NightPanel(session, "restingChart", "heart", NightPanel::tr("Resting heart rate"), normal,
                       NightPanel::pulseChart),
    };
}

} // namespace debrief::ui
