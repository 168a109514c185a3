#include "ui/session/Workers.h"

namespace debrief::ui {

Workers::~Workers()
{
    for (auto& [lane, pool] : m_lanes) {
        pool.waitForDone();
    }
}

void Workers::start(Lane lane, std::function<Reply()> job)
{
    constexpr int waitingThreads = 5; // The cards, Ask, Settings, a sign-in and the watched folder.
    ++m_unanswered;
    QThreadPool& pool = m_lanes[lane];
    pool.setMaxThreadCount(lane == Lane::Wait ? waitingThreads : 1);
    pool.start([this, job = std::move(job)] {
        auto answer = [this, reply = guarded([&]() -> Result<Reply> { return job(); })] {
            if (reply) {
                (*reply)();
            } else {
                emit failed(reply.error());
            }
            if (--m_unanswered == 0) {
                emit becameIdle();
            }
        };
        QMetaObject::invokeMethod(this, std::move(answer), Qt::QueuedConnection);
    });
}

} // namespace debrief::ui
