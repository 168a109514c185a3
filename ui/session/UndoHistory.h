#pragma once

#include "ui/session/Notice.h"

#include <QUndoStack>

namespace debrief::ui {

/// What Ctrl+Z takes back, for as long as the window is open.
class UndoHistory : public QUndoStack {
    Q_OBJECT

public:
    /// Records what has just been done. Returns the notice that tells of it and offers Undo.
    [[nodiscard]] Notice record(const QString& text, std::function<void()> undo, std::function<void()> redo);

signals:
    void noticed(const debrief::ui::Notice& notice);
};

} // namespace debrief::ui
