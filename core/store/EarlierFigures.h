#pragma once

#include "model/Figures.h"

#include <QByteArray>

namespace debrief {

/// Figures in the layout of the analysis version that stored them, for a recording whose original cannot be read again.
/// Repeats and best efforts of an earlier layout are left out: they were found by rules that no longer hold.
[[nodiscard]] Figures decodeFiguresOfVersion(int version, const QByteArray& bytes);

} // namespace debrief
