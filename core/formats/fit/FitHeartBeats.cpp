#include "formats/fit/FitHeartBeats.h"

#include "formats/Plausible.h"

#include <algorithm>

namespace debrief::formats::fit {
namespace {

// Between beats the earlier rate is repeated, which weights the mean by time and bridges short dropouts.
constexpr double repeatEveryS = 0.25;
constexpr int mostRepeats = 20;

} // namespace

void HeartBeats::add(const Message& message)
{
    const auto packed = message.bytes(heart_beats::packedTicks);
    for (std::size_t i = 0; i < message.bytes(heart_beats::bpm).size(); ++i) {
        if (const auto ticks = message.number(heart_beats::ticks, i)) {
            m_ticks = rolledOn(m_ticks, static_cast<unsigned>(static_cast<std::int64_t>(*ticks)), 32);
        } else if (const auto low = twelveBits(packed, i)) {
            m_ticks = rolledOn(m_ticks, *low, 12);
        } else {
            return;
        }
        if (const auto unixS = message.number(timestamp); unixS && i == 0) {
            m_anchorUnixS = *unixS + message.number(heart_beats::timestampFraction).value_or(0);
            m_anchorTicks = m_ticks;
        }
        const auto bpm = plausible::within(plausible::heartRateBpm, message.number(heart_beats::bpm, i));
        if (!bpm || !m_anchorUnixS) {
            continue;
        }
        const double unixS =
            *m_anchorUnixS + static_cast<double>(m_ticks - m_anchorTicks) / heart_beats::ticksPerSecond;
        if (m_beats.empty() || unixS >= m_beats.back().unixS) {
            m_beats.push_back({unixS, *bpm});
        }
    }
}

void HeartBeats::mergeInto(std::span<Reading> readings) const
{
    if (readings.empty()) {
        return;
    }
    double fromS = readings.front().unixS - 1;
    auto beat = std::ranges::lower_bound(m_beats, fromS - mostRepeats * repeatEveryS, {}, &Beat::unixS);
    int repeat = 0;
    for (Reading& reading : readings) {
        double sum = 0;
        int count = 0;
        while (beat != m_beats.end() && beat->unixS + repeat * repeatEveryS <= reading.unixS) {
            if (beat->unixS + repeat * repeatEveryS > fromS) {
                sum += beat->bpm;
                ++count;
            }
            const auto following = beat + 1;
            if (++repeat > mostRepeats || following == m_beats.end() ||
                beat->unixS + repeat * repeatEveryS >= following->unixS) {
                beat = following;
                repeat = 0;
            }
        }
        if (beat == m_beats.end()) {
            return;
        }
        if (count > 0) {
            reading.set(indexOfChannel(&Samples::heartRateBpm), std::round(sum / count));
        }
        fromS = reading.unixS;
    }
}

} // namespace debrief::formats::fit
