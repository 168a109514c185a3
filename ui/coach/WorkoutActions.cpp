#include "ui/coach/WorkoutActions.h"

#include "coach/wording/Names.h"
#include "services/athlete/Edits.h"

namespace debrief::ui {
namespace {

void editAndTell(Session& session, Session::Edit work, Notice notice)
{
    session.edit(std::move(work), &session, [&session, notice = std::move(notice)](const Result<>& result) {
        if (result) {
            emit session.noticed(notice);
        } else {
            session.notifyFailure(result.error());
        }
    });
}

} // namespace

void WorkoutActions::remove(Session& session, WorkoutId id)
{
    if (const Entry* entry = session.logbook().find(id)) {
        editAndTell(session, [id](Database& database) { return deleteWorkout(database, id); },
                    {.text = tr("Deleted “%1” of %2.").arg(titleOf(*entry), Display::date(entry->day)),
                     .actionText = tr("Undo"),
                     .action = [&session, id] { restore(session, id); }});
    }
}

void WorkoutActions::restore(Session& session, WorkoutId id)
{
    editAndTell(session, [id](Database& database) { return restoreWorkout(database, id); },
                {.text = tr("The workout is back.")});
    emit session.workoutRequested(id);
}

void WorkoutActions::separate(Session& session, RecordingId id)
{
    editAndTell(session, [id](Database& database) { return separateRecording(database, id).map([](WorkoutId) {}); },
                {.text = tr("That recording is now a workout of its own.")});
}

QString titleOf(const Entry& entry)
{
    return entry.summary().name.isEmpty() ? Names::of(entry) : entry.summary().name;
}

} // namespace debrief::ui
