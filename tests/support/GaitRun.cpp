#include "support/GaitRun.h"

#include <random>

namespace debrief::test {
namespace {

std::vector<Spell> spellBySecond(const GaitRun& run)
{
    std::vector<Spell> seconds(run.durationS + 1);
    for (const Spell& spell : run.spells) {
        for (int second = spell.fromS; second < std::min(spell.toS, run.durationS + 1); ++second) {
            seconds[second].fasterMps += spell.fasterMps;
            seconds[second].grade += spell.grade;
            seconds[second].tiredness += spell.tiredness;
            seconds[second].isStop = spell.isStop;
        }
    }
    return seconds;
}

} // namespace

Activity GaitRun::record() const
{
    std::mt19937 random(seed);
    std::normal_distribution<double> scatter(0, noise);
    Activity run{.summary = {.sport = Sport::Running,
                             .startUnixS = startUnixS,
                             .utcOffsetS = 0,
                             .timerS = static_cast<double>(durationS),
                             .elapsedS = static_cast<double>(durationS),
                             .distanceM = 0}};
    Samples& samples = run.samples;
    double altitudeM = 500;
    double contactNoiseMs = 0;
    double bounceNoiseMm = 0;
    for (const Spell& now : spellBySecond(*this)) {
        const std::size_t i = samples.size();
        const double speed = now.isStop ? 0 : speedMps + now.fasterMps;
        const double cadence = now.isStop ? 0 : 170 + 9 * (speed - 3) - 5 * now.tiredness + scatter(random);
        *run.summary.distanceM += speed;
        altitudeM += now.grade * speed;
        samples.elapsedS.push_back(static_cast<double>(i));
        samples.distanceM.set(i, run.summary.distanceM);
        samples.speedMps.set(i, speed * (1 + 0.02 * scatter(random)));
        samples.altitudeM.set(i, altitudeM);
        samples.cadencePerMin.set(i, cadence);
        samples.heartRateBpm.set(i, 140 + 30 * (speed - 3) + 300 * now.grade + 12.0 * i / durationS);
        if (now.isStop) {
            continue;
        }
        contactNoiseMs = 0.7 * contactNoiseMs + 2.8 * scatter(random);
        bounceNoiseMm = 0.7 * bounceNoiseMm + 1.4 * scatter(random);
        const double bounceMm = 88 + 4 * (speed - 3) - 70 * now.grade + 5 * now.tiredness + bounceNoiseMm;
        samples.groundContactMs.set(i, contactMs * std::pow(speed / 3, -0.45) + 110 * now.grade + 20 * now.tiredness +
                                           contactNoiseMs);
        samples.verticalOscillationMm.set(i, bounceMm);
        samples.verticalRatioPercent.set(i, bounceMm * cadence / (600 * speed));
        samples.contactBalancePercent.set(i, hasStrap ? std::optional(50) : std::nullopt);
    }
    return run;
}

} // namespace debrief::test
