#pragma once

#include <QDate>

#include <cmath>
#include <cstdint>

namespace debrief::demo {

/// Each stage of a day throws its own dice, so that a new throw in one stage leaves the others as they were.
enum class Stage { Calendar, Condition, Workout, Night, SleepStages, Mess, Course };

/// Random numbers that depend only on the day and the stage. The standard distributions differ between libraries.
class Dice {
public:
    Dice(QDate day, Stage stage)
        : m_state(static_cast<std::uint64_t>(day.toJulianDay()) << 8U | static_cast<std::uint64_t>(stage))
    {
    }

    [[nodiscard]] double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(next() >> 11U) * 0x1p-53;
    }

    [[nodiscard]] bool chance(double probability) { return between(0, 1) < probability; }

    /// Bell-shaped about zero, and never beyond 3.5 deviations: the sum of four even throws.
    [[nodiscard]] double scatter(double deviation)
    {
        constexpr double rootOfThree = 1.7320508;
        const std::uint64_t bits = next();
        const std::uint64_t sum = (bits & 0xFFFFU) + (bits >> 16U & 0xFFFFU) + (bits >> 32U & 0xFFFFU) + (bits >> 48U);
        return (static_cast<double>(sum) / 0xFFFF - 2) * rootOfThree * deviation;
    }

private:
    /// SplitMix64.
    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27U) * 0x94D049BB133111EB;
        return bits ^ bits >> 31U;
    }

    std::uint64_t m_state;
};

/// Noise about zero that remembers itself for a while, as pace and pulse do.
class Wander {
public:
    Wander(double deviation, double memoryS)
        : m_kept(std::exp(-1 / memoryS))
        , m_kick(deviation * std::sqrt(1 - m_kept * m_kept))
    {
    }

    /// One second on.
    double next(Dice& dice) { return m_value = m_kept * m_value + dice.scatter(m_kick); }

private:
    double m_kept;
    double m_kick;
    double m_value = 0;
};

} // namespace debrief::demo
