#pragma once

#include "domain/Enums.h"

namespace debrief {

enum class FileFormat { Fit, Tcx, Gpx, GarminJson, Csv, Typed, PolarJson, AppleWorkout };

constexpr auto describe(FileFormat /*tag*/)
{
    using enum FileFormat;
    return std::to_array<EnumRow<FileFormat>>({{Fit, "fit"},
                                               {Tcx, "tcx"},
                                               {Gpx, "gpx"},
                                               {GarminJson, "json"},
                                               {Csv, "csv"},
                                               {Typed, "typed"},
                                               {PolarJson, "polar"},
                                               {AppleWorkout, "xml"}});
}

} // namespace debrief
