#include "formats/fit/FitDecoder.h"

#include "formats/Limits.h"
#include "formats/Readings.h"
#include "formats/clean/Repeats.h"
#include "formats/fit/FitActivity.h"
#include "formats/fit/FitClock.h"

#include <QCoreApplication>

#include <algorithm>

namespace debrief::formats::fit {
namespace {

class Decoder {
    Q_DECLARE_TR_FUNCTIONS(FitDecoder)

public:
    Decoder(FileLogs file, std::optional<Sport> correctedSport)
        : m_file(std::move(file))
        , m_correctedSport(correctedSport)
    {
    }

    Result<FileContents> contents() &&
    {
        warnOfDamage();
        for (Log& log : m_file.logs) {
            addActivities(log);
        }
        m_contents.warnings.removeDuplicates();
        m_contents.wellness = std::move(m_file.nights);
        if (!m_contents.activities.empty() || !m_contents.wellness.empty()) {
            return std::move(m_contents);
        }
        const int fileType = m_file.logs.front().fileType.value_or(file_id::Activity);
        if (fileType == file_id::Activity && m_file.damage == Damage::CutShort) {
            return fail(ErrorCode::Damaged, tr("The file is cut short before any training was recorded."));
        }
        if (fileType == file_id::Activity && (m_file.damage != Damage::None || statesEndlessSession())) {
            return fail(ErrorCode::Damaged, m_file.damage != Damage::None
                                                ? tr("The file is damaged, and no training could be saved from it.")
                                                : tr("The file states an activity longer than the limit of %n day(s).",
                                                     nullptr, maxActivityDays));
        }
        return FileContents{.skipReason = skipReason(fileType)};
    }

private:
    void addActivities(Log& log)
    {
        const Dating dating = placeInTime(log);
        std::erase_if(log.readings, [](const Reading& reading) { return !isDate(reading.unixS); });
        double repeatedS = clean::dropRepeatedReadings(log.readings);
        const double clockShiftS = trustLaterClock(log);
        if (putInOrder(log.readings)) {
            m_contents.warnings << tr("The device's clock was set back during the recording, so later laps and pauses "
                                      "may be misplaced.");
        }
        std::ranges::stable_sort(log.timerEvents, {}, &TimerEvent::unixS);
        m_file.beats.mergeInto(log.readings);

        const std::vector<Leg> legs = legsOf(log, m_file.damage);
        for (const Leg& leg : legs) {
            auto built = buildActivity(log, leg, m_file.damage, dating.utcOffsetS, m_correctedSport);
            if (!built) {
                continue;
            }
            if (dating.isGuess) {
                m_contents.warnings << tr("Nothing in the file says when it was recorded, so its date is a guess.");
            }
            if (dating.isBySaving) {
                m_contents.notes = {tr("The device's clock was not set, so the workout is dated by when it was saved "
                                       "or downloaded.")};
            }
            if (built->hadImpossibleTotals) {
                m_contents.warnings << tr("The file states a time or a distance that cannot be true, so it was worked "
                                          "out from the rest of the recording.");
            }
            built->activity.repairs.repeatedS = std::exchange(repeatedS, 0);
            built->activity.repairs.clockShiftS = clockShiftS;
            built->activity.summary.isMultisportLeg = legs.size() > 1;
            built->activity.summary.isDatedBySaving = dating.isBySaving;
            built->activity.summary.isIncomplete =
                m_file.damage == Damage::CutShort || m_file.damage == Damage::Unreadable;
            m_contents.activities.push_back(std::move(built->activity));
        }
    }

    void warnOfDamage()
    {
        switch (m_file.damage) {
        case Damage::None:
            break;
        case Damage::CutShort:
            m_contents.warnings << tr("The file is cut short. What was recorded up to that point has been kept.");
            break;
        case Damage::Unreadable:
            m_contents.warnings << tr("The file is damaged. What comes before the damage has been kept.");
            break;
        case Damage::BadChecksum:
            m_contents.warnings << tr("The file's checksum does not match, so some of its values may be wrong.");
            break;
        }
    }

    [[nodiscard]] bool statesEndlessSession() const
    {
        return std::ranges::any_of(m_file.logs.front().sessions, [](const StatedSession& session) {
            return std::max(session.totals.elapsedS, session.totals.timerS) > maxActivityS;
        });
    }

    static QString skipReason(int fileType)
    {
        switch (fileType) {
        case file_id::Activity:
            return tr("The file holds no recorded training.");
        case file_id::Course:
            return tr("The file is a course to follow, not recorded training.");
        case file_id::Workout:
            return tr("The file is a planned workout, not recorded training.");
        case file_id::Settings:
            return tr("The file holds a device's settings, not recorded training.");
        case file_id::MonitoringA:
        case file_id::MonitoringB:
        case file_id::MonitoringDaily:
            return tr("The file holds all-day monitoring, not recorded training.");
        default:
            return tr("The file holds other data from a device, not recorded training.");
        }
    }

    FileLogs m_file;
    std::optional<Sport> m_correctedSport;
    FileContents m_contents;
};

} // namespace

Result<FileContents> decode(const FoundFile& file, const ReadOptions& options)
{
    Result<FileLogs> logs = readLogs(*file.bytes);
    if (!logs) {
        return fail(logs.error());
    }
    return Decoder(std::move(*logs), options.sport).contents();
}

} // namespace debrief::formats::fit
