#pragma once

#include "formats/Formats.h"

namespace debrief::fuzz {

/// Reads a file as an import does, and requires of the result all that the model promises.
Result<FileContents> checkFile(const QByteArray& bytes, const ReadOptions& options = {});

void checkDay(const WellnessDay& day);

/// The demo athlete's last run, ride and swim, each thinned to `sampleCount` samples, as small seeds mutate best.
[[nodiscard]] std::vector<Activity> demoActivities(std::size_t sampleCount);

/// The present of every seed.
[[nodiscard]] QDateTime seedTime();

} // namespace debrief::fuzz
