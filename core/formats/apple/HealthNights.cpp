#include "formats/apple/HealthNights.h"

#include "domain/Time.h"
#include "formats/oura/SleepPeriods.h"

#include <QTimeZone>

#include <map>
#include <numeric>
#include <set>

namespace debrief::formats::apple {
namespace {

using NightRecords = std::vector<const NightRecord*>;

/// One source's records with no long break among them.
struct HealthSleep {
    SleepPeriod period;
    double startUnixS = 0;
    double endUnixS = 0;
};

QDateTime onLocalClock(double unixS, const NightRecord& record, const HealthData& data)
{
    const QDateTime at = localTime(std::llround(unixS), record.utcOffsetS);
    const QTimeZone zone = record.zone == 0 ? QTimeZone() : QTimeZone(data.names.at(record.zone).toUtf8());
    return zone.isValid() ? at.toOffsetFromUtc(zone.offsetFromUtc(at)) : at;
}

/// The time that the wanted records cover, however often. They are in order of start.
double coveredS(std::span<const NightRecord* const> records, const std::function<bool(const NightRecord&)>& isWanted)
{
    double totalS = 0;
    double reachedUnixS = 0;
    for (const NightRecord* record : records) {
        if (isWanted(*record) && record->endUnixS > reachedUnixS) {
            totalS += record->endUnixS - std::max(record->startUnixS, reachedUnixS);
            reachedUnixS = record->endUnixS;
        }
    }
    return totalS;
}

/// Each step has the stage of its middle, as Oura's digit.
QString fiveMinutePhasesOf(std::span<const NightRecord* const> records, double startUnixS, double endUnixS)
{
    const auto stepAt = [&](double unixS) { return std::llround((unixS - startUnixS) / Hypnogram::stepS); };
    QString phases(stepAt(endUnixS), u'4');
    for (const NightRecord* record : records) {
        for (auto step = stepAt(record->startUnixS); record->stage && step < stepAt(record->endUnixS); ++step) {
            phases[step] = QChar(u'1' + static_cast<int>(*record->stage));
        }
    }
    return phases;
}

HealthSleep sleepOfRecords(std::span<const NightRecord* const> records, double endUnixS, const HealthData& data)
{
    const NightRecord& first = *records.front();
    const auto inStageS = [&](SleepStage stage) {
        return coveredS(records, [&](const NightRecord& record) { return record.stage == stage; });
    };
    // An app may give the whole night as one record, and its stages beside it.
    const double stagedS = inStageS(SleepStage::Light) + inStageS(SleepStage::Deep) + inStageS(SleepStage::Rem);
    const double asleepS = coveredS(records, [](const NightRecord&) { return true; }) - inStageS(SleepStage::Awake);
    SleepPeriod period{.day = onLocalClock(endUnixS, first, data).date(),
                       .bedtimeStart = onLocalClock(first.startUnixS, first, data),
                       .asleepS = asleepS};
    if (stagedS > asleepS / 2 && endUnixS - first.startUnixS <= 24 * secondsPerHour) {
        period.deepS = inStageS(SleepStage::Deep);
        period.remS = inStageS(SleepStage::Rem);
        period.fiveMinutePhases = fiveMinutePhasesOf(records, first.startUnixS, endUnixS);
    }
    return {period, first.startUnixS, endUnixS};
}

/// By the day of waking, then by source.
std::map<QDate, std::map<NameId, std::vector<HealthSleep>>> sleepsOfHealth(const HealthData& data)
{
    constexpr double longestBreakS = 2 * secondsPerHour;
    std::map<NameId, NightRecords> bySource;
    for (const NightRecord& record : data.sleep) {
        bySource[record.source].push_back(&record);
    }
    std::map<QDate, std::map<NameId, std::vector<HealthSleep>>> sleeps;
    for (auto& [source, records] : bySource) {
        std::ranges::stable_sort(records, {}, &NightRecord::startUnixS);
        for (auto next = records.begin(); next != records.end();) {
            const auto first = next;
            double endUnixS = (*first)->endUnixS;
            for (; next != records.end() && (*next)->startUnixS <= endUnixS + longestBreakS; ++next) {
                endUnixS = std::max(endUnixS, (*next)->endUnixS);
            }
            HealthSleep sleep = sleepOfRecords({first, next}, endUnixS, data);
            sleeps[sleep.period.day][source].push_back(std::move(sleep));
        }
    }
    return sleeps;
}

const HealthSleep& longestSleepOf(const std::vector<HealthSleep>& sleeps)
{
    return *std::ranges::max_element(sleeps, {}, [](const HealthSleep& sleep) { return sleep.period.asleepS; });
}

/// A source with stages measured the night, where the others guess. It wins unless it missed a third, as when the
/// battery ran out.
double claimToNight(const std::vector<HealthSleep>& sleeps)
{
    const SleepPeriod& main = longestSleepOf(sleeps).period;
    return main.asleepS.value_or(0) * (main.deepS ? 1.5 : 1);
}

/// Those of Apple's watches or, without any, of the source that has most. In order of time.
NightRecords ofOneDevice(const std::vector<NightRecord>& records, const HealthData& data, QStringList& leftOut)
{
    std::map<NameId, int> counts;
    std::set<NameId> taken;
    for (const NightRecord& record : records) {
        ++counts[record.source];
        if (record.isFromWatch) {
            taken.insert(record.source);
        }
    }
    if (taken.empty() && !counts.empty()) {
        taken.insert(std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first);
    }
    for (const auto& [source, count] : counts) {
        if (!taken.contains(source)) {
            leftOut << data.names.at(source);
        }
    }
    NightRecords kept;
    for (const NightRecord& record : records) {
        if (taken.contains(record.source)) {
            kept.push_back(&record);
        }
    }
    std::ranges::stable_sort(kept, {}, &NightRecord::startUnixS);
    return kept;
}

std::optional<double> meanHrvMs(const NightRecords& readings, double fromUnixS, double toUnixS)
{
    double sumMs = 0;
    int count = 0;
    for (auto each = std::ranges::lower_bound(readings, fromUnixS, {}, &NightRecord::startUnixS);
         each != readings.end() && (*each)->startUnixS < toUnixS; ++each) {
        if (plausibleRange(WellnessField::HrvMs).contains((*each)->value)) {
            sumMs += (*each)->value;
            ++count;
        }
    }
    constexpr double tenths = 10;
    return count > 0 ? std::optional(std::round(tenths * sumMs / count) / tenths) : std::nullopt;
}

} // namespace

HealthNights nightsOfHealth(const HealthData& data)
{
    HealthNights nights;
    const NightRecords hrv = ofOneDevice(data.hrv, data, nights.leftOutSources);
    std::map<QDate, WellnessDay> days;
    const auto dayOn = [&](QDate date) -> WellnessDay& {
        return days.try_emplace(date, WellnessDay{.day = date, .origin = Origin::AppleFile}).first->second;
    };
    for (const auto& [date, sources] : sleepsOfHealth(data)) {
        const std::vector<HealthSleep>& sleeps =
            std::ranges::max_element(sources, {}, [](const auto& each) { return claimToNight(each.second); })->second;
        std::vector<SleepPeriod> periods(sleeps.size());
        std::ranges::transform(sleeps, periods.begin(), &HealthSleep::period);
        for (const WellnessDay& night : nightsFromPeriods(periods, Origin::AppleFile)) {
            const HealthSleep& main = longestSleepOf(sleeps);
            (dayOn(date) = night).set(WellnessField::HrvMs, meanHrvMs(hrv, main.startUnixS, main.endUnixS));
        }
    }
    // Readings by day follow coffee, stairs and talk. Where no sleep was recorded, the small hours stand for it.
    constexpr int nightEndsAtHour = 6;
    for (const NightRecord* reading : hrv) {
        const QDateTime at = localTime(std::llround(reading->startUnixS), reading->utcOffsetS);
        if (at.time().hour() < nightEndsAtHour && !days.contains(at.date())) {
            const double midnightUnixS = reading->startUnixS - QTime(0, 0).secsTo(at.time());
            dayOn(at.date()).set(WellnessField::HrvMs,
                                 meanHrvMs(hrv, midnightUnixS, midnightUnixS + nightEndsAtHour * secondsPerHour));
        }
    }
    // A record spans its day, so only its middle stays on that day in another zone or season.
    for (const NightRecord* record : ofOneDevice(data.restingHeartRates, data, nights.leftOutSources)) {
        const double middleUnixS = std::midpoint(record->startUnixS, record->endUnixS);
        dayOn(onLocalClock(middleUnixS, *record, data).date()).set(WellnessField::RestingHeartRate, record->value);
    }
    for (const auto& [date, day] : days) {
        if (!day.isEmpty() && date <= latestDay()) {
            nights.days.push_back(day);
        }
    }
    nights.leftOutSources.removeDuplicates();
    return nights;
}

} // namespace debrief::formats::apple
