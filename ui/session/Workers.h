#pragma once

#include "store/Failure.h"

#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include <map>
#include <optional>
#include <stop_token>

namespace debrief::ui {

/// A claim on a result. Replacing or destroying it drops that result, so only the newest request is ever answered.
class Request {
public:
    Request() = default;
    Request(Request&&) noexcept = default;
    ~Request() { m_stop.request_stop(); }

    Request& operator=(Request&& other) noexcept
    {
        m_stop.request_stop();
        m_stop = std::move(other.m_stop);
        return *this;
    }

    [[nodiscard]] std::stop_token token() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
};

/// Each lane has its own thread and works in order, so a long import holds up neither edits nor reading.
/// Wait is the exception: its work mostly waits for a server or a disk, so several run side by side.
enum class Lane { Read, Edit, Long, Sync, Wait };

/// Runs blocking work away from the GUI thread. Destroying it waits for the work that is still wanted.
class Workers : public QObject {
    Q_OBJECT

public:
    ~Workers() override;

    /// Calls `done` with the result, on the GUI thread, unless `owner` is gone by then.
    /// Once `dropped` is requested, work that has not begun is skipped and `done` is not called.
    /// An exception becomes the error of the work's Result or, if it returns none, `failed`.
    template <typename Work, typename Done>
    void run(Lane lane, std::stop_token dropped, QObject* owner, Work work, Done done)
    {
        start(lane, [dropped, guard = QPointer(owner), work = std::move(work), done = std::move(done)]() -> Reply {
            if (dropped.stop_requested()) {
                return [] {};
            }
            using Outcome = std::invoke_result_t<Work>;
            std::shared_ptr<Outcome> result;
            if constexpr (std::is_convertible_v<tl::unexpected<Error>, Outcome>) {
                result = std::make_shared<Outcome>(guarded(work));
            } else {
                result = std::make_shared<Outcome>(work());
            }
            return [dropped, guard, done, result] {
                if (guard && !dropped.stop_requested()) {
                    done(std::move(*result));
                }
            };
        });
    }

    [[nodiscard]] bool isIdle() const { return m_unanswered == 0; }

signals:
    void becameIdle();
    void failed(const debrief::Error& error);

private:
    using Reply = std::function<void()>;

    void start(Lane lane, std::function<Reply()> job);

    std::map<Lane, QThreadPool> m_lanes;
    int m_unanswered = 0;
};

} // namespace debrief::ui
