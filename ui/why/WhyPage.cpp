#include "ui/why/Tabs.h"
#include "ui/widgets/Layouts.h"

#include <QTabWidget>

namespace debrief::ui {

QWidget* makeWhyPage(Session& session)
{
    auto* tabs = named(new QTabWidget, "whyTabs");
    for (const auto make : whyTabs) {
        QWidget* tab = make(session);
        tabs->addTab(tab, tab->windowTitle());
    }
    QObject::connect(&session, &Session::explanationRequested, tabs, [tabs] { tabs->setCurrentIndex(0); });
    return widgetOf(padded(column({tabs}), {space::l, 0, space::l, 0}));
}

} // namespace debrief::ui
