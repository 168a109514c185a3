#pragma once

#include "domain/Result.h"
#include "domain/Terrain.h"

#include <stop_token>

namespace debrief {

/// Reads a GPX file, which may be packed alone in an archive. Nothing of it is stored.
[[nodiscard]] Result<Terrain> readCourseFile(const QString& path, const std::stop_token& stop = {});

} // namespace debrief
