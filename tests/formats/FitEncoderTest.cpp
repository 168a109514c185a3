#include "formats/fit/FitEncoder.h"

#include "RawFit.h"

#include <rapidcheck/gtest.h>

namespace debrief::test {
namespace {

int anyBetween(int low, int high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

/// Values are whole multiples of what FIT can store, so that they come back exactly.
Samples anySamples(int endS)
{
    constexpr std::array<std::pair<int, int>, allChannels.size()> ranges{{{0, 0},
                                                                          {1, 9},
                                                                          {-50, 3000},
                                                                          {60, 200},
                                                                          {40, 200},
                                                                          {1, 900},
                                                                          {-20, 40},
                                                                          {150, 350},
                                                                          {50, 130},
                                                                          {4, 14},
                                                                          {1, 2},
                                                                          {45, 55}}};
    Samples samples;
    for (int atS = 1; atS < endS; atS += anyBetween(1, 9)) {
        samples.elapsedS.push_back(atS);
    }
    for (std::size_t channel = 0; channel < allChannels.size(); ++channel) {
        const bool isPresent = anyBetween(0, 2) > 0;
        for (std::size_t i = 0; isPresent && i < samples.size(); ++i) {
            if (anyBetween(0, 9) > 0) {
                (samples.*allChannels[channel])
                    .set(i, channel == 0 ? 3 * samples.elapsedS[i]
                                         : anyBetween(ranges[channel].first, ranges[channel].second));
            }
        }
    }
    return samples;
}

Activity anyActivity(std::int64_t startUnixS)
{
    const int elapsedS = anyBetween(40, 90);
    const int pausedS = anyBetween(0, 8);
    Activity activity{.samples = anySamples(elapsedS)};
    ActivitySummary& summary = activity.summary;
    summary = {.sport = *rc::gen::elementOf(allOf<Sport>()),
               .name = *rc::gen::element(QString(), QStringLiteral("6 × 3 min")),
               .startUnixS = startUnixS,
               .timerS = static_cast<double>(elapsedS - pausedS),
               .elapsedS = static_cast<double>(elapsedS),
               .distanceM = anyBetween(1, 900),
               .ascentM = anyBetween(0, 50),
               .avgHeartRateBpm = anyBetween(60, 170),
               .maxHeartRateBpm = anyBetween(170, 210),
               .avgPowerW = anyBetween(1, 400),
               .avgCadencePerMin = anyBetween(50, 200),
               .avgTemperatureC = anyBetween(-20, 40),
               .aerobicEffect = anyBetween(1, 5),
               .anaerobicEffect = anyBetween(0, 5)};
    if (isCoached(summary.sport)) {
        summary.surface = *rc::gen::elementOf(allOf<Surface>());
    }
    if (summary.sport == Sport::Swimming) {
        activity.swimTimeS = anyBetween(1, 30);
    }
    if (pausedS > 0) {
        activity.pauses.push_back({20, 20.0 + pausedS});
    }
    for (int i = anyBetween(0, 3); i > 0; --i) {
        activity.laps.push_back({30.0 - 10 * i, 10, 9, *rc::gen::elementOf(allOf<LapRole>()), anyBetween(0, 1) == 1, 31,
                                 2, 150, 160, 250, summary.avgCadencePerMin.value_or(0) + i});
    }
    activity.deviceThresholds = {anyBetween(180, 200), std::nullopt, anyBetween(150, 175),
                                 summary.sport == Sport::Cycling ? std::optional(250) : std::nullopt};
    return activity;
}

RC_GTEST_PROP(FitEncoder, WhatIsWrittenReadsBack, ())
{
    const QString device = *rc::gen::element(QString(), QStringLiteral("Coros"), QStringLiteral("Home-made"));
    const auto offsetS = anyBetween(0, 3) == 0 ? std::nullopt : std::optional(900 * anyBetween(-48, 56));
    std::vector<Activity> written;
    std::int64_t startUnixS = 1'700'000'000;
    for (int i = anyBetween(1, 3); i > 0; --i) {
        written.push_back(anyActivity(startUnixS));
        written.back().summary.device = device;
        written.back().summary.utcOffsetS = offsetS;
        startUnixS += static_cast<int>(written.back().summary.elapsedS) + anyBetween(0, 5);
    }

    const FileContents read = readContents(encodeFit(written)).value();
    RC_ASSERT(read.warnings.isEmpty());
    RC_ASSERT(read.activities.size() == written.size());
    for (std::size_t i = 0; i < written.size(); ++i) {
        const Activity& got = read.activities[i];
        const auto stated = [](const ActivitySummary& all) {
            return std::tie(all.sport, all.surface, all.name, all.device, all.startUnixS, all.utcOffsetS, all.timerS,
                            all.elapsedS, all.distanceM, all.ascentM, all.avgHeartRateBpm, all.maxHeartRateBpm,
                            all.avgPowerW, all.avgCadencePerMin, all.avgTemperatureC, all.aerobicEffect,
                            all.anaerobicEffect);
        };
        const bool hasSameSummary = stated(got.summary) == stated(written[i].summary);
        RC_ASSERT(hasSameSummary);
        RC_ASSERT(got.summary.isMultisportLeg == (written.size() > 1));
        RC_ASSERT(got.samples.elapsedS == written[i].samples.elapsedS);
        for (const auto channel : allChannels) {
            RC_ASSERT(valuesOf(got, channel) == valuesOf(written[i], channel));
        }
        RC_ASSERT(got.swimTimeS == written[i].swimTimeS);
        RC_ASSERT(got.deviceThresholds.thresholdHeartRateBpm == written[i].deviceThresholds.thresholdHeartRateBpm);
        RC_ASSERT(got.deviceThresholds.ftpW == written[i].deviceThresholds.ftpW);
        RC_ASSERT(std::ranges::equal(got.pauses, written[i].pauses, [](const Pause& a, const Pause& b) {
            return a.startS == b.startS && a.endS == b.endS;
        }));
        const auto tied = [](const Lap& lap) {
            return std::tie(lap.startS, lap.elapsedS, lap.timerS, lap.role, lap.isAutomatic, lap.distanceM, lap.ascentM,
                            lap.avgHeartRateBpm, lap.maxHeartRateBpm, lap.avgPowerW, lap.avgCadencePerMin);
        };
        RC_ASSERT(std::ranges::equal(got.laps, written[i].laps, {}, tied, tied));
    }
}

TEST(FitEncoder, AValueThatDoesNotFitIsLeftOut)
{
    const Activity activity{
        .summary = {.startUnixS = 1'700'000'000, .timerS = 60, .avgHeartRateBpm = 400, .avgPowerW = -3}};
    const ActivitySummary read = onlyActivity(encodeFit({&activity, 1})).summary;
    EXPECT_EQ(read.avgHeartRateBpm, std::nullopt);
    EXPECT_EQ(read.avgPowerW, std::nullopt);
}

} // namespace
} // namespace debrief::test
