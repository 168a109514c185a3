#include "formats/fit/FitActivity.h"

#include "domain/Time.h"
#include "formats/Readings.h"
#include "formats/Totals.h"
#include "formats/clean/Clean.h"
#include "formats/fit/FitLaps.h"
#include "formats/fit/FitProfile.h"
#include "formats/fit/FitTotals.h"

#include <algorithm>

namespace debrief::formats::fit {
namespace {

double recordedS(const Leg& leg)
{
    return leg.readings.empty() ? 0 : leg.readings.back().unixS - leg.startUnixS;
}

/// The session's totals without the times that cannot be true.
StatedTotals credibleTotals(const Leg& leg, Damage damage)
{
    StatedTotals totals = leg.session.totals;
    ValueRange range = plausible::durationS;
    if (damage == Damage::BadChecksum && !leg.readings.empty()) {
        range.high = std::min(range.high, recordedS(leg) + secondsPerHour);
    }
    totals.elapsedS = plausible::within(range, totals.elapsedS);
    if (totals.elapsedS) {
        // A timer cannot outrun the clock. The readings are a second witness of the clock.
        range.high = std::min(range.high, std::max(*totals.elapsedS, recordedS(leg)) + roundingS);
    }
    totals.timerS = plausible::within(range, totals.timerS);
    return totals;
}

Surface surfaceOfLeg(const Leg& leg, bool hasLengths)
{
    if (const auto stated = surfaceOf(leg.session.sport)) {
        return *stated;
    }
    if (sportOf(leg.session.sport) != Sport::Swimming) {
        return Surface::Road;
    }
    const bool hasFix = std::ranges::any_of(leg.readings, [](const Reading& at) { return at.position.has_value(); });
    return hasFix && !hasLengths ? Surface::OpenWater : Surface::Pool;
}

DeviceThresholds thresholdsOf(const Log& log, const StatedSession& session)
{
    DeviceThresholds merged;
    const auto fillFrom = [&](const DeviceThresholds& source) {
        const auto fill = [&](std::optional<double> DeviceThresholds::*member, ThresholdKind kind) {
            if (!(merged.*member)) {
                merged.*member = plausible::within(plausibleRange(kind), source.*member);
            }
        };
        fill(&DeviceThresholds::maxHeartRateBpm, ThresholdKind::MaxHeartRate);
        fill(&DeviceThresholds::restingHeartRateBpm, ThresholdKind::RestingHeartRate);
        fill(&DeviceThresholds::thresholdHeartRateBpm, ThresholdKind::Lthr);
        fill(&DeviceThresholds::ftpW, ThresholdKind::Ftp);
    };
    const auto fillFromEntry = [&](const auto& table, const auto& key) {
        if (const auto entry = table.find(key); entry != table.end()) {
            fillFrom(entry->second);
        }
    };
    // From the most particular source to the most general.
    const Sport sport = sportOf(session.sport);
    fillFromEntry(log.thresholdsBySession, session.index);
    fillFrom({.ftpW = session.thresholdPowerW});
    fillFromEntry(log.thresholdsBySport, sport);
    fillFromEntry(log.thresholdsBySport, std::nullopt);
    fillFrom(log.profileThresholds);
    if (sport != Sport::Cycling) {
        merged.ftpW.reset();
    }
    return merged;
}

void scaleCadence(std::span<Reading> readings, double factor)
{
    constexpr std::size_t channel = indexOfChannel(&Samples::cadencePerMin);
    for (Reading& reading : readings) {
        reading.set(channel, reading.raw(channel) * factor);
    }
}

SelfRating ratingOf(const StatedSession& session)
{
    const auto feelPercent = plausible::within({0, 100}, session.feelPercent);
    return {plausible::within(effortRange, session.effort),
            feelPercent ? std::optional(1 + static_cast<int>(std::lround(*feelPercent / session::percentPerFeel)))
                        : std::nullopt};
}

void takeEffects(ActivitySummary& summary, const StatedSession& session)
{
    summary.aerobicEffect = plausible::positiveWithin(plausible::trainingEffect, session.aerobicEffect);
    // An anaerobic effect of zero is the usual result of an easy day, provided that effects were measured at all.
    if (summary.aerobicEffect || session.anaerobicEffect > 0) {
        summary.anaerobicEffect = plausible::within(plausible::trainingEffect, session.anaerobicEffect);
    }
}

} // namespace

std::optional<BuiltActivity> buildActivity(const Log& log, const Leg& leg, Damage damage, std::optional<int> utcOffsetS,
                                           std::optional<Sport> correctedSport)
{
    const StatedSession& session = leg.session;
    const StatedTotals totals = credibleTotals(leg, damage);
    Activity activity;
    ActivitySummary& summary = activity.summary;
    activity.swimTimeS = swimTimeOf(log, leg);
    summary.sport = sportOf(session.sport);
    summary.surface = surfaceOfLeg(leg, activity.swimTimeS.has_value());
    summary.name = session.name.value_or(log.latestName.value_or(QString()));
    summary.device = log.device;
    summary.startUnixS = static_cast<std::int64_t>(leg.startUnixS);
    summary.utcOffsetS = utcOffsetS;
    summary.timerS = totals.timerS.value_or(0);
    summary.elapsedS = std::max({totals.elapsedS.value_or(0), totals.timerS.value_or(0), recordedS(leg)});

    activity.pauses = pausesOf(log, leg, summary.elapsedS);
    scaleCadence(leg.readings, cadenceFactor(summary.sport));
    setSamples(activity, leg.readings, leg.odometerM);
    takeTotals(summary, totals, summary.sport);
    activity.isMotorAssisted = isMotorAssisted(session.sport);
    clean::cleanActivity(activity, leg.readings, {.correctedSport = correctedSport});
    if (summary.timerS <= 0) {
        return std::nullopt;
    }
    if (activity.swimTimeS) {
        activity.swimTimeS = std::min(*activity.swimTimeS, summary.timerS);
    }

    takeEffects(summary, session);
    activity.rating = ratingOf(session);
    summary.avgTemperatureC = plausible::within(plausible::temperatureC, session.avgTemperatureC);
    const auto wasDropped = [](std::optional<double> stated, std::optional<double> kept) {
        return stated > 0 && !kept;
    };
    const bool hadImpossibleTotals = leg.isStartMended || wasDropped(session.totals.timerS, totals.timerS) ||
                                     wasDropped(session.totals.elapsedS, totals.elapsedS) ||
                                     wasDropped(totals.distanceM, summary.distanceM);
    fillSummary(activity);
    activity.laps = lapsOf(log, leg, summary);
    activity.deviceThresholds = thresholdsOf(log, session);
    return BuiltActivity{std::move(activity), hadImpossibleTotals};
}

} // namespace debrief::formats::fit
