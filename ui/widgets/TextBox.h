#pragma once

#include <QPlainTextEdit>

namespace debrief::ui {

/// A few lines of a longer plain text that can be scrolled and selected, in a fixed-width font.
[[nodiscard]] QPlainTextEdit* makeTextBox(const QString& objectName, const QString& accessibleName, int lines);

} // namespace debrief::ui
