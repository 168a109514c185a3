#pragma once

#include "ui/session/Session.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace debrief::ui {

class EmptyState;
class Sidebar;

/// The sidebar, toolbar, pages and status bar of one session. Nothing in it outlives that session, so nothing that
/// was typed in the demo can reach the athlete's own database.
class Workspace : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Workspace)

public:
    Workspace(const std::optional<QString>& databasePath, const Clock& clock);
    ~Workspace() override;

    [[nodiscard]] Session& session() { return m_session; }

protected:
    bool focusNextPrevChild(bool isForward) override;

private:
    [[nodiscard]] QLayout* makeToolbar();
    [[nodiscard]] QWidget* makeDemoBanner();
    void offerPages();
    void showPage(int index);
    void showPageNamed(const QString& name);
    void showRebuild();
    void warnIfReadOnly();
    void showLoadFailure(const Error& error);

    Session m_session;
    Sidebar* m_sidebar;
    QLabel* m_title;
    QStackedWidget* m_stack;
    EmptyState* m_standIn;    ///< In the place of the pages until the database is open.
    EmptyState* m_rebuilding; ///< Likewise, while its figures are rebuilt.
    std::map<int, QWidget*> m_pages;
    Request m_writeCheck;
};

} // namespace debrief::ui
