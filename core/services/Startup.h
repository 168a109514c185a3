#pragma once

#include "domain/Profile.h"
#include "store/Database.h"

namespace debrief {

/// Names the application and speaks the system's language. Both programs call it first.
void setUpApplication();

/// Otherwise it means English.
[[nodiscard]] bool meansJapanese(Language language);

/// For all text and dates made from here on. No other thread may be running.
void useLanguage(Language language);

/// The system's, where the settings cannot be read.
[[nodiscard]] Language savedLanguage(Database& database);

/// The athlete's own database, in their data folder.
[[nodiscard]] QString defaultDatabasePath();

} // namespace debrief
