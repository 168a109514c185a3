#pragma once

#include "ui/session/Session.h"

class QAction;
class QWidget;

namespace debrief::ui {

enum class PageShown { WhileEmpty, WithWorkouts, WithModel, Always };

/// A page is made when it is first opened.
struct PageEntry {
    const char* name; ///< For Session::pageRequested and for object names.
    const char* title;
    const char* iconName;
    PageShown shown;
    QWidget* (*make)(Session&);
};

QWidget* makeWelcomePage(Session& session);
QWidget* makeCoachPage(Session& session);
QWidget* makePlanPage(Session& session);
QWidget* makeLogPage(Session& session);
QWidget* makeFitnessPage(Session& session);
QWidget* makeOuraPage(Session& session);
QWidget* makeWhyPage(Session& session);
QWidget* makeAskPage(Session& session);
QWidget* makeSettingsPage(Session& session);

/// In the order of the sidebar. The window opens on the first that is shown.
inline constexpr auto pageEntries = std::to_array<PageEntry>({
    {"welcome", QT_TRANSLATE_NOOP("Pages", "Welcome"), "home", PageShown::WhileEmpty, makeWelcomePage},
    {"coach", QT_TRANSLATE_NOOP("Pages", "Coach"), "coach", PageShown::WithWorkouts, makeCoachPage},
    {"plan", QT_TRANSLATE_NOOP("Pages", "Plan"), "flag", PageShown::WithWorkouts, makePlanPage},
    {"log", QT_TRANSLATE_NOOP("Pages", "Log"), "calendar", PageShown::WithWorkouts, makeLogPage},
    {"fitness", QT_TRANSLATE_NOOP("Pages", "Fitness"), "trend", PageShown::WithWorkouts, makeFitnessPage},
    {"oura", QT_TRANSLATE_NOOP("Pages", "Sleep"), "rest", PageShown::Always, makeOuraPage},
    {"why", QT_TRANSLATE_NOOP("Pages", "Why"), "why", PageShown::WithWorkouts, makeWhyPage},
    {"ask", QT_TRANSLATE_NOOP("Pages", "Ask"), "sparkle", PageShown::WithModel, makeAskPage},
    {"settings", QT_TRANSLATE_NOOP("Pages", "Settings"), "settings", PageShown::Always, makeSettingsPage},
});

QAction* makeAddWorkoutAction(Session& session, QWidget* parent);
QAction* makeSyncAction(Session& session, QWidget* parent);
QAction* makeImportFilesAction(Session& session, QWidget* parent);
QAction* makeImportFolderAction(Session& session, QWidget* parent);

/// In the order of the toolbar.
inline constexpr std::array toolbarActions{
    makeAddWorkoutAction,
    makeSyncAction,
    makeImportFilesAction,
    makeImportFolderAction,
};

} // namespace debrief::ui
