#include "ui/plan/PlanTabs.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/LazyTabs.h"

namespace debrief::ui {

QWidget* makePlanPage(Session& session)
{
    auto* tabs = new LazyTabs("planTabs");
    const auto add = [&](const char* name, const char* title, QWidget* (*make)(Session&)) {
        tabs->add(name, title, [&session, make] {
            return widgetOf(padded(column({make(session)}), {0, space::m, 0, space::m}));
        });
    };
    add("weeksTab", QT_TRANSLATE_NOOP("Tabs", "Your plan"), makeWeeksTab);
    add("racesTab", QT_TRANSLATE_NOOP("Tabs", "Races"), makeRacesTab);
    add("predictionsTab", QT_TRANSLATE_NOOP("Tabs", "Predictions"), makePredictionsTab);
    add("raceDayTab", QT_TRANSLATE_NOOP("Tabs", "Race day"), makeRaceDayTab);
    tabs->add("yourWeekTab", QT_TRANSLATE_NOOP("Tabs", "Your week"), [&session] { return makeYourWeekTab(session); });
    // Who is sent here from another page is meant to see the plan itself.
    QObject::connect(&session, &Session::pageRequested, tabs, [tabs](const QString& page) {
        if (page == "plan") {
            tabs->setCurrentIndex(0);
        }
    });
    QObject::connect(&session, &Session::splitsRequested, tabs,
                     [tabs] { tabs->setCurrentWidget(tabs->findChild<QWidget*>("raceDayTab")); });
    return widgetOf(padded(column({tabs}), {space::l, 0, space::l, 0}));
}

} // namespace debrief::ui
