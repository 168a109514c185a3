#pragma once

#include "formats/Formats.h"
#include "formats/Reading.h"

namespace debrief::formats::xml {

[[nodiscard]] bool isGpx(QByteArrayView bytes);
[[nodiscard]] Result<FileContents> readGpx(const FoundFile& file, const ReadOptions& options);

/// The timed points of all tracks, unchecked, for a workout that is described elsewhere.
struct Route {
    std::vector<Reading> readings;
    bool isBroken = false; ///< They end at damage.
};

[[nodiscard]] Result<Route> readRoute(const QByteArray& gpx);

} // namespace debrief::formats::xml
