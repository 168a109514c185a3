#pragma once

#include "services/import/AutoImport.h"
#include "ui/session/Session.h"

#include <QTimer>

#include <deque>

class QWidget;

namespace debrief::ui {

/// Runs imports and reports on them. Those that overlap in time get one report, so that no failure is missed.
class Importer : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    Importer(Session& session, QWidget* parent);

    void start(const QStringList& paths);
    /// Says nothing unless something came in or went wrong.
    void startUnattended(const std::vector<FileStamp>& files, bool isRetry,
                         std::function<void(const Result<ImportReport>&)> done);

    // Each asks the athlete, and then emits Session::importRequested.
    static void chooseFiles(Session& session, QWidget* parent);
    static void chooseFolder(Session& session, QWidget* parent);

private:
    [[nodiscard]] ImportOptions firstOptions() const;
    void run(const QStringList& paths, const ImportOptions& options);
    void finish(const Result<ImportReport>& result, const ImportOptions& options);
    void askNext();
    void announce(const ImportReport& report);

    Session& m_session;
    QWidget* m_dialogParent;
    ImportReport m_report;
    std::optional<Error> m_failure; ///< Of a whole import, which outranks the counts of the others.
    QTimer m_glimpse;               ///< Shows what has come in so far.
    int m_running = 0;
    bool m_isAttended = false;
    std::deque<std::pair<ImportQuestion, ImportOptions>> m_questions; ///< The first is on screen.
};

} // namespace debrief::ui
