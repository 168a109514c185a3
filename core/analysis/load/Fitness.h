#pragma once

#include "domain/Enums.h"
#include "domain/Time.h"

#include <map>
#include <vector>

namespace debrief {

enum class FormBand { Fresh, SlightlyFatigued, ModerateFatigue, HighFatigue };

constexpr auto describe(FormBand /*tag*/)
{
    using enum FormBand;
    return std::to_array<EnumRow<FormBand>>({
        {Fresh, "fresh", QT_TRANSLATE_NOOP("Names", "Fresh")},
        {SlightlyFatigued, "slightly_fatigued", QT_TRANSLATE_NOOP("Names", "Slightly fatigued")},
        {ModerateFatigue, "moderate_fatigue", QT_TRANSLATE_NOOP("Names", "Moderate fatigue")},
        {HighFatigue, "high_fatigue", QT_TRANSLATE_NOOP("Names", "High fatigue")},
    });
}

inline constexpr double freshAboveTsb = 5;
inline constexpr double slightlyFatiguedAboveTsb = -10;
inline constexpr double moderateFatigueAboveTsb = -20;
inline constexpr int daysWithoutTsb = 14;

/// By the whole number that is shown, so that one figure never appears with two bands.
[[nodiscard]] FormBand bandOf(double tsb);

enum class FormTrend { Improving, Stable, Declining };

constexpr auto describe(FormTrend /*tag*/)
{
    using enum FormTrend;
    return std::to_array<EnumRow<FormTrend>>({
        {Improving, "improving", QT_TRANSLATE_NOOP("Names", "↗ Improving")},
        {Stable, "stable", QT_TRANSLATE_NOOP("Names", "→ Stable")},
        {Declining, "declining", QT_TRANSLATE_NOOP("Names", "↘ Declining")},
    });
}

/// Describes a week's load; it is never a warning.
enum class LoadStatus { Light, Moderate, High, Extreme };

constexpr auto describe(LoadStatus /*tag*/)
{
    using enum LoadStatus;
    return std::to_array<EnumRow<LoadStatus>>(
        {{Light, "LIGHT"}, {Moderate, "MODERATE"}, {High, "HIGH"}, {Extreme, "EXTREME"}});
}

[[nodiscard]] LoadStatus statusOf(double sevenDayTss);

/// The state at the end of a day, which is also the next morning's.
struct FitnessDay {
    QDate day;
    double tss = 0;
    double ctl = 0;
    double atl = 0;
    std::optional<double> tsb; ///< Absent in the first 14 days of a history, while CTL and ATL are still rough too.
    double sevenDayTss = 0;
    double fourteenDayTss = 0;
    double thirtyDayTss = 0;
    int daysOfHistory = 0; ///< This one included.
};

struct Fatigue {
    double tsb = 0;
    double ctl = 0;
    double atl = 0;
    FormBand band = FormBand::Fresh;
    std::optional<FormTrend> trend; ///< Against the same weekday a week before.
    std::optional<double> tsbThreeDaysAgo;
    std::optional<double> tsbSevenDaysAgo;
};

/// Fitness (CTL), fatigue (ATL) and form (TSB) for every day from the first workout on.
class FitnessSeries {
public:
    FitnessSeries() = default;
    FitnessSeries(const std::map<QDate, double>& dailyTss, std::optional<double> startingFitness);

    /// Forgets `day` and all after it, so that others can be imagined.
    void cutFrom(QDate day);
    /// Adds a day after the last.
    void append(QDate day, double tss);

    /// Nothing before the first workout. Days after the last are rest days.
    [[nodiscard]] std::optional<FitnessDay> on(QDate day) const;
    /// That day as it would end with this load instead of its own.
    [[nodiscard]] FitnessDay withLoad(QDate day, double tss) const;
    [[nodiscard]] std::vector<FitnessDay> over(DateRange range) const;
    [[nodiscard]] std::optional<Fatigue> fatigueOn(QDate day) const;
    [[nodiscard]] double tssOver(DateRange range) const;

private:
    struct State {
        double ctl = 0; ///< Before the correction for a start from zero.
        double atl = 0;
        double totalTss = 0;
        int daysOfHistory = 0;
        bool startedAtZero = true;
    };

    [[nodiscard]] double totalTssThrough(QDate day) const;

    QDate m_firstDay;
    std::vector<State> m_states;
};

} // namespace debrief
