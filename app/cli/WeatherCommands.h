#pragma once

#include "cli/Command.h"

namespace debrief {

/// Whether the operand of `sync` or `disconnect` is the weather.
[[nodiscard]] bool namesWeather(const Invocation& call);
/// A bare `sync` includes it once the athlete has agreed.
[[nodiscard]] bool includesWeather(const Invocation& call);

[[nodiscard]] Result<ExitCode> runWeatherSync(const Invocation& call);
[[nodiscard]] Result<ExitCode> runWeatherDisconnect(const Invocation& call);

/// Ends an output that may rest on the weather.
void creditWeather(QTextStream& out, const Logbook& logbook);

} // namespace debrief
