#pragma once

#include "ui/connections/Syncer.h"

class QWidget;

namespace debrief::ui {

void openGarminDialog(Session& session, QWidget* parent);
void openIntervalsDialog(Session& session, QWidget* parent);
void openOuraDialog(Session& session, QWidget* parent);
void openDisconnectDialog(Session& session, Service service, QWidget* parent);

inline void openConnectDialog(Session& session, Service service, QWidget* parent)
{
    forService(service, &openGarminDialog, &openOuraDialog, &openIntervalsDialog)(session, parent);
}

} // namespace debrief::ui
