#include "analysis/route/RouteLines.h"

#include "analysis/statistics/Statistics.h"

#include <numbers>

namespace debrief {
namespace {

/// A receiver's error, among houses or trees.
constexpr double fixErrorM = 30;

RouteLine timedFixes(const Timeline& timeline, double intervalS)
{
    RouteLine fixes;
    auto second = timeline.elapsedS.begin();
    for (const RoutePoint& fix : timeline.route) {
        if (!fixes.empty() && fix.elapsedS - fixes.back().elapsedS < std::max(intervalS, 0.5)) {
            continue;
        }
        second = std::find_if(second, timeline.elapsedS.end(), [&](double atS) { return atS > fix.elapsedS - 1; });
        if (second != timeline.elapsedS.end() && *second <= fix.elapsedS) {
            fixes.push_back(fix);
        }
    }
    return fixes;
}

/// What one step of this recording can be.
class StepLimits {
public:
    explicit StepLimits(const RouteLine& fixes)
    {
        constexpr std::size_t mostSampled = 100;
        std::vector<double> speedsMps;
        std::vector<double> intervalsS;
        for (std::size_t i = 1; i < fixes.size(); i += 1 + fixes.size() / mostSampled) {
            intervalsS.push_back(fixes[i].elapsedS - fixes[i - 1].elapsedS);
            speedsMps.push_back(offsetBetween(fixes[i - 1], fixes[i]).lengthM() / intervalsS.back());
        }
        m_fastestMps = std::max(m_fastestMps, 3 * quantile(std::move(speedsMps), 0.75).value_or(0));
        m_longestS = std::max(m_longestS, 4 * median(std::move(intervalsS)).value_or(0));
    }

    [[nodiscard]] bool isJump(const RoutePoint& from, const RoutePoint& to) const
    {
        return offsetBetween(from, to).lengthM() > fixErrorM + m_fastestMps * (to.elapsedS - from.elapsedS);
    }

    [[nodiscard]] bool isGap(const RoutePoint& from, const RoutePoint& to) const
    {
        return to.elapsedS - from.elapsedS > m_longestS && offsetBetween(from, to).lengthM() > 2 * fixErrorM;
    }

private:
    double m_fastestMps = 8;
    double m_longestS = 30;
};

bool goesNowhere(const RouteLine& line)
{
    return std::ranges::all_of(
        line, [&](const RoutePoint& fix) { return offsetBetween(line.front(), fix).lengthM() < fixErrorM; });
}

/// A reflection off a house is over within a minute.
bool isFleeting(const RouteLine& line)
{
    constexpr double longestReflectionS = 60;
    return line.back().elapsedS - line.front().elapsedS < longestReflectionS;
}

} // namespace

GroundOffset offsetBetween(const RoutePoint& from, const RoutePoint& to)
{
    constexpr double metresPerDegree = 111'195;
    const double eastDeg = double{to.longitudeDeg} - from.longitudeDeg;
    const double shortWayDeg = std::abs(eastDeg) > 180 ? eastDeg - std::copysign(360, eastDeg) : eastDeg;
    return {shortWayDeg * metresPerDegree * std::cos(from.latitudeDeg * std::numbers::pi / 180),
            (double{to.latitudeDeg} - from.latitudeDeg) * metresPerDegree};
}

std::vector<RouteLine> routeLinesOf(const Timeline& timeline, double intervalS)
{
    const RouteLine fixes = timedFixes(timeline, intervalS);
    const StepLimits limits(fixes);
    std::vector<RouteLine> pieces;
    for (const RoutePoint& fix : fixes) {
        if (pieces.empty() || limits.isJump(pieces.back().back(), fix)) {
            pieces.emplace_back();
        }
        pieces.back().push_back(fix);
    }
    std::erase_if(pieces, goesNowhere);
    if (!std::ranges::all_of(pieces, isFleeting)) {
        std::erase_if(pieces, isFleeting);
    }

    std::vector<RouteLine> lines;
    for (const RouteLine& piece : pieces) {
        for (const RoutePoint& fix : piece) {
            if (lines.empty() || limits.isGap(lines.back().back(), fix) ||
                (&fix == piece.data() && limits.isJump(lines.back().back(), fix))) {
                lines.emplace_back();
            }
            lines.back().push_back(fix);
        }
    }
    return lines;
}

} // namespace debrief
