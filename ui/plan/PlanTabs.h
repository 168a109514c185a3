#pragma once

#include "ui/session/Session.h"

class QWidget;

namespace debrief::ui {

QWidget* makePredictionsTab(Session& session);
QWidget* makeRaceDayTab(Session& session);

} // namespace debrief::ui
