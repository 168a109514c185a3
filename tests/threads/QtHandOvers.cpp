// The system's Qt is built without the thread sanitizer, which therefore cannot see the locks with which Qt passes work
// to another thread. The linker sends our calls of those functions through here, where each hand-over is declared.
// Two accesses by our code that no hand-over orders are still reported.

#include <QThread>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>
#include <sched.h>

#define INVOKE_METHOD                                                                                                  \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
#define POOL_START "_ZN11QThreadPool5startESt8functionIFvvEEi"
#define POOL_WAIT "_ZN11QThreadPool11waitForDoneEi"
#define THREAD_START "_ZN7QThread5startENS_8PriorityE"
#define THREAD_WAIT "_ZN7QThread4waitE14QDeadlineTimer"

/// Or what Qt copies and frees under its own locks would be reported, as the C library's functions are watched.
extern "C" const char* __tsan_default_options() // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)
{
    return "ignore_interceptors_accesses=1:halt_on_error=1";
}

namespace debrief::test {

using Slot = QtPrivate::QSlotObjectBase;

bool qtInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) asm("__real_" INVOKE_METHOD);
bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) asm("__wrap_" INVOKE_METHOD);
void start(QThreadPool* pool, std::function<void()> job, int priority) asm("__wrap_" POOL_START);
bool qtWaitForDone(QThreadPool* pool, int timeoutMs) asm("__real_" POOL_WAIT);
bool waitForDone(QThreadPool* pool, int timeoutMs) asm("__wrap_" POOL_WAIT);
void qtStartThread(QThread* thread, QThread::Priority priority) asm("__real_" THREAD_START);
void startThread(QThread* thread, QThread::Priority priority) asm("__wrap_" THREAD_START);
bool qtWaitForThread(QThread* thread, QDeadlineTimer deadline) asm("__real_" THREAD_WAIT);
bool waitForThread(QThread* thread, QDeadlineTimer deadline) asm("__wrap_" THREAD_WAIT);
using ChildMain = int (*)(void*);
int sanitizerClone(ChildMain run, void* stack, int flags, void* argument, int* parentId, void* threadStorage,
                   int* childId) asm("__interceptor_clone");
int cloneApart(ChildMain run, void* stack, int flags, void* argument, int* parentId, void* threadStorage,
               int* childId) asm("clone");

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

void startThread(QThread* thread, QThread::Priority priority)
{
    // Without a receiver, the slot runs on the thread that ends.
    QObject::connect(thread, &QThread::finished, [thread] { __tsan_release(thread); });
    qtStartThread(thread, priority);
}

bool waitForThread(QThread* thread, QDeadlineTimer deadline)
{
    const bool hasEnded = qtWaitForThread(thread, deadline);
    if (hasEnded) {
        __tsan_acquire(thread);
    }
    return hasEnded;
}

/// QProcess shares its memory with a child until that runs its program. The sanitizer takes every clone for a fork, so
/// the child would reset the parent's bookkeeping.
[[gnu::visibility("default")]] int cloneApart(ChildMain run, void* stack, int flags, void* argument, int* parentId,
                                              void* threadStorage, int* childId)
{
    return sanitizerClone(run, stack, flags & ~CLONE_VM, argument, parentId, threadStorage, childId);
}

} // namespace debrief::test
