#pragma once

#include "ui/session/Session.h"

#include <QPlainTextEdit>

namespace debrief::ui {

/// A workout's note. It is saved in a pause of the typing, and before anything could take it away.
class NoteEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit NoteEditor(Session& session);

    void showNoteOf(WorkoutId id);
    void save();

signals:
    void refused(const QString& reason);

protected:
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void keepWithinLimit();

    Session& m_session;
    std::optional<WorkoutId> m_id;
    QTimer m_pause;
};

} // namespace debrief::ui
