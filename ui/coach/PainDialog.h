#pragma once

#include "domain/Profile.h"

#include <functional>

class QWidget;

namespace debrief::ui {

/// Without pain, today's report is taken back.
using PainAnswer = std::function<void(std::optional<int> pain, const QString& place)>;

/// Asks where it hurts and how much. A click on a number answers.
void openPainDialog(const CheckIn& shown, QWidget* parent, PainAnswer answer);

} // namespace debrief::ui
