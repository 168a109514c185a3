#pragma once

#include "formats/Formats.h"
#include "formats/apple/HealthData.h"

/// One workout of an export with its readings and routes, as a file that stands alone. It is what the store keeps.
namespace debrief::formats::apple {

/// Whether a route's file can be put into a workout's.
[[nodiscard]] bool isRouteText(const QByteArray& bytes);

[[nodiscard]] QByteArray writeWorkoutFile(const HealthWorkout& workout, const HealthData& data,
                                          const QByteArrayList& routes);

[[nodiscard]] bool isWorkoutFile(QByteArrayView bytes);
[[nodiscard]] Result<FileContents> readWorkoutFile(const FoundFile& file, const ReadOptions& options);

} // namespace debrief::formats::apple
