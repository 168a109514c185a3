#pragma once

#include "ui/session/Session.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace debrief::ui {

class IconView;

/// The last notice on the left; the running task, with Cancel, or a rebuild on the right.
class StatusBar : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(StatusBar)

public:
    explicit StatusBar(Session& session);

private:
    void showNotice(std::optional<Notice> notice);
    void showProgress(const Progress& progress);
    void showRebuild(const Progress& progress);
    void endRebuild();

    Session& m_session;
    std::optional<Notice> m_notice;
    IconView* m_icon;
    QLabel* m_text;
    QPushButton* m_action;
    QPushButton* m_dismiss;
    QLabel* m_progressText;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QWidget* m_work; ///< Holds those three.
};

} // namespace debrief::ui
