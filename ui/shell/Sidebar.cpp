#include "ui/shell/Sidebar.h"

#include "ui/shell/Pages.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

namespace debrief::ui {

Sidebar::Sidebar()
{
    constexpr int widthPx = 156;
    named(this, "sidebar", tr("Pages"));
    setFixedWidth(widthPx);

    QBoxLayout* brand = row({new IconView("debrief", Ink::Accent, space::xl + space::xs),
                             makeLabel("Debrief", Type::Heading, Ink::OnSidebar), spring()});
    QBoxLayout* layout = column({padded(brand, {space::s, space::xs, 0, space::l})}, space::xs);
    for (int index = 0; const PageEntry& page : pageEntries) {
        QPushButton* button = makeButton(QString(page.name) + "Button", {});
        button->setIcon(iconOf(page.iconName, Ink::SidebarMuted));
        button->setIconSize({18, 18});
        button->setFont(fontOf(Type::Strong));
        button->setCheckable(true);
        button->hide();
        m_buttons.addButton(button, index++);
        setTitle(page.name, QCoreApplication::translate("Pages", page.title));
        layout->addWidget(button);
    }
    layout->addStretch();
    setLayout(padded(layout, space::s));
    connect(&m_buttons, &QButtonGroup::idToggled, this, [this](int index, bool isChecked) {
        if (isChecked) {
            emit chosen(index);
        }
    });
}

void Sidebar::offerPages(bool hasWorkouts, bool hasModel)
{
    int number = 0;
    for (int index = 0; const PageEntry& page : pageEntries) {
        QAbstractButton* button = m_buttons.button(index++);
        const bool isOffered = page.shown != (hasWorkouts ? PageShown::WhileEmpty : PageShown::WithWorkouts) &&
                               (hasModel || page.shown != PageShown::WithModel);
        button->setVisible(isOffered);
        button->setShortcut(isOffered ? QKeySequence(QString("Ctrl+%1").arg(++number)) : QKeySequence());
        button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
    }
    for (int index = 0; !offers(m_buttons.checkedId()); ++index) {
        choose(index);
    }
}

bool Sidebar::offers(int index) const
{
    return m_buttons.button(index) != nullptr && !m_buttons.button(index)->isHidden();
}

int Sidebar::indexOf(const QString& pageName)
{
    const auto isNamed = [&pageName](const PageEntry& page) { return pageName == page.name; };
    return static_cast<int>(std::ranges::find_if(pageEntries, isNamed) - pageEntries.begin());
}

void Sidebar::setTitle(const QString& pageName, const QString& title)
{
    QAbstractButton* button = m_buttons.button(indexOf(pageName));
    // A new text clears the shortcut.
    const QKeySequence keys = button->shortcut();
    // A style sheet cannot set the gap between a button's icon and its text.
    button->setText("  " + title);
    button->setAccessibleName(title);
    button->setShortcut(keys);
}

QString Sidebar::chosenTitle() const
{
    return m_buttons.checkedButton()->accessibleName();
}

void Sidebar::choose(int index)
{
    if (offers(index)) {
        m_buttons.button(index)->setChecked(true);
    }
}

} // namespace debrief::ui
