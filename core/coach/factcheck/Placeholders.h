#pragma once

#include "coach/factcheck/Faults.h"

#include <functional>
#include <map>

namespace debrief::check {

// A language model writes no figure. It writes {name}, and Debrief puts the figure there, with its unit.

/// What each name stands for, as the athlete is to read it.
using Placeholders = std::map<QString, QString>;

/// Names a figure, from what it measures ("pace") and the text before and after it.
using FigureNamer = std::function<QString(const QString& quantity, const QString& before, const QString& after)>;

/// A trusted text with a placeholder for each figure, which is added to `placeholders`. A taken name gets a number.
[[nodiscard]] QString withPlaceholders(const QString& text, const FigureNamer& nameOf, Placeholders& placeholders);

/// A model's own figures in English or Japanese, placeholders that do not exist, and units joined to those that do.
[[nodiscard]] Faults checkFigures(const QString& text, const Placeholders& placeholders);

/// Those that the text uses.
[[nodiscard]] Placeholders usedIn(const QString& text, const Placeholders& placeholders);

/// For a text that has passed checkFigures.
[[nodiscard]] QString filledIn(const QString& text, const Placeholders& placeholders);

} // namespace debrief::check
