#pragma once

class QWidget;

namespace debrief::ui {

/// Moves the focus as Tab does, but in the order of the layouts, and scrolls to it. Qt's own order is that of creation,
/// which puts whatever is made late last. Returns whether there was anywhere to go.
bool moveFocusWithin(QWidget& root, bool isForward);

} // namespace debrief::ui
