#pragma once

#include "domain/Enums.h"

namespace debrief {

/// How data reached Debrief.
enum class Origin {
    File,
    Table,
    Garmin,     ///< By a sync.
    GarminFile, ///< The summaries and days of an account export, a sleep table, or a watch's nights.
    OuraFile,
    OuraApi,
    Typed, ///< A workout that no device recorded.
    StravaFile,
    AppleFile,
    PolarFile,
    WhoopFile,
    Intervals, ///< By a sync with intervals.icu.
};

constexpr auto describe(Origin /*tag*/)
{
    using enum Origin;
    return std::to_array<EnumRow<Origin>>({
        {File, "file"},
        {Table, "table"},
        {Garmin, "garmin"},
        {GarminFile, "garmin_file"},
        {OuraFile, "oura_file"},
        {OuraApi, "oura_api"},
        {Typed, "typed"},
        {StravaFile, "strava_file"},
        {AppleFile, "apple_file"},
        {PolarFile, "polar_file"},
        {WhoopFile, "whoop_file"},
        {Intervals, "intervals"},
    });
}

/// The origins that a reader may see.
class OriginSet {
public:
    [[nodiscard]] static constexpr OriginSet all() { return OriginSet(~0U); }
    [[nodiscard]] constexpr OriginSet without(Origin origin) const { return OriginSet(m_bits & ~bit(origin)); }
    [[nodiscard]] constexpr bool contains(Origin origin) const { return (m_bits & bit(origin)) != 0; }

private:
    constexpr explicit OriginSet(unsigned bits)
        : m_bits(bits)
    {
    }
    static constexpr unsigned bit(Origin origin) { return 1U << static_cast<unsigned>(origin); }

    unsigned m_bits;
};

} // namespace debrief
