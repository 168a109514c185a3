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
    // QTabWidget knows these keys only while the focus is inside it. QKeySequence::PreviousChild never matches on X11.
    for (const auto& [keys, step] : {std::pair("Ctrl+Tab", 1), std::pair("Ctrl+Shift+Tab", -1)}) {
        connect(new QShortcut(QKeySequence(keys), this), &QShortcut::activated, this,
                [this, by = step] { setCurrentIndex((currentIndex() + by + count()) % count()); });
    }
}

void LazyTabs::add(const char* objectName, const char* title, std::function<QWidget*()> make)
{
    addTab(named(new LazyTab(std::move(make)), objectName), QCoreApplication::translate("Tabs", title));
}

} // namespace debrief::ui
