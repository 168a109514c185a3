#include "ui/coach/NoteEditor.h"

#include "services/athlete/Edits.h"
#include "ui/widgets/Layouts.h"

namespace debrief::ui {

NoteEditor::NoteEditor(Session& session)
    : m_session(session)
{
    constexpr int pauseMs = 1000;
    named(this, "note", tr("Note"));
    setPlaceholderText(tr("How did it feel? Search finds whatever you write here."));
    setTabChangesFocus(true);
    setAcceptDrops(false);
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, &NoteEditor::save);
    connect(&session, &Session::aboutToClose, this, &NoteEditor::save);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        keepWithinLimit();
        m_pause.start();
    });
}

void NoteEditor::showNoteOf(WorkoutId id)
{
    if (m_id != id) {
        save();
    } else if (document()->isModified() || toPlainText() == m_session.editsOf(id).note) {
        return;
    }
    m_id = id;
    setPlainText(m_session.editsOf(id).note);
    document()->setModified(false);
}

void NoteEditor::save()
{
    if (!m_id || !document()->isModified()) {
        return;
    }
    document()->setModified(false);
    const auto write = [note = toPlainText()](WorkoutEdits& edits) { edits.note = note; };
    m_session.changeWorkouts({{*m_id, write}}, this, [this, id = m_id](const Result<>& result) {
        if (!result) {
            // Still unsaved, so the text stays and is tried again.
            document()->setModified(document()->isModified() || m_id == id);
            m_session.notifyFailure(result.error());
        }
    });
}

void NoteEditor::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    save();
}

void NoteEditor::hideEvent(QHideEvent* event)
{
    QPlainTextEdit::hideEvent(event);
    save();
}

void NoteEditor::keepWithinLimit()
{
    const auto excess = static_cast<int>(toPlainText().size()) - longestNote;
    QTextCursor cursor = textCursor();
    if (excess > 0 && cursor.position() >= excess) {
        // What lies before the cursor has just come in; the older text is left whole.
        cursor.setPosition(cursor.position() - excess, QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
        emit refused(
            tr("A note holds %1 characters at most, so the rest was left out.").arg(Display::number(longestNote)));
    }
}

} // namespace debrief::ui
