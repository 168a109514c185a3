#include "formats/clean/Positions.h"

#include "formats/Totals.h"
#include "formats/clean/Place.h"
#include "formats/clean/Steps.h"

namespace debrief::formats::clean {
namespace {

/// Twice a receiver's usual error. Shorter steps would add up its zigzag.
constexpr double anchorRadiusM = 6;
/// Who has not left the anchor by then, a quarter of a metre a second, is standing.
constexpr double standingAfterS = 24;
/// A receiver that stands drifts about this far.
constexpr double driftRadiusM = 20;

struct Fix {
    std::size_t sample = 0;
    double atS = 0;
    Place place;
};

double metresApart(const Fix& from, const Fix& to)
{
    return metresBetween(from.place, to.place);
}

double speedBetweenMps(const Fix& from, const Fix& to)
{
    return metresApart(from, to) / (to.atS - from.atS);
}

std::vector<Fix> fixesOf(const Samples& samples, std::span<const Reading> readings)
{
    std::vector<Fix> fixes;
    for (std::size_t i = 0; i < readings.size(); ++i) {
        if (readings[i].position) {
            fixes.push_back({i, samples.elapsedS[i], placeOf(*readings[i].position)});
        }
    }
    return fixes;
}

/// Nobody turns on the spot at three times their usual speed, or at a sprint.
double suspectSpeedMps(std::span<const Fix> fixes)
{
    constexpr double sprintMps = 8;
    std::vector<double> speedsMps;
    for (std::size_t i = 1; i < fixes.size(); ++i) {
        if (const double speedMps = speedBetweenMps(fixes[i - 1], fixes[i]); speedMps >= slowestMovingMps) {
            speedsMps.push_back(speedMps);
        }
    }
    return std::max(sprintMps, 3 * quantileOf(std::move(speedsMps), 0.5));
}

/// Where the track that leapt from `home` to the first of `ahead` leaps back, or zero.
std::size_t returnOfDetour(const Fix& home, std::span<const Fix> ahead, double suspectMps)
{
    // A reflection off a house is over within a minute.
    constexpr double longestS = 60;
    constexpr std::size_t mostFixes = 60;
    constexpr double slackM = 30;
    double pathM = metresApart(home, ahead.front());
    for (std::size_t i = 1; i < ahead.size() && i <= mostFixes && ahead[i - 1].atS - ahead[0].atS <= longestS; ++i) {
        pathM += metresApart(ahead[i - 1], ahead[i]);
        if (speedBetweenMps(ahead[i - 1], ahead[i]) > suspectMps && speedBetweenMps(home, ahead[i]) <= suspectMps &&
            pathM > 2 * metresApart(home, ahead[i]) + slackM) {
            return i;
        }
    }
    return 0;
}

/// Gives the number of detours.
int dropDetours(std::vector<Fix>& fixes)
{
    const double suspectMps = suspectSpeedMps(fixes);
    int count = 0;
    std::size_t kept = 0;
    for (std::size_t i = 1; i < fixes.size(); ++i) {
        if (speedBetweenMps(fixes[kept], fixes[i]) > suspectMps) {
            const std::size_t length = returnOfDetour(fixes[kept], std::span(fixes).subspan(i), suspectMps);
            count += length > 0 ? 1 : 0;
            i += length;
        }
        fixes[++kept] = fixes[i];
    }
    fixes.resize(kept + 1);
    return count;
}

/// Adds up the way from anchor to anchor, and gives each sample its share by time.
class Odometer {
public:
    explicit Odometer(const Samples& samples)
        : m_timesS(samples.elapsedS)
        , m_distancesM(samples.size(), Channel::missing)
    {
    }

    void moveTo(const Fix& fix, double metres)
    {
        const std::size_t from = m_reached.value_or(fix.sample);
        for (std::size_t i = from + 1; i < fix.sample; ++i) {
            const double share = (m_timesS[i] - m_timesS[from]) / (fix.atS - m_timesS[from]);
            m_distancesM[i] = static_cast<float>(m_totalM + metres * share);
        }
        m_totalM += metres;
        m_distancesM[fix.sample] = static_cast<float>(m_totalM);
        m_reached = fix.sample;
    }

    /// Follows fixes without a pause or a gap among them, from the first, which has been reached.
    void follow(std::span<const Fix> fixes)
    {
        std::size_t anchor = 0;
        std::size_t lastNear = 0;
        for (std::size_t i = 1; i < fixes.size(); ++i) {
            const double awayM = metresApart(fixes[anchor], fixes[i]);
            lastNear = awayM < anchorRadiusM ? i : lastNear;
            const bool hasStood = fixes[lastNear].atS - fixes[anchor].atS >= standingAfterS;
            if (awayM < (hasStood ? driftRadiusM : anchorRadiusM) && i + 1 < fixes.size()) {
                continue;
            }
            if (hasStood) {
                standAt(fixes.subspan(anchor, lastNear - anchor + 1));
            }
            moveTo(fixes[i], hasStood && awayM < driftRadiusM ? 0 : awayM);
            anchor = lastNear = i;
        }
    }

    [[nodiscard]] double wanderM() const { return m_wanderM; }
    [[nodiscard]] Channel distanceM() && { return m_totalM > 0 ? Channel(std::move(m_distancesM)) : Channel(); }

private:
    void standAt(std::span<const Fix> fixes)
    {
        for (std::size_t i = 1; i < fixes.size(); ++i) {
            m_wanderM += metresApart(fixes[i - 1], fixes[i]);
        }
        moveTo(fixes.back(), 0);
    }

    std::span<const double> m_timesS;
    std::vector<float> m_distancesM;
    std::optional<std::size_t> m_reached;
    double m_totalM = 0;
    double m_wanderM = 0;
};

} // namespace

void deriveDistance(Activity& activity, std::span<const Reading> readings)
{
    Samples& samples = activity.samples;
    std::vector<Fix> fixes = fixesOf(samples, readings);
    if (fixes.empty()) {
        return;
    }
    activity.repairs.gpsJumpCount += dropDetours(fixes);

    const double regularS = longestRegularIntervalS(samples);
    Odometer odometer(samples);
    odometer.moveTo(fixes.front(), 0);
    std::size_t first = 0;
    for (std::size_t i = 1; i < fixes.size(); ++i) {
        const bool isPaused = hasPauseBetween(activity.pauses, fixes[i - 1].atS, fixes[i].atS);
        if (isPaused || fixes[i].atS - fixes[i - 1].atS > regularS) {
            odometer.follow(std::span(fixes).subspan(first, i - first));
            const double acrossM = isPaused ? 0 : metresApart(fixes[i - 1], fixes[i]);
            odometer.moveTo(fixes[i], acrossM);
            // Where the other sensors went on recording, there is no gap in the samples left to bridge.
            if (acrossM > driftRadiusM && fixes[i].sample > fixes[i - 1].sample + 1) {
                activity.repairs.signalGapS += fixes[i].atS - fixes[i - 1].atS;
            }
            first = i;
        }
    }
    odometer.follow(std::span(fixes).subspan(first));
    activity.repairs.wanderM = odometer.wanderM();
    samples.distanceM = std::move(odometer).distanceM();
}

} // namespace debrief::formats::clean
