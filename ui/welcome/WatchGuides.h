#pragma once

#include "domain/Connection.h"

#include <QStringList>

#include <vector>

namespace debrief::ui {

/// How the training gets from one watch or service into Debrief.
struct WatchGuide {
    QString name;
    QStringList steps;
    QString remark;                 ///< What comes in, or another way.
    std::optional<Service> service; ///< That can be connected for a sync.
};

[[nodiscard]] std::vector<WatchGuide> watchGuides();

} // namespace debrief::ui
