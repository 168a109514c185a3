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
    add("predictionsTab", QT_TRANSLATE_NOOP("Tabs", "Predictions"), makePredictionsTab);
    add("raceDayTab", QT_TRANSLATE_NOOP("Tabs", "Race day"), makeRaceDayTab);
    return widgetOf(padded(column({tabs}), {space::l, 0, space::l, 0}));
}

} // namespace debrief::ui
