#include "ui/coach/WorkoutActions.h"

#include "coach/wording/Names.h"
#include "services/athlete/Edits.h"
#include "ui/widgets/Labels.h"

namespace debrief::ui {
namespace {

Session::Edit deletion(const std::vector<WorkoutId>& ids, bool isDeleted)
{
    return [ids, isDeleted](Database& database) {
        Result<> done;
        for (const WorkoutId id : ids) {
            done =
                done.and_then([&] { return isDeleted ? deleteWorkout(database, id) : restoreWorkout(database, id); });
        }
        return done;
    };
}

std::function<void()> deleting(Session& session, const std::vector<WorkoutId>& ids, bool isDeleted)
{
    return [&session, ids, isDeleted] {
        session.edit(deletion(ids, isDeleted));
        if (!isDeleted) {
            emit session.workoutRequested(ids.front());
        }
    };
}

QString labelsOfDifference(const WorkoutEdits& before, const WorkoutEdits& after)
{
    QStringList labels;
    for (const CorrectionField& field : correctionFields()) {
        if (field.read(before) != field.read(after)) {
            labels << (field.control == CorrectionControl::Crop ? WorkoutActions::tr("Crop") : field.label.text());
        }
    }
    labels.removeDuplicates();
    return dotted(labels);
}

} // namespace

void WorkoutActions::correct(Session& session, const std::vector<WorkoutId>& ids, const WorkoutChange& change,
                             Refused refused)
{
    std::map<WorkoutId, WorkoutChange> changes;
    std::map<WorkoutId, WorkoutChange> reversals;
    QString labels;
    for (const WorkoutId id : ids) {
        const WorkoutEdits before = session.editsOf(id);
        WorkoutEdits after = before;
        change(after);
        if (after != before && session.logbook().find(id) != nullptr) {
            changes[id] = change;
            reversals[id] = [before, after](WorkoutEdits& edits) { applyDifference(edits, after, before); };
            labels = labelsOfDifference(before, after);
        }
    }
    if (changes.empty()) {
        return;
    }
    const QString text =
        changes.size() == 1
            ? tr("Corrected: %1").arg(labels)
            : tr("Corrected in %n workout(s): %1", nullptr, static_cast<int>(changes.size())).arg(labels);
    session.changeWorkouts(changes, &session,
                           [&session, changes, reversals, text, refused = std::move(refused)](const Result<>& result) {
                               if (result) {
                                   emit session.noticed(session.history().record(
                                       text, [&session, reversals] { session.changeWorkouts(reversals); },
                                       [&session, changes] { session.changeWorkouts(changes); }));
                               } else if (refused) {
                                   refused(result.error().message);
                               } else {
                                   session.notifyFailure(result.error());
                               }
                           });
}

void WorkoutActions::crop(Session& session, const Entry& entry, ValueRange keptS)
{
    const auto startUnixS = static_cast<double>(entry.summary().startUnixS);
    correct(session, {entry.workout.id}, [startUnixS, keptS, lengthS = entry.summary().elapsedS](WorkoutEdits& edits) {
        edits.cropStartUnixS = startUnixS + std::max(std::floor(keptS.low), 0.0);
        edits.cropEndUnixS = startUnixS + std::ceil(std::min(keptS.high, lengthS));
    });
}

void WorkoutActions::remove(Session& session, const std::vector<WorkoutId>& ids)
{
    const Entry* first = ids.empty() ? nullptr : session.logbook().find(ids.front());
    if (first == nullptr) {
        return;
    }
    const QString text =
        ids.size() == 1
            ? tr("Deleted “%1” of %2.").arg(titleOf(*first, session.logbook().profile), Display::date(first->day))
            : tr("Deleted %n workout(s).", nullptr, static_cast<int>(ids.size()));
    session.edit(deletion(ids, true), &session, [&session, ids, text](const Result<>& result) {
        if (result) {
            emit session.noticed(
                session.history().record(text, deleting(session, ids, false), deleting(session, ids, true)));
        } else {
            session.notifyFailure(result.error());
        }
    });
}

void WorkoutActions::separate(Session& session, RecordingId id)
{
    session.edit([id](Database& database) { return separateRecording(database, id).map([](WorkoutId) {}); }, &session,
                 [&session](const Result<>& result) {
                     if (result) {
                         emit session.noticed({.text = tr("That recording is now a workout of its own.")});
                     } else {
                         session.notifyFailure(result.error());
                     }
                 });
}

void WorkoutActions::noteAdded(Session& session, WorkoutId id)
{
    emit session.noticed(session.history().record(tr("Added a workout."), deleting(session, {id}, true),
                                                  deleting(session, {id}, false)));
    emit session.workoutRequested(id);
}

QString titleOf(const Entry& entry, const Profile& profile)
{
    if (!entry.summary().name.isEmpty()) {
        return entry.summary().name;
    }
    const auto saved = std::ranges::find(profile.races, entry.day, &Race::day);
    return entry.race && saved != profile.races.end() && !saved->name.isEmpty() ? saved->name : Names::of(entry);
}

} // namespace debrief::ui
