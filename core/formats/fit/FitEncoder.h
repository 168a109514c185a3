#pragma once

#include "domain/Activity.h"

#include <QByteArray>

#include <span>

namespace debrief {

/// A FIT activity file that reads back as these activities, to the precision of the format. Several make a multisport
/// file.
[[nodiscard]] QByteArray encodeFit(std::span<const Activity> activities);

} // namespace debrief
