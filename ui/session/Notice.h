#pragma once

#include <QString>

#include <functional>

namespace debrief::ui {

/// A line for the status bar, with at most one thing to do about it. It never blocks.
struct Notice {
    enum class Level { Done, Warning, Failure };

    Level level = Level::Done;
    QString text;
    QString actionText;
    std::function<void()> action;
};

} // namespace debrief::ui
