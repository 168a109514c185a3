#include "ui/session/View.h"

namespace debrief::ui {

View::View(Session& session)
    : m_session(session)
{
    connect(&session, &Session::changed, this, &View::invalidate);
}

void View::invalidate()
{
    m_isStale = !isVisible();
    if (!m_isStale) {
        refresh();
    }
}

void View::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (std::exchange(m_isStale, false)) {
        refresh();
    }
}

} // namespace debrief::ui
