#include "formats/fit/FitEncoder.h"

#include "formats/fit/FitCodes.h"
#include "formats/fit/FitWriter.h"

#include <algorithm>

namespace debrief {
namespace formats::fit {
namespace {

/// FIT stores cadence as a whole number and a fraction.
std::pair<std::optional<double>, std::optional<double>> splitCadence(std::optional<double> perMin, Sport sport)
{
    if (!perMin) {
        return {};
    }
    const double steps = record::cadenceFraction.scale;
    const double cycles = std::round(*perMin / cadenceFactor(sport) * steps) / steps;
    return {std::floor(cycles), cycles - std::floor(cycles)};
}

template <typename Totals>
std::vector<FieldValue> totalsValues(const Totals& totals, const TotalsFields& fields, double startUnixS, Sport sport)
{
    const auto [cadence, cadenceFraction] = splitCadence(totals.avgCadencePerMin, sport);
    const double elapsedS = std::max(totals.elapsedS, totals.timerS);
    return {
        {timestamp, startUnixS + elapsedS},
        {startTime, startUnixS},
        {fields.elapsed, elapsedS},
        {fields.timer, totals.timerS},
        {fields.distance, totals.distanceM},
        {fields.ascent, totals.ascentM},
        {fields.avgHeartRate, totals.avgHeartRateBpm},
        {fields.maxHeartRate, totals.maxHeartRateBpm},
        {fields.avgPower, totals.avgPowerW},
        {fields.avgCadence, cadence},
        {fields.avgCadenceFraction, cadenceFraction},
    };
}

double endUnixSOf(const ActivitySummary& summary)
{
    return static_cast<double>(summary.startUnixS) + std::max(summary.elapsedS, summary.timerS);
}

/// Writes one activity in the order that a watch does: settings, then readings and events, then totals.
class LegEncoder {
public:
    LegEncoder(Writer& writer, const Activity& activity)
        : m_writer(writer)
        , m_activity(activity)
        , m_startUnixS(static_cast<double>(activity.summary.startUnixS))
        , m_code(codeOf(activity.summary.sport, activity.summary.surface))
    {
    }

    /// Distance counts on through the legs of a file, in `odometerM`.
    void write(int index, bool withName, double& odometerM)
    {
        m_writer.write(MessageKind::Sport, {{sport::sport, m_code.sport}, {sport::subSport, m_code.subSport}});
        if (withName) {
            m_writer.write(MessageKind::Workout, {}, {{workout::name, m_activity.summary.name}});
        }
        writeTimer(m_startUnixS, event::Start);
        writeRecords(odometerM);
        writePausesUpTo(std::numeric_limits<double>::infinity());
        writeTimer(endUnixSOf(m_activity.summary), event::StopAll);
        if (m_activity.swimTimeS) {
            m_writer.write(
                MessageKind::Length,
                {{startTime, m_startUnixS}, {length::timer, m_activity.swimTimeS}, {length::type, length::swum}});
        }
        writeLaps();
        writeSession(index);
    }

private:
    void writeTimer(double unixS, event::Type type)
    {
        m_writer.write(MessageKind::Event, {{timestamp, unixS}, {event::kind, event::timer}, {event::type, type}});
    }

    void writePausesUpTo(double elapsedS)
    {
        for (; m_pauseEdge < 2 * m_activity.pauses.size(); ++m_pauseEdge) {
            const Pause& pause = m_activity.pauses[m_pauseEdge / 2];
            const bool isStop = m_pauseEdge % 2 == 0;
            if (isStop ? pause.startS >= elapsedS : pause.endS > elapsedS) {
                return;
            }
            writeTimer(m_startUnixS + (isStop ? pause.startS : pause.endS), isStop ? event::StopAll : event::Start);
        }
    }

    void writeRecords(double& odometerM)
    {
        const Samples& samples = m_activity.samples;
        const double baseM = odometerM;
        std::vector<FieldValue> values;
        auto fix = samples.route.begin();
        for (std::size_t i = 0; i < samples.size(); ++i) {
            writePausesUpTo(samples.elapsedS[i]);
            values.assign(1, {timestamp, m_startUnixS + samples.elapsedS[i]});
            if (fix != samples.route.end() && fix->elapsedS <= static_cast<float>(samples.elapsedS[i])) {
                values.insert(values.end(),
                              {{record::latitude, fix->latitudeDeg}, {record::longitude, fix->longitudeDeg}});
                ++fix;
            }
            for (std::size_t channel = 0; channel < allChannels.size(); ++channel) {
                const Channel& source = samples.*allChannels[channel];
                if (source.empty()) {
                    continue;
                }
                std::optional<double> value = source.at(i);
                if (&source == &samples.distanceM && value) {
                    value = odometerM = baseM + *value;
                } else if (&source == &samples.cadencePerMin) {
                    const auto [whole, fraction] = splitCadence(value, m_activity.summary.sport);
                    values.push_back({record::cadenceFraction, fraction});
                    value = whole;
                }
                values.push_back({record::channels[channel], value});
            }
            m_writer.write(MessageKind::Record, values);
        }
    }

    void writeLaps()
    {
        for (const Lap& each : m_activity.laps) {
            auto values = totalsValues(each, lap::totals, m_startUnixS + each.startS, m_activity.summary.sport);
            values.push_back({lap::intensity, intensityOf(each.role)});
            values.push_back({lap::trigger, each.isAutomatic ? lap::Distance : lap::Button});
            m_writer.write(MessageKind::Lap, values);
        }
    }

    void writeSession(int index)
    {
        const ActivitySummary& summary = m_activity.summary;
        auto values = totalsValues(summary, session::totals, m_startUnixS, summary.sport);
        values.insert(values.end(), {{messageIndex, index},
                                     {session::sport, m_code.sport},
                                     {session::subSport, m_code.subSport},
                                     {session::avgTemperature, summary.avgTemperatureC},
                                     {session::aerobicEffect, summary.aerobicEffect},
                                     {session::anaerobicEffect, summary.anaerobicEffect}});
        if (const auto& [effort, feel] = m_activity.rating; effort || feel) {
            values.push_back({session::effort, effort});
            values.push_back(
                {session::feelPercent, feel ? std::optional((*feel - 1) * session::percentPerFeel) : std::nullopt});
        }
        m_writer.write(MessageKind::Session, values);

        const DeviceThresholds& thresholds = m_activity.deviceThresholds;
        m_writer.write(MessageKind::TimeInZone,
                       {{time_in_zone::referenceMessage, static_cast<int>(MessageKind::Session)},
                        {time_in_zone::referenceIndex, index},
                        {time_in_zone::maxHeartRate, thresholds.maxHeartRateBpm},
                        {time_in_zone::restingHeartRate, thresholds.restingHeartRateBpm},
                        {time_in_zone::thresholdHeartRate, thresholds.thresholdHeartRateBpm},
                        {time_in_zone::ftp, thresholds.ftpW}});
    }

    Writer& m_writer;
    const Activity& m_activity;
    double m_startUnixS;
    SportCode m_code;
    std::size_t m_pauseEdge = 0; ///< Each pause has two: its stop and its start.
};

QByteArray encode(std::span<const Activity> activities)
{
    const ActivitySummary first = activities.empty() ? ActivitySummary{} : activities.front().summary;
    Writer writer;
    writer.write(MessageKind::FileId,
                 {{file_id::type, file_id::Activity},
                  {file_id::manufacturer, manufacturerOf(first.device)},
                  {file_id::timeCreated, static_cast<double>(first.startUnixS)}},
                 {{file_id::productName, first.device}});

    const bool hasNames =
        std::ranges::any_of(activities, [](const Activity& each) { return !each.summary.name.isEmpty(); });
    int count = 0;
    double odometerM = 0;
    double timerS = 0;
    double endUnixS = 0;
    for (const Activity& each : activities) {
        LegEncoder(writer, each).write(count++, hasNames, odometerM);
        timerS += each.summary.timerS;
        endUnixS = std::max(endUnixS, endUnixSOf(each.summary));
    }
    const auto localS = first.utcOffsetS ? std::optional(endUnixS + *first.utcOffsetS) : std::nullopt;
    writer.write(MessageKind::Activity, {{timestamp, endUnixS},
                                         {activity::timer, timerS},
                                         {activity::sessionCount, count},
                                         {activity::localTimestamp, localS}});
    return writer.file();
}

} // namespace
} // namespace formats::fit

QByteArray encodeFit(std::span<const Activity> activities)
{
    return formats::fit::encode(activities);
}

} // namespace debrief
