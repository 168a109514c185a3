#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace debrief::ui {

/// Keeps one window for each database: a later launch hands its files to the first.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    explicit SingleInstance(const QString& databasePath);

    /// Returns false if this launch is to open a window: it is the first, or the first cannot be reached.
    [[nodiscard]] bool handOver(const QStringList& paths) const;

signals:
    /// There may be no paths: the athlete only wants the window.
    void launchedAgain(const QStringList& paths);

protected:
    /// macOS launches nothing for a file that is opened with Debrief, and tells the running application.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void accept();

    QString m_socketPath;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace debrief::ui
