#pragma once

#include <QString>

#include <functional>
#include <stop_token>

namespace debrief {

struct Progress {
    QString label; ///< Translated, such as "Importing files".
    int done = 0;
    int total = 0; ///< 0 while unknown.
};

/// How long work is followed and cancelled. `report` is called on the thread that does the work.
struct Task {
    std::stop_token stop;
    std::function<void(const Progress&)> report = [](const Progress&) {};
};

} // namespace debrief
