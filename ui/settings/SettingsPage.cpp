#include "ui/settings/Sections.h"
#include "ui/widgets/LazyTabs.h"

namespace debrief::ui {

QWidget* makeSettingsTab(Session& session, const SettingsTabEntry& entry)
{
    constexpr int widestPx = 1100;
    QBoxLayout* sections = column({}, space::xl);
    for (const auto make : entry.sections) {
        if (make != nullptr) {
            sections->addWidget(make(session));
        }
    }
    sections->addStretch(1);
    QWidget* content = widgetOf(sections);
    content->setMaximumWidth(widestPx);
    QBoxLayout* page = row({{content, 1}}, 0);
    page->addStretch();
    return scrolling(padded(page, {0, space::l, 0, space::l}));
}

QWidget* makeSettingsPage(Session& session)
{
    auto* tabs = new LazyTabs("settingsTabs");
    for (const SettingsTabEntry& entry : settingsTabs) {
        tabs->add(entry.name, entry.title, [&session, &entry] { return makeSettingsTab(session, entry); });
    }
    // Sync sends the athlete here to connect a service.
    QObject::connect(&session, &Session::pageRequested, tabs, [tabs](const QString& page) {
        if (page == "settings") {
            tabs->setCurrentIndex(0);
        }
    });
    return widgetOf(padded(column({tabs}), {space::l, 0, space::l, 0}));
}

} // namespace debrief::ui
