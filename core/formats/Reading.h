#pragma once

#include "domain/Samples.h"

#include <algorithm>

namespace debrief::formats {

struct Position {
    double latitudeDeg = 0;
    double longitudeDeg = 0;
};

/// Where a channel stands in `allChannels`.
consteval std::size_t indexOfChannel(Channel Samples::*channel)
{
    return static_cast<std::size_t>(std::ranges::find(allChannels, channel) - allChannels.begin());
}

/// What a file states for one instant, before it is checked and given to an activity.
class Reading {
public:
    explicit Reading(double atUnixS)
        : unixS(atUnixS)
    {
        m_values.fill(Channel::missing);
    }

    [[nodiscard]] std::optional<double> value(std::size_t channel) const
    {
        return std::isnan(m_values[channel]) ? std::nullopt : std::optional<double>(m_values[channel]);
    }

    /// The value or `Channel::missing`.
    [[nodiscard]] double raw(std::size_t channel) const { return m_values[channel]; }

    void set(std::size_t channel, double value) { m_values[channel] = static_cast<float>(value); }

    /// Takes over whatever a later statement of the same instant has.
    void absorb(const Reading& later)
    {
        for (std::size_t channel = 0; channel < m_values.size(); ++channel) {
            const float laterValue = later.m_values[channel];
            m_values[channel] = std::isnan(laterValue) ? m_values[channel] : laterValue;
        }
        if (later.position) {
            position = *later.position;
        }
        if (later.appPowerW) {
            appPowerW = *later.appPowerW;
        }
    }

    double unixS;
    std::optional<Position> position;
    std::optional<float> appPowerW; ///< From an app on the device, such as Stryd's.

private:
    std::array<float, allChannels.size()> m_values;
};

} // namespace debrief::formats
