#pragma once

#include "ui/session/Session.h"
#include "ui/widgets/Chooser.h"

#include <QCoreApplication>

namespace debrief::ui {

/// Each asks for a place, does the work on a worker, and tells the outcome in the status bar.
class BackupActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(BackupActions)

public:
    BackupActions(Session& session, QWidget* parent);

    void askToBackUp();
    /// Works even where the database is too damaged to open.
    void askToRestore();
    void askToExport();

private:
    void ask(const QString& title, Place place, void (BackupActions::*then)(const QString&));
    [[nodiscard]] QString datedName() const;
    void backUpTo(const QString& path);
    void restoreFrom(const QString& path);
    void exportInto(const QString& parentFolder);
    void tell(const Result<QString>& outcome);

    Session& m_session;
    QWidget* m_parent;
    Request m_restoring;
};

} // namespace debrief::ui
