#include "analysis/samples/Segmentation.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>
#include <bit>

namespace debrief {
namespace {

constexpr std::size_t blockS = 5;
/// Anything briefer is a stumble of the GPS, or the change from one pace to the next.
constexpr std::size_t briefestSegmentS = 10;
/// Two neighbours stay apart when joining them adds more squared error than this many seconds at the typical output:
/// a run's pace must differ by a tenth for half a minute. Power swings far more, so a ride must show more.
constexpr double runChangeCostS = 0.33;
constexpr double rideChangeCostS = 4;

constexpr double standingBelowMps = 0.6;
/// Where people break into a run. For a runner who is not much faster, a share of their own speed is the line.
constexpr double walkingBelowMps = 2.0;
constexpr double walkShareOfTypical = 0.7;
constexpr double walkingBelowCadence = 135;

/// The seconds at which a lap press, a workout step or the end of a pause begins something new.
std::vector<std::size_t> marksOf(const Activity& activity, const Timeline& timeline)
{
    constexpr double briefestPauseS = 3;
    std::vector<std::size_t> marks{0, timeline.size()};
    for (std::size_t i = 1; i < activity.laps.size(); ++i) {
        const Lap& before = activity.laps[i - 1];
        if (!before.isAutomatic || before.role != activity.laps[i].role) {
            // A sample tells of the second that ends at its time.
            const auto next = std::ranges::upper_bound(timeline.elapsedS, activity.laps[i].startS + 0.5);
            marks.push_back(static_cast<std::size_t>(next - timeline.elapsedS.begin()));
        }
    }
    for (std::size_t i = 1; i < timeline.size(); ++i) {
        if (timeline.elapsedS[i] - timeline.elapsedS[i - 1] > briefestPauseS) {
            marks.push_back(i);
        }
    }
    std::ranges::sort(marks);
    marks.erase(std::ranges::unique(marks).begin(), marks.end());
    return marks;
}

/// Finds the least of costs that keep changing. Each node of a tree holds the lesser of its two children; a heap would
/// branch on every comparison, and on noisy costs the processor guesses half of them wrong.
class Tournament {
public:
    static constexpr double none = std::numeric_limits<double>::infinity();

    explicit Tournament(std::size_t size)
        : m_firstLeaf(std::bit_ceil(size))
        , m_nodes(2 * m_firstLeaf, none)
    {
    }

    void set(std::size_t index, double cost)
    {
        for (std::size_t node = m_firstLeaf + index; node > 0; node /= 2) {
            m_nodes[node] = cost;
            cost = std::min(cost, m_nodes[node ^ 1U]);
        }
    }

    [[nodiscard]] bool empty() const { return m_nodes[1] == none; }

    /// The first of equals.
    [[nodiscard]] std::size_t cheapest() const
    {
        std::size_t node = 1;
        while (node < m_firstLeaf) {
            node = 2 * node + static_cast<std::size_t>(m_nodes[2 * node] > m_nodes[1]);
        }
        return node - m_firstLeaf;
    }

private:
    std::size_t m_firstLeaf;
    std::vector<double> m_nodes;
};

/// Ward's method along a line: joins the neighbours that differ least, until all differ by more than `mostCost`.
class Joiner {
public:
    Joiner(const Odometer& odometer, std::size_t begin, std::size_t end)
        : m_odometer(odometer)
        , m_cuts(std::max<std::size_t>((end - begin) / blockS, 1) + 1)
        , m_costs(m_cuts.size())
    {
        for (std::size_t cut = 0; cut < m_cuts.size(); ++cut) {
            m_cuts[cut] = {begin + cut * blockS, cut - 1, cut + 1};
        }
        m_cuts.back().second = end;
    }

    /// The seconds at which segments begin.
    std::vector<std::size_t> starts(double mostCost)
    {
        // Most blocks barely differ, and need not wait their turn.
        constexpr double negligibleShare = 0.03;
        for (std::size_t cut = 1; cut + 1 < m_cuts.size(); ++cut) {
            if (lengthBefore(cut) < 4 * blockS && costOf(cut) <= negligibleShare * mostCost) {
                remove(m_cuts[cut]);
            }
        }
        const auto isCheap = [mostCost](std::size_t /*cut*/, double cost) { return cost <= mostCost; };
        join(isCheap);
        join([&](std::size_t cut, double /*cost*/) {
            return std::min(lengthBefore(cut), lengthAfter(cut)) < briefestSegmentS;
        });
        join(isCheap);
        std::vector<std::size_t> found;
        for (std::size_t cut = 0; cut + 1 < m_cuts.size(); cut = m_cuts[cut].next) {
            if (cut > 0) {
                sharpen(cut);
            }
            found.push_back(m_cuts[cut].second);
        }
        return found;
    }

private:
    struct Cut {
        std::size_t second = 0;
        std::size_t previous = 0;
        std::size_t next = 0;
    };

    [[nodiscard]] std::size_t lengthBefore(std::size_t cut) const
    {
        return m_cuts[cut].second - m_cuts[m_cuts[cut].previous].second;
    }

    [[nodiscard]] std::size_t lengthAfter(std::size_t cut) const
    {
        return m_cuts[m_cuts[cut].next].second - m_cuts[cut].second;
    }

    [[nodiscard]] double costOf(std::size_t cut) const
    {
        const std::size_t at = m_cuts[cut].second;
        const std::size_t before = lengthBefore(cut);
        const std::size_t after = lengthAfter(cut);
        const double step = m_odometer.output(at - before, at) - m_odometer.output(at, at + after);
        return step * step * static_cast<double>(before * after) / static_cast<double>(before + after);
    }

    void remove(const Cut& cut)
    {
        m_cuts[cut.previous].next = cut.next;
        m_cuts[cut.next].previous = cut.previous;
    }

    template <typename Test>
    void join(Test mayGo)
    {
        const auto offer = [&](std::size_t cut) {
            if (cut > 0 && cut + 1 < m_cuts.size()) {
                const double cost = costOf(cut);
                m_costs.set(cut, mayGo(cut, cost) ? cost : Tournament::none);
            }
        };
        for (std::size_t cut = 0; cut < m_cuts.size(); cut = m_cuts[cut].next) {
            offer(cut);
        }
        while (!m_costs.empty()) {
            const std::size_t cut = m_costs.cheapest();
            m_costs.set(cut, Tournament::none);
            remove(m_cuts[cut]);
            offer(m_cuts[cut].previous);
            offer(m_cuts[cut].next);
        }
    }

    /// Moves a cut from the edge of a block to the second at which the output changed.
    void sharpen(std::size_t cut)
    {
        std::size_t& second = m_cuts[cut].second;
        const std::size_t first = second - std::min(blockS, lengthBefore(cut)) + 1;
        const std::size_t last = second + std::min(blockS, lengthAfter(cut)) - 1;
        std::pair best(costOf(cut), second);
        for (second = first; second <= last; ++second) {
            best = std::max(best, std::pair(costOf(cut), second));
        }
        second = best.second;
    }

    const Odometer& m_odometer;
    std::vector<Cut> m_cuts;
    Tournament m_costs; ///< Of the cuts that may go.
};

/// Near the top, as standing and walking may be most of a session.
double typicalOutput(const Odometer& odometer)
{
    constexpr std::size_t stepS = 30;
    std::vector<double> outputs;
    for (std::size_t at = 0; at < odometer.size(); at += stepS) {
        outputs.push_back(odometer.output(at, std::min(at + stepS, odometer.size())));
    }
    std::erase_if(outputs, [](double output) { return output < standingBelowMps; });
    return quantile(std::move(outputs), 0.9).value_or(0);
}

/// The squared error that noise alone puts into a second: a poor GPS signal must show more before a change counts.
double noiseCost(const Odometer& odometer)
{
    // Longer than the few seconds for which a wrong fix lasts.
    constexpr std::size_t stepS = 15;
    std::vector<double> squares;
    for (std::size_t at = stepS; at + stepS <= odometer.size(); at += stepS) {
        const double before = odometer.output(at - stepS, at);
        const double after = odometer.output(at, at + stepS);
        if (std::min(before, after) >= walkingBelowMps) {
            squares.push_back((after - before) * (after - before) * stepS / 2);
        }
    }
    constexpr double medianOfChiSquared = 0.455;
    return median(std::move(squares)).value_or(0) / medianOfChiSquared;
}

double runChangeCost(const Odometer& odometer, double typicalMps)
{
    // Noise passes this about once in 2,000 tries. The limit keeps quick surges from counting as noise.
    constexpr double significantChiSquared = 12;
    const double leastCost = runChangeCostS * typicalMps * typicalMps;
    return std::clamp(significantChiSquared * noiseCost(odometer), leastCost, 3 * leastCost);
}

/// By graded speed, so that a hike up a steep hill counts as the effort that it is.
Movement movementOf(double gradedMps, std::optional<double> cadence, double typicalMps)
{
    if (gradedMps < standingBelowMps) {
        return Movement::Standing;
    }
    const bool isSlow = gradedMps < std::min(walkingBelowMps, walkShareOfTypical * typicalMps);
    const bool stepsSlowly =
        cadence && *cadence < walkingBelowCadence && gradedMps < std::min(1.15 * walkingBelowMps, 0.85 * typicalMps);
    return isSlow || stepsSlowly ? Movement::Walking : Movement::Moving;
}

void addRoles(std::vector<Segment>& segments, const std::vector<Lap>& laps)
{
    auto lap = laps.begin();
    for (Segment& segment : segments) {
        const double middleS = segment.startS + segment.durationS / 2;
        while (lap != laps.end() && lap->startS + lap->elapsedS < middleS) {
            ++lap;
        }
        if (lap != laps.end() && lap->startS <= middleS) {
            segment.role = lap->role;
        }
    }
}

} // namespace

std::vector<Segment> findSegments(const Activity& activity, const Timeline& timeline, const Odometer& odometer)
{
    const double typical = typicalOutput(odometer);
    if (typical <= 0) {
        return {};
    }
    const bool isRun = activity.summary.sport == Sport::Running;
    const double mostCost = isRun ? runChangeCost(odometer, typical) : rideChangeCostS * typical * typical;
    const std::vector<std::size_t> marks = marksOf(activity, timeline);
    std::vector<Segment> segments;
    for (std::size_t mark = 0; mark + 1 < marks.size(); ++mark) {
        std::vector<std::size_t> cuts = Joiner(odometer, marks[mark], marks[mark + 1]).starts(mostCost);
        cuts.push_back(marks[mark + 1]);
        for (std::size_t i = 0; i + 1 < cuts.size(); ++i) {
            const std::size_t begin = cuts[i];
            const std::size_t end = cuts[i + 1];
            const double output = odometer.output(begin, end);
            segments.push_back(
                {.startS = static_cast<float>(timeline.elapsedS[begin]),
                 .durationS = static_cast<float>(end - begin),
                 .distanceM = static_cast<float>(odometer.distanceM(begin, end)),
                 .output = static_cast<float>(output),
                 .heartRateBpm = meanOver(timeline.heartRateBpm, begin, end),
                 .movement = isRun ? movementOf(output, meanOver(timeline.cadencePerMin, begin, end), typical)
                                   : Movement::Moving,
                 .isMarked = i == 0});
        }
    }
    addRoles(segments, activity.laps);
    return segments;
}

} // namespace debrief
