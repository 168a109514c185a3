#include "ui/session/UndoableEdit.h"

namespace debrief::ui {

void editWithUndo(Session& session, const Session::Edit& work, const Session::Edit& undo, const QString& text,
                  Session::EditDone done)
{
    session.edit(work, &session, [&session, work, undo, text, done = std::move(done)](const Result<>& result) {
        if (result) {
            emit session.noticed(session.history().record(
                text, [&session, undo] { session.edit(undo); }, [&session, work] { session.edit(work); }));
        }
        if (done) {
            done(result);
        } else if (!result) {
            session.notifyFailure(result.error());
        }
    });
}

} // namespace debrief::ui
