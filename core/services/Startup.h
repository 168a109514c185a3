#pragma once

#include <QString>

namespace debrief {

/// Names the application and installs its translations. Call once, after the application object exists.
void setUpApplication();

/// The athlete's own database, in the user's data folder.
[[nodiscard]] QString defaultDatabasePath();

} // namespace debrief
