#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace debrief {

/// One sensor's readings, by sample index. A sensor that was absent costs no memory.
class Channel {
public:
    /// Stands for "no reading" in the loops over every sample, where an optional would cost more than the arithmetic.
    static constexpr float missing = std::numeric_limits<float>::quiet_NaN();

    Channel() = default;

    /// A reading or `missing` for each index.
    explicit Channel(std::vector<float> values)
        : m_values(std::move(values))
    {
        const auto isReading = [](float value) { return !std::isnan(value); };
        m_values.erase(std::find_if(m_values.rbegin(), m_values.rend(), isReading).base(), m_values.end());
        m_values.shrink_to_fit();
    }

    /// `readingAt` gives the number for each index in turn, or `missing`.
    template <typename Function>
    [[nodiscard]] static Channel generate(std::size_t size, Function readingAt)
    {
        std::vector<float> values(size);
        fill(values, readingAt);
        return Channel(std::move(values));
    }

    [[nodiscard]] std::optional<double> at(std::size_t index) const
    {
        if (index >= m_values.size() || std::isnan(m_values[index])) {
            return std::nullopt;
        }
        return m_values[index];
    }

    /// The reading or `missing`, which carries through arithmetic and fails every comparison.
    [[nodiscard]] double raw(std::size_t index) const { return index < m_values.size() ? m_values[index] : missing; }

    /// From the first index to the last that has a reading, with `missing` in the gaps.
    [[nodiscard]] std::span<const float> rawValues() const { return m_values; }

    void set(std::size_t index, std::optional<double> value)
    {
        if (index < m_values.size()) {
            m_values[index] = value ? static_cast<float>(*value) : missing;
        } else if (value) {
            m_values.resize(index, missing);
            m_values.push_back(static_cast<float>(*value));
        }
    }

    /// True if no reading was ever set.
    [[nodiscard]] bool empty() const { return m_values.empty(); }

private:
    /// Apart from the allocation, so that the compiler keeps a running sum in a register.
    template <typename Function>
    [[gnu::noinline]] static void fill(std::span<float> values, Function readingAt)
    {
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = static_cast<float>(readingAt(i));
        }
    }

    std::vector<float> m_values;
};

/// Where the athlete was at one instant, to a metre or two.
struct RoutePoint {
    float elapsedS = 0;
    float latitudeDeg = 0;
    float longitudeDeg = 0;
};

/// Readings as recorded: at any interval, with times that rise strictly.
struct Samples {
    std::vector<double> elapsedS; ///< From the activity's start, pauses included.
    Channel distanceM;            ///< From the activity's start.
    Channel speedMps;
    Channel altitudeM;
    Channel heartRateBpm;
    Channel cadencePerMin; ///< Steps of both feet on foot; revolutions or strokes otherwise.
    Channel powerW;
    Channel temperatureC;
    Channel groundContactMs;
    Channel verticalOscillationMm;
    Channel verticalRatioPercent;
    Channel stepLengthM;
    Channel contactBalancePercent; ///< The left foot's share of ground contact time.
    /// Each fix as recorded, under its own time. It shows where the athlete lives, so no tool or model is given it.
    std::vector<RoutePoint> route;

    [[nodiscard]] std::size_t size() const { return elapsedS.size(); }
};

inline constexpr std::array allChannels{
    &Samples::distanceM,
    &Samples::speedMps,
    &Samples::altitudeM,
    &Samples::heartRateBpm,
    &Samples::cadencePerMin,
    &Samples::powerW,
    &Samples::temperatureC,
    &Samples::groundContactMs,
    &Samples::verticalOscillationMm,
    &Samples::verticalRatioPercent,
    &Samples::stepLengthM,
    &Samples::contactBalancePercent,
};

} // namespace debrief
