#pragma once

#include "domain/Activity.h"

#include <QDateTime>
#include <QStringList>

namespace debrief::bench {

inline constexpr int runsPerYear = 300;
inline constexpr int runsPerDecade = 10 * runsPerYear;

/// The present, for every benchmark.
[[nodiscard]] QDateTime benchmarkNow();

/// The files of that many one-hour runs, newest first, with a sample every second and running dynamics.
[[nodiscard]] QStringList runFiles(int count);

/// A year of such runs, as `write` saves them.
[[nodiscard]] QStringList trackFiles(const char* ending, QByteArray (*write)(const Activity&));

/// The file of one run of 100 km, with a position every second.
[[nodiscard]] QString ultraFile();

/// A path at which there is no database yet.
[[nodiscard]] QString freshDatabasePath();

/// Ten years of runs and nights. It is made on first use.
[[nodiscard]] QString decadeDatabasePath();

} // namespace debrief::bench
