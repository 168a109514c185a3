#include "remote/Keyring.h"

#include <QCoreApplication>
#include <QThread>

#include <qt6keychain/keychain.h>

namespace debrief {
namespace {

/// QtKeychain queues its jobs in one unguarded object, so they all run on this one thread.
class KeyringThread : public QThread {
public:
    KeyringThread()
    {
        m_resident.moveToThread(this);
        start();
        qAddPostRoutine([] {
            instance().quit();
            instance().wait();
        });
    }

    static KeyringThread& instance()
    {
        static KeyringThread thread;
        return thread;
    }

    void post(std::function<void()> work) { QMetaObject::invokeMethod(&m_resident, std::move(work)); }

private:
    QObject m_resident;
};

template <typename Job, typename Answer>
std::future<Answer> startKeyringJob(const QString& entry, const QString& value = {})
{
    const auto promise = std::make_shared<std::promise<Answer>>();
    std::future<Answer> answer = promise->get_future();
    if (!qEnvironmentVariableIsEmpty("DEBRIEF_NO_KEYRING")) {
        promise->set_value({});
        return answer;
    }
    KeyringThread::instance().post([promise, entry, value] {
        auto* job = new Job(QStringLiteral("Debrief")); // Deletes itself when finished.
        job->setKey(entry);
        if constexpr (std::is_same_v<Job, QKeychain::WritePasswordJob>) {
            job->setTextData(value);
        }
        QObject::connect(job, &Job::finished, job, [promise, job] {
            if constexpr (std::is_same_v<Job, QKeychain::ReadPasswordJob>) {
                promise->set_value(job->textData());
            } else {
                promise->set_value(job->error() == QKeychain::NoError);
            }
        });
        job->start();
    });
    return answer;
}

class SystemKeyring : public Keyring {
public:
    std::future<QString> read(const QString& entry) override
    {
        return startKeyringJob<QKeychain::ReadPasswordJob, QString>(entry);
    }

    std::future<bool> write(const QString& entry, const QString& value) override
    {
        return startKeyringJob<QKeychain::WritePasswordJob, bool>(entry, value);
    }

    std::future<bool> remove(const QString& entry) override
    {
        return startKeyringJob<QKeychain::DeletePasswordJob, bool>(entry);
    }
};

} // namespace

Keyring& systemKeyring()
{
    static SystemKeyring keyring;
    return keyring;
}

} // namespace debrief
