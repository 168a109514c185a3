#pragma once

#include "domain/Terrain.h"
#include "formats/FoundFile.h"

namespace debrief::formats::xml {

/// The course that a GPX file's tracks or, without any, its routes describe. Times are not needed.
[[nodiscard]] Result<Terrain> readGpxCourse(const FoundFile& file);

} // namespace debrief::formats::xml
