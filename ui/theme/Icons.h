#pragma once

#include "ui/theme/Theme.h"

#include <QIcon>

namespace debrief::ui {

/// The drawing resources/icons/NAME.svg, sharp at any size, with its `currentColor` in the theme's ink.
[[nodiscard]] QIcon iconOf(const QString& name, Ink ink = Ink::Muted);

[[nodiscard]] QString iconNameOf(Sport sport);

/// Paints the icon on a tinted, rounded square that fills `box`.
void paintBadge(QPainter& painter, const QRect& box, const QString& name, Ink ink);

} // namespace debrief::ui
