#include "remote/Keyring.h"

#include <QCoreApplication>
#include <QThread>

#include <qt6keychain/keychain.h>

#include <future>

namespace debrief {
namespace {

/// Long enough to type the password that unlocks the keyring.
constexpr std::chrono::seconds keyringPatience(60);

struct KeyringAnswer {
    QKeychain::Error error = QKeychain::NoBackendAvailable;
    QString value;
};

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

template <typename Job>
KeyringAnswer runKeyringJob(const QString& entry, const QString& value = {})
{
    if (!qEnvironmentVariableIsEmpty("DEBRIEF_NO_KEYRING")) {
        return {};
    }
    const auto promise = std::make_shared<std::promise<KeyringAnswer>>();
    std::future<KeyringAnswer> answer = promise->get_future();
    KeyringThread::instance().post([promise, entry, value] {
        auto* job = new Job(QStringLiteral("Debrief")); // Deletes itself when finished.
        job->setKey(entry);
        if constexpr (std::is_same_v<Job, QKeychain::WritePasswordJob>) {
            job->setTextData(value);
        }
        QObject::connect(job, &Job::finished, job, [promise, job] {
            KeyringAnswer result{job->error()};
            if constexpr (std::is_same_v<Job, QKeychain::ReadPasswordJob>) {
                result.value = job->textData();
            }
            promise->set_value(result);
        });
        job->start();
    });
    return answer.wait_for(keyringPatience) == std::future_status::ready ? answer.get()
                                                                         : KeyringAnswer{QKeychain::AccessDenied};
}

Error lockedKeyring()
{
    return {ErrorCode::Io,
            QCoreApplication::translate("Secrets", "The system keyring cannot be opened. Unlock it and try again.")};
}

class SystemKeyring : public Keyring {
public:
    Result<std::optional<QString>> read(const QString& entry) override
    {
        const KeyringAnswer answer = runKeyringJob<QKeychain::ReadPasswordJob>(entry);
        if (answer.error == QKeychain::NoError) {
            return answer.value;
        }
        if (answer.error == QKeychain::EntryNotFound) {
            return std::nullopt;
        }
        return fail(lockedKeyring());
    }

    bool write(const QString& entry, const QString& value) override
    {
        return runKeyringJob<QKeychain::WritePasswordJob>(entry, value).error == QKeychain::NoError;
    }

    Result<> remove(const QString& entry) override
    {
        const QKeychain::Error error = runKeyringJob<QKeychain::DeletePasswordJob>(entry).error;
        // Where the keyring itself is gone, there is nothing to delete.
        const bool isKept = error == QKeychain::AccessDenied || error == QKeychain::AccessDeniedByUser ||
                            error == QKeychain::CouldNotDeleteEntry;
        return isKept ? fail(lockedKeyring()) : Result<>();
    }
};

} // namespace

Keyring& systemKeyring()
{
    static SystemKeyring keyring;
    return keyring;
}

} // namespace debrief
