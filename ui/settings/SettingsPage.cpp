#include "ui/settings/Sections.h"

namespace debrief::ui {

QWidget* makeSettingsPage(Session& session)
{
    constexpr int widestPx = 1100;
    QBoxLayout* sections = column({}, space::xl);
    for (const auto make : settingsSections) {
        sections->addWidget(make(session));
    }
    sections->addStretch(1);
    QWidget* content = widgetOf(sections);
    content->setMaximumWidth(widestPx);
    QBoxLayout* page = row({{content, 1}}, 0);
    page->addStretch();
    return scrolling(padded(page, {space::l, space::xs, space::l, space::xl}));
}

} // namespace debrief::ui
