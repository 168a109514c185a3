#include "ui/why/Tabs.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/LazyTabs.h"

namespace debrief::ui {

QWidget* makeWhyPage(Session& session)
{
    auto* tabs = new LazyTabs("whyTabs");
    for (const WhyTabEntry& entry : whyTabs) {
        tabs->add(entry.name, entry.title, [&session, &entry] { return entry.make(session); });
    }
    QObject::connect(&session, &Session::explanationRequested, tabs, [tabs] { tabs->setCurrentIndex(0); });
    return widgetOf(padded(column({tabs}), {space::l, 0, space::l, 0}));
}

} // namespace debrief::ui
