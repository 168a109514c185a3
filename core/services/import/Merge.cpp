#include "services/import/Merge.h"

#include "analysis/logbook/Copies.h"
#include "analysis/samples/Measure.h"
#include "domain/Lengths.h"
#include "domain/Time.h"
#include "store/Recordings.h"
#include "store/Workouts.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace debrief {
namespace {

/// Where a recording's copies can be, in Unix time.
std::pair<std::int64_t, std::int64_t> reachOf(const ActivitySummary& summary)
{
    return {summary.startUnixS - widestZoneGapS, summary.startUnixS + std::llround(summary.elapsedS) + widestZoneGapS};
}

/// The new recording, which has no id yet, and all that are related to it or to one another. Richest first.
/// Empty where too many are near them.
std::vector<StoredRecording> relatedRecordings(Database& database, const Recording& recording)
{
    std::vector<StoredRecording> cluster;
    std::pair<std::int64_t, std::int64_t> searched;
    for (auto reach = reachOf(recording.summary); reach != searched;) {
        searched = reach;
        std::vector<StoredRecording> others = recordingsDuring(database, reach.first, reach.second);
        if (others.size() >= mostRecordingsTogether) {
            return {};
        }
        cluster = {{.recording = recording}};
        for (std::size_t i = 0; i < cluster.size(); ++i) {
            const auto related = std::ranges::partition(others, [&](const StoredRecording& other) {
                return other.workoutId != cluster[i].workoutId && !areRelated(other.recording, cluster[i].recording);
            });
            std::ranges::move(related, std::back_inserter(cluster));
            others.erase(related.begin(), related.end());
            const auto [from, to] = reachOf(cluster[i].recording.summary);
            reach = {std::min(reach.first, from), std::max(reach.second, to)};
        }
    }
    std::ranges::sort(cluster, isRicher, &StoredRecording::recording);
    return cluster;
}

/// Gives each outing of a cluster its workout.
class Regrouping {
public:
    Regrouping(Database& database, std::vector<StoredRecording> cluster)
        : m_database(database)
        , m_cluster(std::move(cluster))
    {
        for (std::size_t i = 0; i < m_cluster.size(); ++i) {
            if (m_cluster[i].workoutId != 0) {
                m_before[m_cluster[i].workoutId].push_back(i);
            }
        }
    }

    /// Returns whether the new recording stands alone.
    bool apply()
    {
        const CopyGroups groups = regrouped();
        // Before any workout is joined, which would take its marks away.
        std::vector<std::set<WorkoutId>> workouts;
        workouts.reserve(groups.outings.size());
        for (const Copies& outing : groups.outings) {
            workouts.push_back(workoutsOf(outing));
        }
        bool isNew = false;
        for (std::size_t i = 0; i < workouts.size(); ++i) {
            const WorkoutId id = *workouts[i].begin();
            for (const std::size_t index : groups.outings[i]) {
                place(m_cluster[index], id, std::ranges::count(groups.wholes, index) > 0);
                isNew = isNew || (m_cluster[index].workoutId == 0 && groups.outings[i].size() == 1);
            }
        }
        for (const std::set<WorkoutId>& ids : workouts) {
            for (const WorkoutId id : ids | std::views::drop(1)) {
                joinWorkouts(m_database, *ids.begin(), id);
            }
        }
        return isNew;
    }

private:
    [[nodiscard]] CopyGroups regrouped() const
    {
        std::vector<Copies> settled;
        for (const auto& [id, copies] : m_before) {
            if (marksOfWorkout(m_database, id).isKeptApart) {
                settled.push_back(copies);
            }
        }
        std::vector<Recording> recordings;
        recordings.reserve(m_cluster.size());
        for (const StoredRecording& each : m_cluster) {
            recordings.push_back(each.recording);
        }
        return groupCopies(recordings, std::move(settled));
    }

    /// A workout, with its edits, follows the recording that it showed. An outing without one gets a new workout.
    [[nodiscard]] std::set<WorkoutId> workoutsOf(const Copies& outing) const
    {
        std::set<WorkoutId> ids;
        bool wasDeleted = false;
        for (const std::size_t index : outing) {
            const WorkoutId id = m_cluster[index].workoutId;
            if (id != 0 && m_before.at(id).front() == index) {
                ids.insert(id);
            } else if (id != 0 && ids.empty()) {
                wasDeleted = wasDeleted || marksOfWorkout(m_database, id).isDeleted;
            }
        }
        if (ids.empty()) {
            ids.insert(insertWorkout(m_database));
            if (wasDeleted) {
                std::ignore = setDeleted(m_database, *ids.begin(), true);
            }
        }
        return ids;
    }

    void place(const StoredRecording& stored, WorkoutId id, bool isWholeRace) const
    {
        if (stored.workoutId == 0) {
            Recording recording = stored.recording;
            recording.isWholeRace = isWholeRace;
            saveRecording(m_database, id, recording, analysisVersion);
        } else if (stored.workoutId != id || isWholeRace != stored.recording.isWholeRace) {
            moveRecording(m_database, stored.recording.id, id, isWholeRace);
        }
    }

    Database& m_database;
    std::vector<StoredRecording> m_cluster;
    std::map<WorkoutId, Copies> m_before;
};

} // namespace

Result<Merged> mergeRecording(Database& database, const Recording& recording)
{
    std::vector<StoredRecording> cluster = relatedRecordings(database, recording);
    if (cluster.empty()) {
        const QDate day = localTime(recording.summary.startUnixS, recording.summary.utcOffsetS).date();
        return fail(ErrorCode::TooLarge,
                    QCoreApplication::translate("Import", "More than the limit of %1 recordings lie around %2, so the "
                                                          "rest of the file was left out.")
                        .arg(QString::number(mostRecordingsTogether), day.toString(Qt::ISODate)));
    }
    return Regrouping(database, std::move(cluster)).apply() ? Merged::AsNew : Merged::AsCopy;
}

std::optional<WorkoutId> splitOffWithTwins(Database& database, RecordingId id)
{
    std::vector<StoredRecording> others = recordingsBeside(database, id);
    const auto own = splitOffRecording(database, id);
    if (!own) {
        return std::nullopt;
    }
    const Recording separated = recordingsOfWorkout(database, *own).front().recording;
    if (std::erase_if(others, [&](const StoredRecording& other) { return !areTwins(other.recording, separated); }) >
        0) {
        for (const auto& [workoutId, twin] : others) {
            moveRecording(database, twin.id, *own, twin.isWholeRace);
        }
    }
    return own;
}

std::vector<QByteArray> sameRowInOtherUnits(Database& database, const Recording& row)
{
    const auto differBy = [](std::optional<double> one, std::optional<double> other, double factor) {
        return one > 0 && other > 0 && std::abs(std::abs(std::log(*one / *other)) - std::log(factor)) < 0.001;
    };
    if (row.origin != Origin::Table) {
        return {};
    }
    std::vector<QByteArray> originals;
    for (const auto& [id, other] :
         rowsStartingNear(database, row.summary.startUnixS + row.summary.utcOffsetS.value_or(0))) {
        if (areTwins(row, other) && (differBy(row.summary.distanceM, other.summary.distanceM, metresPerMile / 1000) ||
                                     differBy(row.summary.ascentM, other.summary.ascentM, 1 / metresPerFoot))) {
            originals.push_back(other.originalHash);
        }
    }
    return originals;
}

} // namespace debrief
