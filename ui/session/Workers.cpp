#include "ui/session/Workers.h"

namespace debrief::ui {

Workers::Workers()
{
    for (QThreadPool& lane : m_lanes) {
        lane.setMaxThreadCount(1);
    }
    constexpr int waitingThreads = 5; // The cards, Ask, Settings, a sign-in and the watched folder.
    m_lanes.at(static_cast<std::size_t>(Lane::Wait)).setMaxThreadCount(waitingThreads);
}

Workers::~Workers()
{
    for (QThreadPool& lane : m_lanes) {
        lane.waitForDone();
    }
}

void Workers::start(Lane lane, std::function<Reply()> job)
{
    ++m_unanswered;
    m_lanes.at(static_cast<std::size_t>(lane)).start([this, job = std::move(job)] {
        auto answer = [this, reply = job()] {
            reply();
            if (--m_unanswered == 0) {
                emit becameIdle();
            }
        };
        QMetaObject::invokeMethod(this, std::move(answer), Qt::QueuedConnection);
    });
}

} // namespace debrief::ui
