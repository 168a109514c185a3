#pragma once

#include "ui/session/Session.h"

#include <QMainWindow>

namespace debrief::ui {

class Workspace;

/// Holds one workspace at a time, the athlete's own or the demo's, and takes files dropped anywhere.
class MainWindow : public QMainWindow {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)

public:
    struct Options {
        QString databasePath;
        bool startsInDemo = false; ///< The database is then not touched until the athlete leaves the demo.
        Clock clock = systemClock();
        Language language = Language::System;       ///< The one in use.
        Appearance appearance = Appearance::System; ///< Until the settings are read.
        /// Called once the settings name another language, in which the window is to be opened anew.
        std::function<void(Language)> reopen = [](Language) {};
    };

    explicit MainWindow(Options options);

    /// Into the athlete's own database, leaving the demo first.
    void importPaths(const QStringList& paths);
    [[nodiscard]] Session& session() const;

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void openWorkspace(bool isDemo);
    void fillDemo();
    void followAppearance();
    void followLanguage();

    Options m_options;
    Workspace* m_workspace = nullptr;
    QWidget* m_dropOverlay;
};

} // namespace debrief::ui
