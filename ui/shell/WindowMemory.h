#pragma once

#include "ui/shell/MainWindow.h"

namespace debrief::ui {

/// How the window was left. The next one opens so at once, without waiting for the database, whose settings still rule.
struct WindowMemory {
    Language language = Language::System;
    Appearance appearance = Appearance::System;
    QByteArray geometry;

    [[nodiscard]] static WindowMemory recall();
    /// Also for the next launch.
    void learnFrom(const MainWindow& window);
};

} // namespace debrief::ui
