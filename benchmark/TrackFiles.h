#pragma once

#include "domain/Activity.h"

namespace debrief::bench {

/// As Garmin Connect exports them: indented, with its extensions, and with all the digits of a float.
[[nodiscard]] QByteArray connectGpxOf(const Activity& run);
[[nodiscard]] QByteArray connectTcxOf(const Activity& run);

} // namespace debrief::bench
