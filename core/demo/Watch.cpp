#include "demo/Watch.h"

namespace debrief::demo {
namespace {

Surface surfaceOf(Terrain terrain)
{
    if (terrain == Terrain::Indoor) {
        return Surface::Indoor;
    }
    return terrain == Terrain::Trail ? Surface::Trail : Surface::Road;
}

/// Rises towards 5, and reaches about 3 at `usual`.
double trainingEffect(double amount, double usual)
{
    return 5 * (1 - std::exp(-amount / usual));
}

} // namespace

void Watch::Tally::add(const Moment& moment, double climbM)
{
    ++timerS;
    distanceM += moment.motion.speedMps + moment.gpsErrorM;
    ascentM += climbM;
    heartBeats += moment.heartRateBpm;
    cadence += moment.motion.cadencePerMin;
    cadenceS += moment.motion.cadencePerMin > 0 ? 1 : 0;
    workJ += moment.motion.powerW.value_or(0);
    maxHeartRateBpm = std::max(maxHeartRateBpm, moment.heartRateBpm);
}

template <typename Totals>
void Watch::Tally::copyTo(Totals& totals, double endS) const
{
    totals.elapsedS = endS - startS;
    totals.timerS = timerS;
    totals.distanceM = distanceM;
    totals.ascentM = ascentM;
    totals.avgHeartRateBpm = heartBeats / timerS;
    totals.maxHeartRateBpm = maxHeartRateBpm;
    totals.avgCadencePerMin = cadenceS > 0 ? std::optional(cadence / cadenceS) : std::nullopt;
    totals.avgPowerW = workJ > 0 ? std::optional(workJ / timerS) : std::nullopt;
}

Watch::Watch(const Plan& plan, const QDateTime& start, bool isLapless)
    : m_isLapless(isLapless)
{
    m_activity.summary = {.sport = plan.type.sport,
                          .surface = surfaceOf(plan.terrain),
                          .name = isLapless ? QString() : plan.name,
                          .device = QCoreApplication::translate("DemoAthlete", "Demo watch"),
                          .startUnixS = start.toSecsSinceEpoch(),
                          .utcOffsetS = start.offsetFromUtc()};
    m_activity.deviceThresholds = {maximumBpm, restingBpm, thresholdBpm};
}

void Watch::record(const Moment& moment)
{
    constexpr double millimetresPerMetre = 1000;
    const Motion& motion = moment.motion;
    const double climbM = moment.altitudeM && m_altitudeM ? std::max(0.0, *moment.altitudeM - *m_altitudeM) : 0;
    m_altitudeM = moment.altitudeM;
    m_whole.add(moment, climbM);
    m_lap.add(moment, climbM);
    m_aerobicLoad += motion.effort * motion.effort * 100 / secondsPerHour;
    m_overThresholdS += motion.effort > 1.02 ? 1 : 0;

    Samples& samples = m_activity.samples;
    const std::size_t index = samples.size();
    samples.elapsedS.push_back(++m_elapsedS);
    samples.distanceM.set(index, m_whole.distanceM);
    samples.speedMps.set(index, motion.speedMps);
    samples.altitudeM.set(index, moment.altitudeM);
    samples.heartRateBpm.set(index, moment.heartRateBpm);
    samples.cadencePerMin.set(index, motion.cadencePerMin);
    samples.powerW.set(index, motion.powerW);
    samples.temperatureC.set(index, moment.temperatureC);
    // Like a real sensor, this one says nothing until the athlete is running.
    constexpr double slowestRunMps = 1.5;
    if (motion.verticalOscillationMm && motion.speedMps > slowestRunMps) {
        const double stepM = motion.speedMps * secondsPerMinute / motion.cadencePerMin;
        samples.groundContactMs.set(index, motion.groundContactMs);
        samples.verticalOscillationMm.set(index, motion.verticalOscillationMm);
        samples.verticalRatioPercent.set(index, 100 * *motion.verticalOscillationMm / millimetresPerMetre / stepM);
        samples.stepLengthM.set(index, stepM);
    }
}

void Watch::pause(int seconds)
{
    m_activity.pauses.push_back({m_elapsedS, m_elapsedS + seconds});
    m_elapsedS += seconds;
}

void Watch::endLap(LapRole role, bool isAutomatic)
{
    if (m_lap.timerS > 0 && !m_isLapless) {
        Lap lap{.startS = m_lap.startS, .role = role, .isAutomatic = isAutomatic};
        m_lap.copyTo(lap, m_elapsedS);
        m_activity.laps.push_back(lap);
        m_lap = {.startS = m_elapsedS};
    }
}

Activity Watch::save() &&
{
    ActivitySummary& summary = m_activity.summary;
    m_whole.copyTo(summary, m_elapsedS);
    summary.aerobicEffect = trainingEffect(m_aerobicLoad, 62);
    summary.anaerobicEffect = trainingEffect(m_overThresholdS, 1100);
    if (!m_altitudeM) {
        summary.ascentM.reset();
    }
    return std::move(m_activity);
}

} // namespace debrief::demo
