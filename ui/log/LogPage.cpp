#include "ui/log/LogTabs.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/LazyTabs.h"

namespace debrief::ui {

QWidget* makeLogPage(Session& session)
{
    auto* tabs = new LazyTabs("logTabs");
    const auto add = [&](const char* name, const char* title, QWidget* (*make)(Session&)) {
        tabs->add(name, title, [&session, make] {
            return widgetOf(padded(column({make(session)}), {0, space::m, 0, space::m}));
        });
    };
    add("calendarTab", QT_TRANSLATE_NOOP("Tabs", "Calendar"), makeCalendarTab);
    add("totalsTab", QT_TRANSLATE_NOOP("Tabs", "Totals"), makeTotalsTab);
    add("recordsTab", QT_TRANSLATE_NOOP("Tabs", "Records"), makeRecordsTab);
    add("curveTab", QT_TRANSLATE_NOOP("Tabs", "Pace and power"), makeCurveTab);
    add("shoesTab", QT_TRANSLATE_NOOP("Tabs", "Shoes"), makeShoesTab);
    add("injuriesTab", QT_TRANSLATE_NOOP("Tabs", "Injuries"), makeInjuriesTab);
    return widgetOf(padded(column({tabs}), {space::l, 0, space::l, 0}));
}

} // namespace debrief::ui
