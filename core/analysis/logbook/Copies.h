#pragma once

#include "domain/Workout.h"

#include <span>

namespace debrief {

/// Copies of one outing start no further apart than this, the widest gap between two time zones.
inline constexpr std::int64_t widestZoneGapS = std::int64_t{26} * 3600;

/// One recording that came two ways: the same start and length. Where a zone is unknown, the start may be off by one.
[[nodiscard]] bool areTwins(const Recording& one, const Recording& other);

/// Whether two recordings are of one outing: by their overlap in time, not by equal values.
[[nodiscard]] bool isSameOuting(const Recording& one, const Recording& other);

/// Whether either has a say in how `groupCopies` places the other.
[[nodiscard]] bool areRelated(const Recording& one, const Recording& other);

/// The recordings of one outing, by their indexes.
using Copies = std::vector<std::size_t>;

struct CopyGroups {
    std::vector<Copies> outings;
    std::vector<std::size_t> wholes; ///< Recordings of a whole multisport race, whose legs count instead.
};

/// Sorts recordings into outings, the richest first. Each joins the closest outing whose best recording it is a copy
/// of, so the result depends on which recordings there are and never on when they came. `settled` are outings that the
/// athlete drew, which only take new copies.
[[nodiscard]] CopyGroups groupCopies(std::span<const Recording> recordings, std::vector<Copies> settled);

/// How much a recording tells: its length, weighted by its sensors.
[[nodiscard]] double richnessOf(const Activity& activity);

/// The same for totals without samples, which tell less than any recording of their length.
[[nodiscard]] double richnessOfTotals(const ActivitySummary& summary);

} // namespace debrief
