#pragma once

#include "domain/Profile.h"
#include "store/Database.h"

namespace debrief {

[[nodiscard]] Profile loadProfile(Database& database);

/// Those that were ever changed, even if back to the default.
[[nodiscard]] QStringList chosenPreferenceKeys(Database& database);

/// Replaces the stored profile. Call it in the write transaction in which the profile was loaded.
void storeProfile(Database& database, const Profile& profile);

} // namespace debrief
