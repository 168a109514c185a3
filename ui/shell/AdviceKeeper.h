#pragma once

#include "ui/session/Session.h"

namespace debrief::ui {

/// Stores the advice that the window shows, after each change. It reloads nothing, as that would be a change again:
/// stored advice only matters once a workout arrives, which brings a new snapshot.
class AdviceKeeper : public QObject {
public:
    AdviceKeeper(Session& session, QObject* parent);

private:
    Request m_request;
};

} // namespace debrief::ui
