#include "formats/fit/FitLog.h"

#include "domain/Time.h"
#include "formats/Limits.h"
#include "formats/fit/FitClock.h"
#include "formats/fit/FitRecords.h"

#include <QCoreApplication>

namespace debrief::formats::fit {
namespace {

StatedTotals readTotals(const Message& message, const TotalsFields& fields)
{
    auto cadence = message.number(fields.avgCadence);
    if (cadence) {
        *cadence += message.number(fields.avgCadenceFraction).value_or(0);
    }
    return {
        .startUnixS = message.number(startTime),
        .writtenUnixS = message.number(timestamp),
        .elapsedS = message.number(fields.elapsed),
        .timerS = message.number(fields.timer),
        .distanceM = message.number(fields.distance),
        .ascentM = message.number(fields.ascent),
        .avgHeartRateBpm = message.number(fields.avgHeartRate),
        .maxHeartRateBpm = message.number(fields.maxHeartRate),
        .avgPowerW = message.number(fields.avgPower),
        .avgCadence = cadence,
    };
}

void addSession(Log& log, const Message& message)
{
    const SportCode announced = log.latestSport.value_or(SportCode{});
    const int sportCode = message.code(session::sport).value_or(announced.sport);
    log.sessions.push_back({
        .totals = readTotals(message, session::totals),
        .sport = {sportCode,
                  message.code(session::subSport).value_or(sportCode == announced.sport ? announced.subSport : 0)},
        .index = message.code(messageIndex).value_or(static_cast<int>(log.sessions.size())),
        .name = log.latestName,
        .avgTemperatureC = message.number(session::avgTemperature),
        .aerobicEffect = message.number(session::aerobicEffect),
        .anaerobicEffect = message.number(session::anaerobicEffect),
        .effort = message.number(session::effort),
        .feelPercent = message.number(session::feelPercent),
        .thresholdPowerW = message.number(session::thresholdPower),
    });
}

void addLap(Log& log, const Message& message)
{
    log.laps.push_back({readTotals(message, lap::totals), message.code(lap::intensity), message.code(lap::trigger),
                        message.code(lap::workoutStep)});
    if (const auto sportCode = message.code(lap::sport); sportCode && !log.latestSport) {
        log.latestSport = {*sportCode};
    }
}

void addTimerEvent(Log& log, const Message& message, std::optional<double> unixS)
{
    const int type = message.code(event::type).value_or(-1);
    const bool isStop =
        type == event::Stop || type == event::StopAll || type == event::StopDisable || type == event::StopDisableAll;
    if (unixS && (isStop || type == event::Start)) {
        log.timerEvents.push_back({*unixS, !isStop});
    }
}

void addLength(Log& log, const Message& message, bool followsUntimedRecord)
{
    const auto startUnixS = message.number(startTime);
    const auto timerS = message.number(length::timer);
    if (!startUnixS || !timerS) {
        return;
    }
    if (message.code(length::type) == length::swum) {
        log.lengths.push_back({*startUnixS, *timerS});
    }
    // Old swim watches time neither the length nor the record that they write just before it.
    if (followsUntimedRecord && !message.number(timestamp)) {
        double& recordUnixS = log.readings.back().unixS;
        recordUnixS = std::max(recordUnixS, std::round(*startUnixS + *timerS));
    }
}

/// Messages that say how the device was set up.
void addSetting(Log& log, const Message& message)
{
    switch (message.kind()) {
    case MessageKind::Sport:
        log.latestSport = {message.code(sport::sport).value_or(0), message.code(sport::subSport).value_or(0)};
        break;
    case MessageKind::Workout:
        log.latestName = message.text(workout::name);
        break;
    case MessageKind::WorkoutStep:
        if (const auto step = message.code(messageIndex)) {
            log.intensityByStep[*step] = message.code(workout_step::intensity).value_or(lap::Active);
        }
        break;
    case MessageKind::UserProfile:
        log.profileThresholds = {.maxHeartRateBpm = message.number(user_profile::maxHeartRate),
                                 .restingHeartRateBpm = message.number(user_profile::restingHeartRate)};
        break;
    case MessageKind::ZonesTarget:
        log.thresholdsBySport[log.latestSport ? std::optional(sportOf(*log.latestSport)) : std::nullopt] = {
            .maxHeartRateBpm = message.number(zones_target::maxHeartRate),
            .thresholdHeartRateBpm = message.number(zones_target::thresholdHeartRate),
            .ftpW = message.number(zones_target::ftp)};
        break;
    case MessageKind::TimeInZone:
        if (message.code(time_in_zone::referenceMessage) == static_cast<int>(MessageKind::Session)) {
            log.thresholdsBySession[message.code(time_in_zone::referenceIndex).value_or(0)] = {
                message.number(time_in_zone::maxHeartRate), message.number(time_in_zone::restingHeartRate),
                message.number(time_in_zone::thresholdHeartRate), message.number(time_in_zone::ftp)};
        }
        break;
    default:
        break;
    }
}

class LogCollector {
    Q_DECLARE_TR_FUNCTIONS(FitLog)

public:
    Result<FileLogs> collect(QByteArrayView bytes)
    {
        constexpr std::size_t leanRecordBytes = 20;
        m_file.logs.emplace_back().readings.reserve(
            std::min<std::size_t>(bytes.size() / leanRecordBytes, maxSamplesPerFile));
        Reader reader(bytes);
        while (const auto message = reader.next()) {
            if (message->kind() == MessageKind::FileId) {
                identify(*message);
            } else if (message->kind() == MessageKind::HrvSummary) {
                addNight(*message, reader.clockUnixS());
            } else if (m_file.logs.back().fileType.value_or(file_id::Activity) == file_id::Activity ||
                       message->kind() == MessageKind::HeartBeats) {
                add(*message, reader.clockUnixS());
            }
            // A record, as nearly every message is, counts towards no limit but that of samples.
            if (message->kind() == MessageKind::Record && m_sampleCount <= maxSamplesPerFile) {
                continue;
            }
            if (const auto limit = passedLimit()) {
                return fail(ErrorCode::TooLarge, *limit);
            }
        }
        m_file.damage = reader.damage();
        return std::move(m_file);
    }

private:
    void identify(const Message& message)
    {
        const Log& current = m_file.logs.back();
        const auto type = message.code(file_id::type);
        const bool isOver = !current.sessions.empty() || current.fileType != file_id::Activity;
        if (current.fileType && isOver) {
            m_file.logs.emplace_back();
            m_records = {};
        } else if (current.fileType) {
            return;
        }
        Log& log = m_file.logs.back();
        log.fileType = type;
        log.createdUnixS = message.number(file_id::timeCreated);
        log.device = makerName(message.code(file_id::manufacturer).value_or(0));
        if (log.device.isEmpty()) {
            log.device = message.text(file_id::productName);
        }
    }

    /// The watch writes the summary on waking, and states no zone.
    void addNight(const Message& message, std::optional<double> clockUnixS)
    {
        const auto unixS = clockUnixS ? clockUnixS : m_file.logs.back().createdUnixS;
        if (!isDate(unixS)) {
            return;
        }
        WellnessDay night{.day = localTime(static_cast<std::int64_t>(*unixS), std::nullopt).date(),
                          .origin = Origin::GarminFile};
        night.set(WellnessField::HrvMs, message.number(hrv_summary::lastNightMs));
        night.set(WellnessField::HrvSevenDayMs, message.number(hrv_summary::weeklyAverageMs));
        if (!night.isEmpty()) {
            m_file.nights.push_back(std::move(night));
        }
        ++m_markCount;
    }

    void add(const Message& message, const std::optional<double>& clockUnixS)
    {
        Log& log = m_file.logs.back();
        const bool followsUntimedRecord = std::exchange(m_wasUntimedRecord, false);
        switch (message.kind()) {
        case MessageKind::Record:
            // A record without a time of its own belongs to the message before it.
            if (clockUnixS) {
                m_records.decode(message, log.readings.emplace_back(*clockUnixS));
                m_wasUntimedRecord = std::isnan(message.numberOr(timestamp, Channel::missing));
                ++m_sampleCount;
            }
            break;
        case MessageKind::FieldDescription:
            m_records.describe(message);
            break;
        case MessageKind::HeartBeats:
            m_file.beats.add(message);
            break;
        case MessageKind::Session:
            addSession(log, message);
            ++m_sessionCount;
            break;
        case MessageKind::Lap:
            addLap(log, message);
            ++m_markCount;
            break;
        case MessageKind::Event:
            if (message.code(event::kind) == event::timer) {
                addTimerEvent(log, message, clockUnixS);
                ++m_markCount;
            }
            break;
        case MessageKind::Length:
            addLength(log, message, followsUntimedRecord && !log.readings.empty());
            ++m_markCount;
            break;
        case MessageKind::Activity:
            log.savedUnixS = message.number(timestamp);
            log.savedLocalS = message.number(activity::localTimestamp);
            break;
        default:
            addSetting(log, message);
        }
    }

    [[nodiscard]] std::optional<QString> passedLimit() const
    {
        if (m_sampleCount > maxSamplesPerFile) {
            return tr("The file holds more than the limit of %L1 samples.").arg(maxSamplesPerFile);
        }
        if (m_file.beats.size() > maxHeartBeatsPerFile) {
            return tr("The file holds more than the limit of %L1 heart beats.").arg(maxHeartBeatsPerFile);
        }
        if (m_markCount > maxMarksPerFile) {
            return tr("The file holds more than the limit of %L1 laps, lengths and pauses.").arg(maxMarksPerFile);
        }
        if (std::max(m_sessionCount, m_file.logs.size()) > maxActivitiesPerFile) {
            return tr("The file holds more than the limit of %L1 activities.").arg(maxActivitiesPerFile);
        }
        return std::nullopt;
    }

    FileLogs m_file;
    RecordDecoder m_records;
    bool m_wasUntimedRecord = false;
    std::size_t m_sampleCount = 0;
    std::size_t m_markCount = 0;
    std::size_t m_sessionCount = 0;
};

} // namespace

Result<FileLogs> readLogs(QByteArrayView bytes)
{
    return LogCollector().collect(bytes);
}

} // namespace debrief::formats::fit
