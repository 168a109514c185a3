#include "ui/widgets/LazyTabs.h"

#include "ui/widgets/Layouts.h"

#include <QCoreApplication>
#include <QShortcut>

namespace debrief::ui {

namespace {

class LazyTab : public QWidget {
public:
    explicit LazyTab(std::function<QWidget*()> make)
        : m_make(std::move(make))
    {
        setLayout(column({}));
    }

private:
    void showEvent(QShowEvent* /*event*/) override
    {
        if (layout()->count() == 0) {
            QWidget* content = m_make();
            layout()->addWidget(content);
            content->show();
        }
    }

    std::function<QWidget*()> m_make;
};

} // namespace

LazyTabs::LazyTabs(const QString& objectName)
{
    setObjectName(objectName);
    // QTabWidget knows such keys only while the focus is inside it.
    const auto turnBy = [this](int step, const QList<QKeySequence>& keys) {
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this,
                [this, step] { setCurrentIndex((currentIndex() + step + count()) % count()); });
    };
    turnBy(1, QKeySequence::keyBindings(QKeySequence::NextChild));
    // The standard key is written with Backtab, which never matches on X11.
    turnBy(-1, QKeySequence::keyBindings(QKeySequence::PreviousChild) << QKeySequence("Ctrl+Shift+Tab"));
}

void LazyTabs::add(const char* objectName, const char* title, std::function<QWidget*()> make)
{
    addTab(named(new LazyTab(std::move(make)), objectName), QCoreApplication::translate("Tabs", title));
}

} // namespace debrief::ui
