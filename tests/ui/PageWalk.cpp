#include "ui/PageWalk.h"

#include "ui/shell/Pages.h"
#include "ui/widgets/Labels.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QLineEdit>
#include <QTabWidget>
#include <QTest>

#include <set>

namespace debrief::test {
namespace {

std::string callOf(const QWidget& widget)
{
    return QStringList{widget.metaObject()->className(), widget.objectName(), widget.property("text").toString()}
        .join(' ')
        .toStdString();
}

/// Not the parts that Qt puts inside one, such as a date's own field.
bool isControl(const QWidget& widget)
{
    const auto isOfControlClass = [](const QWidget& one) {
        return std::ranges::any_of(std::array{"QAbstractButton", "QLineEdit", "QComboBox", "QDateEdit", "QTabBar",
                                              "QPlainTextEdit", "QAbstractItemView", "debrief::ui::Chart",
                                              "debrief::ui::RouteMap"},
                                   [&one](const char* name) { return one.inherits(name); });
    };
    return isOfControlClass(widget) && !isOfControlClass(*widget.parentWidget());
}

void expectWhole(const QWidget& widget)
{
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (label != nullptr && label->wordWrap()) {
        EXPECT_GE(widget.height(), widget.heightForWidth(widget.width())) << callOf(widget);
    } else if (label != nullptr || isControl(widget)) {
        EXPECT_GE(widget.width(), widget.minimumSizeHint().width()) << callOf(widget);
    }
    if (const auto* field = qobject_cast<const QLineEdit*>(&widget)) {
        EXPECT_LT(field->fontMetrics().horizontalAdvance(field->placeholderText()), field->width() - ui::space::xl)
            << callOf(widget);
    }
    if (label != nullptr) {
        EXPECT_EQ(label->textFormat(), Qt::PlainText) << callOf(widget);
    }
    if (label != nullptr || isControl(widget) || widget.objectName() == "scrolled") {
        EXPECT_LT(widget.geometry().right(), widget.parentWidget()->width()) << callOf(widget) << " juts out";
    }
}

/// In the window, less what is scrolled out of sight.
QRect seenBoxOf(const QWidget& widget)
{
    QRect box = widget.rect();
    for (const QWidget* inner = &widget; !inner->isWindow(); inner = inner->parentWidget()) {
        box = box.translated(inner->pos()) & inner->parentWidget()->rect();
    }
    return box;
}

/// Tab goes right or down, or up to the top of a column farther right, and what it reaches can be seen.
void expectInReadingOrder(QWidget& window)
{
    const auto pressTab = [&window] {
        QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
        return window.focusWidget();
    };
    std::set<const QWidget*> seen;
    QStringList returns;
    for (QWidget* from = window.focusWidget(); seen.insert(from).second;) {
        QWidget* to = pressTab();
        for (int part = 0; part < 2 && to == from; ++part) {
            to = pressTab();
        }
        EXPECT_FALSE(seenBoxOf(*to).isEmpty()) << callOf(*to) << " has the focus out of sight";
        const QRect before = seenBoxOf(*from);
        const QRect after = seenBoxOf(*to);
        const bool isOnward = after.left() > before.right() || after.top() >= before.bottom() || from->isAncestorOf(to);
        if (!isOnward && !before.isEmpty()) {
            returns << QString::fromStdString(callOf(*from) + " to " + callOf(*to));
        }
        from = to;
    }
    EXPECT_LE(returns.size(), 1) << "Only the last stop leads back: " << returns.join("; ").toStdString();
}

std::set<const QWidget*> tabStopsOf(QWidget& window)
{
    std::set<const QWidget*> stops;
    do {
        QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, Qt::Key_Tab);
        // A date takes a Tab for each of its parts.
        for (int part = 0; part < 2 && window.focusWidget()->inherits("QDateEdit"); ++part) {
            stops.insert(window.focusWidget());
            QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
        }
    } while (stops.insert(window.focusWidget()).second || window.focusWidget()->inherits("QDateEdit"));
    return stops;
}

void expectUsable(const QWidget& control, const std::set<const QWidget*>& stops)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&control);
    // Tab stops once in a group, and the arrows go on from there.
    const bool isInGroup = button != nullptr && button->group() != nullptr;
    EXPECT_TRUE(stops.contains(isInGroup ? button->group()->checkedButton() : &control))
        << callOf(control) << " is out of Tab's reach";
    EXPECT_TRUE(!control.accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()) ||
                control.inherits("QTabBar"))
        << callOf(control) << " has no name";
}

} // namespace

void PageWalk::inspect(QWidget& window)
{
    // A change of size climbs one widget with each turn of the event loop.
    constexpr int deepestNesting = 20;
    for (int level = 0; level < deepestNesting; ++level) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    const std::set<const QWidget*> stops = tabStopsOf(window);
    expectInReadingOrder(window);
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible()) {
            expectWhole(*widget);
            if (isControl(*widget) && widget->isEnabled()) {
                expectUsable(*widget, stops);
            }
        }
    }
}

void PageWalk::walkPages()
{
    window().resize(window().minimumSize());
    window().activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));

    for (const ui::PageEntry& page : ui::pageEntries) {
        if (!shows(QString(page.name) + "Button")) {
            continue;
        }
        click(QString(page.name) + "Button");
        const QString name = QString(page.name) + "Page";

        auto* tabs = find(name).findChild<QTabWidget*>();
        for (int tab = 0; tab < (tabs != nullptr ? tabs->count() : 1); ++tab) {
            SCOPED_TRACE(testing::Message() << page.name << ", tab " << tab);
            if (tabs != nullptr) {
                tabs->setCurrentIndex(tab);
            }
            settle();
            inspect(window());
        }
    }
}

} // namespace debrief::test
