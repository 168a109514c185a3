#pragma once

#include "ui/session/Session.h"

#include <QWidget>

namespace debrief::ui {

/// A widget that shows the session's snapshot. It is refreshed after each change, but only while it can be seen.
class View : public QWidget {
public:
    explicit View(Session& session);

protected:
    virtual void refresh() = 0;
    /// Asks for a refresh: now if visible, else when next shown.
    void invalidate();
    void showEvent(QShowEvent* event) override;
    [[nodiscard]] Session& session() const { return m_session; }

private:
    Session& m_session;
    bool m_isStale = true;
};

} // namespace debrief::ui
