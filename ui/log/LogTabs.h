#pragma once

#include "ui/session/Session.h"

class QWidget;

namespace debrief::ui {

QWidget* makeCalendarTab(Session& session);
QWidget* makeTotalsTab(Session& session);
QWidget* makeRecordsTab(Session& session);
QWidget* makeCurveTab(Session& session);
QWidget* makeShoesTab(Session& session);
QWidget* makeInjuriesTab(Session& session);

} // namespace debrief::ui
