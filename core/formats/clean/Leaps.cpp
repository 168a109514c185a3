#include "formats/clean/Leaps.h"

#include "formats/Limits.h"

namespace debrief::formats::clean {
namespace {

/// A receiver corrects its position by up to this much, and the way was then really covered.
constexpr double correctionM = 30;
/// The pace on either side of a leap is taken from this long.
constexpr double surroundingsS = 30;

double topSpeedMps(Sport sport)
{
    constexpr double sprinterMps = 11;
    constexpr double descentMps = 35;
    return isOnFoot(sport) ? sprinterMps : sport == Sport::Cycling ? descentMps : maxSpeedMps;
}

bool isMostlyFaster(std::span<const Step> steps, double speedMps)
{
    double balanceS = 0;
    for (const Step& step : steps) {
        balanceS += step.metres > speedMps * step.seconds ? step.seconds : -step.seconds;
    }
    return balanceS > 0;
}

/// Steps in a row that are too fast.
struct Leap {
    std::ptrdiff_t first = 0;
    std::ptrdiff_t last = 0;
};

std::vector<Leap> leapsOf(std::span<const Step> steps, double topMps)
{
    std::vector<Leap> leaps;
    for (std::ptrdiff_t i = 0; i < std::ssize(steps); ++i) {
        if (steps[i].metres > topMps * steps[i].seconds && steps[i].seconds > 0) {
            if (leaps.empty() || leaps.back().last != i - 1) {
                leaps.push_back({i, i});
            }
            leaps.back().last = i;
        }
    }
    return leaps;
}

class LeapMender {
public:
    LeapMender(Activity& activity, std::span<Step> steps, double topMps, std::ptrdiff_t farthestSteps)
        : m_activity(activity)
        , m_steps(steps)
        , m_topMps(topMps)
        , m_farthestSteps(farthestSteps)
    {
    }

    /// Gives the metres that are set aside.
    double mend(Leap leap)
    {
        const auto isMoving = [&](const Step& step) {
            return step.speedMps() >= slowestMovingMps && step.speedMps() <= m_topMps;
        };
        const std::vector<Step*> moving = around(leap, surroundingsS, isMoving, true);
        std::vector<double> speedsMps(moving.size());
        std::ranges::transform(moving, speedsMps.begin(), &Step::speedMps);
        const double paceMps = quantileOf(std::move(speedsMps), 0.5);

        double surplusM = 0;
        for (Step& step : m_steps.subspan(leap.first, leap.last - leap.first + 1)) {
            surplusM += step.metres - paceMps * step.seconds;
            step.metres = paceMps * step.seconds;
        }
        surplusM = fillStall(leap, paceMps, surplusM);
        if (surplusM > correctionM) {
            ++m_activity.repairs.gpsJumpCount;
            return surplusM;
        }
        const double movingS = secondsOf(moving);
        if (movingS < surroundingsS) {
            return surplusM;
        }
        for (Step* step : moving) {
            step->metres += surplusM * step->seconds / movingS;
        }
        return 0;
    }

    /// A device's own speed is steadier than its distance, and stays wherever it can be true.
    void mendSpeed()
    {
        Channel& speed = m_activity.samples.speedMps;
        for (std::size_t i = 0; i < speed.rawValues().size(); ++i) {
            if (speed.raw(i) > m_topMps) {
                speed.set(i, m_steps[i].speedMps());
            }
        }
    }

private:
    static double secondsOf(std::span<Step* const> steps)
    {
        double seconds = 0;
        for (const Step* step : steps) {
            seconds += step->seconds;
        }
        return seconds;
    }

    /// The steps that are wanted, nearest first, before the leap and then after it. Each search ends when the wanted
    /// steps, or else the others, add up to `limitS`.
    template <typename Predicate>
    [[nodiscard]] std::vector<Step*> around(Leap leap, double limitS, Predicate isWanted, bool countsWanted) const
    {
        std::vector<Step*> found;
        for (const auto& [from, direction] : {std::pair(leap.first, -1), std::pair(leap.last, 1)}) {
            double countedS = 0;
            for (std::ptrdiff_t i = from + direction;
                 i >= 0 && i < std::ssize(m_steps) && std::abs(i - from) <= m_farthestSteps && countedS < limitS;
                 i += direction) {
                const bool isFound = m_steps[i].seconds > 0 && isWanted(m_steps[i]);
                countedS += isFound == countsWanted ? m_steps[i].seconds : 0;
                if (isFound) {
                    found.push_back(&m_steps[i]);
                }
            }
        }
        return found;
    }

    /// Gives what the stall cannot take.
    double fillStall(Leap leap, double paceMps, double surplusM)
    {
        // A stall and its catching up may lie a few seconds apart.
        constexpr double nearS = 10;
        // The pace in the stall is not known, only that it was much like the pace around it.
        constexpr double mostOfPace = 1.3;
        constexpr double shortestGapS = 30;
        Samples& samples = m_activity.samples;
        const auto indexOf = [&](const Step& step) { return static_cast<std::size_t>(&step - m_steps.data()); };
        const auto isStalled = [&](const Step& step) {
            const bool isStanding = samples.cadencePerMin.raw(indexOf(step)) == 0;
            return step.speedMps() < paceMps / 2 && !isStanding;
        };
        const std::vector<Step*> stall = around(leap, nearS, isStalled, false);
        double wantedM = surplusM;
        for (const Step* step : stall) {
            wantedM += step->metres;
        }
        const double stallS = secondsOf(stall);
        if (stall.empty() || wantedM > 2 * paceMps * stallS + correctionM) {
            return surplusM;
        }
        const double levelMps = std::clamp(wantedM / stallS, paceMps, mostOfPace * paceMps);
        double filledS = 0;
        for (auto step = stall.begin(); step != stall.end() && surplusM > 0; ++step) {
            const double addedM = std::min(surplusM, levelMps * (*step)->seconds - (*step)->metres);
            (*step)->metres += addedM;
            surplusM -= addedM;
            filledS += (*step)->seconds;
            if (samples.speedMps.raw(indexOf(**step)) < paceMps / 2) {
                samples.speedMps.set(indexOf(**step), (*step)->speedMps());
            }
        }
        m_activity.repairs.signalGapS += filledS >= shortestGapS ? filledS : 0;
        return surplusM;
    }

    Activity& m_activity;
    std::span<Step> m_steps;
    double m_topMps;
    std::ptrdiff_t m_farthestSteps;
};

} // namespace

double mendLeaps(Activity& activity, std::span<Step> steps)
{
    // A search goes ten minutes far at a sample a second, and less far in a file of nothing but leaps.
    constexpr std::ptrdiff_t farthestSteps = 600;
    constexpr std::ptrdiff_t searchesPerStep = 50;
    double topMps = topSpeedMps(activity.summary.sport);
    std::vector<Leap> leaps = leapsOf(steps, topMps);
    // Where leaps are the rule, it is the sport that is wrong.
    if (!leaps.empty() && isMostlyFaster(steps, topMps)) {
        topMps = maxSpeedMps;
        leaps = leapsOf(steps, topMps);
    }
    if (leaps.empty()) {
        return 0;
    }
    LeapMender mender(activity, steps, topMps,
                      std::min(farthestSteps, searchesPerStep * std::ssize(steps) / std::ssize(leaps)));
    double setAsideM = 0;
    for (const Leap leap : leaps) {
        setAsideM += mender.mend(leap);
    }
    mender.mendSpeed();
    setDistance(activity.samples, steps);
    return setAsideM;
}

} // namespace debrief::formats::clean
