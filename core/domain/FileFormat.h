#pragma once

#include "domain/EnumKeys.h"

namespace debrief {

enum class FileFormat { Fit, Tcx, Gpx, GarminJson, Csv };

constexpr auto keysOf(FileFormat /*tag*/)
{
    return std::array{"fit", "tcx", "gpx", "json", "csv"};
}

} // namespace debrief
