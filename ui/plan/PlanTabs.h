#pragma once

#include "ui/session/Session.h"

class QWidget;

namespace debrief::ui {

QWidget* makeWeeksTab(Session& session);
QWidget* makeRacesTab(Session& session);
QWidget* makeYourWeekTab(Session& session);
QWidget* makePredictionsTab(Session& session);
QWidget* makeRaceDayTab(Session& session);

} // namespace debrief::ui
