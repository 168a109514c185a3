#include "ui/shell/AdviceKeeper.h"

#include "services/plan/KeepAdvice.h"

namespace debrief::ui {

AdviceKeeper::AdviceKeeper(Session& session, QObject* parent)
    : QObject(parent)
{
    connect(&session, &Session::changed, this, [this, &session] {
        const auto keep = [logbook = session.snapshot(), today = session.today()](Database& database) {
            keepAdvice(database, *logbook, today);
            return Result<>();
        };
        // Queued, so that the views ask first. One lane keeps an older snapshot from having the last word.
        QMetaObject::invokeMethod(
            this, [this, &session, keep] { m_request = session.read(keep, [](const Result<>& /*kept*/) {}); },
            Qt::QueuedConnection);
    });
}

} // namespace debrief::ui
