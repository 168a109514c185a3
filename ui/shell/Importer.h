#pragma once

#include "services/Import.h"
#include "ui/session/Session.h"

class QWidget;

namespace debrief::ui {

/// Runs imports and reports on them. Those that overlap in time get one report, so that no failure is missed.
class Importer : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    Importer(Session& session, QWidget* parent);

    void start(const QStringList& paths);

    // Each asks the athlete, and then emits Session::importRequested.
    static void chooseFiles(Session& session, QWidget* parent);
    static void chooseFolder(Session& session, QWidget* parent);

private:
    void finish(const Result<ImportReport>& result);

    Session& m_session;
    QWidget* m_dialogParent;
    ImportReport m_report;
    int m_running = 0;
};

} // namespace debrief::ui
