#pragma once

#include "analysis/logbook/Logbook.h"
#include "analysis/statistics/Inference.h"

#include <deque>

namespace debrief {

/// Wet-bulb globe temperature, after Ono and Tonouchi (2014): heat as a body feels it, with humidity, sun and wind.
/// What is unknown counts as on an ordinary, hazy day.
[[nodiscard]] double wetBulbGlobeC(const Weather& weather);

/// The degrees of it above 15, where heat begins to slow a runner.
[[nodiscard]] double heatExcessC(const Weather& weather);

/// What wind beyond an everyday breeze adds to the time of a run that ends where it began.
[[nodiscard]] double windCostPercent(const Weather& weather);

/// A workout's weather, with the temperature that the athlete typed in place of the model's.
[[nodiscard]] std::optional<Weather> airOf(const Workout& workout);

/// Percent of a run's time for each degree of heatExcessC: 0.3 to 0.4 in 1,258 races (Mantzios and others, 2022).
/// Runners are taken to differ from next to nothing to twice that.
inline constexpr why::Estimate publishedHeatCost{0.35, 0.17, 100};
/// As a multiple of windCostPercent.
inline constexpr why::Estimate assumedWindCost{1, 0.4, 100};

/// Moves a published cost toward what the athlete's own runs show, by as much as those can be trusted.
[[nodiscard]] why::Estimate revisedCost(const why::Estimate& published, const std::optional<why::Estimate>& own);

/// As shares of the time on a cool, calm day.
struct WeatherCost {
    double heatShare = 0;
    double windShare = 0;

    /// What a time is multiplied by, and a speed divided by.
    [[nodiscard]] double factor() const { return 1 + heatShare + windShare; }
};

/// What the weather asked of a runner, whoever they are.
struct WeatherExposure {
    double heatExcessC = 0;
    double windCostPercent = 0;
};

/// Nothing without weather, or for another sport than running.
[[nodiscard]] WeatherExposure exposureOf(const Entry& entry);

/// The speed for each heartbeat of runs, each against the one before, so that fitness drops out.
class HeatEvidence {
public:
    HeatEvidence() = default;
    explicit HeatEvidence(std::span<const Entry> entries);

    /// Oldest first. The entry must outlive this.
    void add(const Entry& entry);
    void dropBefore(QDate day);

    /// In the unit of publishedHeatCost.
    [[nodiscard]] std::optional<why::Estimate> ownCost() const;

private:
    struct Witness {
        const Entry* run = nullptr;
        double excessC = 0;
        double strainPercent = 0; ///< Heartbeats for each metre, on a scale of logarithms, less what the wind cost.
    };

    struct Pair {
        QDate earlierDay;
        double warmerC = 0;
        double surprisePercent = 0; ///< The change of strain, beyond the published cost.
    };

    std::optional<Witness> m_last;
    std::deque<Pair> m_pairs;
};

/// What weather costs one runner.
class WeatherTolerance {
public:
    explicit WeatherTolerance(const HeatEvidence& evidence);
    explicit WeatherTolerance(std::span<const Entry> entries);
    /// From the year that ends with `day`.
    WeatherTolerance(const Logbook& logbook, QDate day);

    /// See publishedHeatCost.
    [[nodiscard]] double percentPerC() const { return m_percentPerC; }

    [[nodiscard]] WeatherCost costOf(const WeatherExposure& exposure) const
    {
        return {m_percentPerC * exposure.heatExcessC / 100, exposure.windCostPercent / 100};
    }

    // Nothing without weather, or for another sport than running.
    [[nodiscard]] WeatherCost costOf(const std::optional<Weather>& weather) const;
    [[nodiscard]] WeatherCost costOf(const Entry& entry) const;
    [[nodiscard]] WeatherCost costOf(const Outing& outing) const;

    /// An outing's efficiency, had the day been cool and calm.
    [[nodiscard]] std::optional<double> coolEfficiencyOf(const Outing& outing) const;

private:
    double m_percentPerC;
};

} // namespace debrief
