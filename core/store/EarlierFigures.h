#pragma once

#include "domain/Figures.h"

#include <QByteArray>

namespace debrief {

/// Figures in the layout of the analysis version that stored them, for a recording whose original cannot be read again.
/// An earlier layout's graded speed, repeats and best efforts are left out: the rules that found them no longer hold.
[[nodiscard]] Figures decodeFiguresOfVersion(int version, const QByteArray& bytes);

} // namespace debrief
