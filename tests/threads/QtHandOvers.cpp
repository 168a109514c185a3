// The system's Qt is built without the thread sanitizer, which therefore cannot see the locks with which Qt passes work
// to another thread. The linker sends our calls of those functions through here, where each hand-over is declared.
// Nothing is suppressed: two accesses that no hand-over orders are still reported.

#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

#define INVOKE_METHOD                                                                                                  \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
#define POOL_START "_ZN11QThreadPool5startESt8functionIFvvEEi"
#define POOL_WAIT "_ZN11QThreadPool11waitForDoneEi"

namespace debrief::test {

using Slot = QtPrivate::QSlotObjectBase;

bool qtInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) asm("__real_" INVOKE_METHOD);
bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) asm("__wrap_" INVOKE_METHOD);
void start(QThreadPool* pool, std::function<void()> job, int priority) asm("__wrap_" POOL_START);
bool qtWaitForDone(QThreadPool* pool, int timeoutMs) asm("__real_" POOL_WAIT);
bool waitForDone(QThreadPool* pool, int timeoutMs) asm("__wrap_" POOL_WAIT);

namespace {

/// Stands in for a slot that is called on its receiver's thread.
class PostedSlot : public Slot {
public:
    PostedSlot(Slot* slot, void* answered)
        : Slot(&dispatch)
        , m_slot(slot)
        , m_answered(answered)
    {
        __tsan_release(this);
    }

private:
    static void dispatch(int operation, Slot* base, QObject* receiver, void** arguments, bool* /*isEqual*/)
    {
        auto* self = static_cast<PostedSlot*>(base);
        __tsan_acquire(self);
        if (operation == Call) {
            self->m_slot->call(receiver, arguments);
            __tsan_release(self->m_answered);
            __tsan_release(self);
        } else if (operation == Destroy) {
            self->m_slot->destroyIfLastRef();
            delete self;
        }
    }

    Slot* m_slot;
    void* m_answered;
};

class PooledJob : public QRunnable {
public:
    PooledJob(QThreadPool* pool, std::function<void()> job)
        : m_pool(pool)
        , m_job(std::move(job))
    {
        __tsan_release(this);
    }

    void run() override
    {
        __tsan_acquire(this);
        if (m_pool->maxThreadCount() == 1) {
            __tsan_acquire(m_pool); // Its thread may have been replaced since the job before.
        }
        std::exchange(m_job, {})();
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_job;
};

} // namespace

bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result)
{
    const bool wasInvoked = qtInvoke(receiver, new PostedSlot(slot, receiver), type, result);
    if (type == Qt::BlockingQueuedConnection) {
        __tsan_acquire(receiver);
    }
    return wasInvoked;
}

void start(QThreadPool* pool, std::function<void()> job, int priority)
{
    pool->start(new PooledJob(pool, std::move(job)), priority);
}

bool waitForDone(QThreadPool* pool, int timeoutMs)
{
    const bool isDone = qtWaitForDone(pool, timeoutMs);
    __tsan_acquire(pool);
    return isDone;
}

} // namespace debrief::test
