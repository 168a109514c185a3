#pragma once

#include <QTabWidget>

#include <functional>

namespace debrief::ui {

/// Tabs whose contents are made when they are first seen, so that a page opens in the time that one of them takes.
class LazyTabs : public QTabWidget {
public:
    explicit LazyTabs(const QString& objectName);

    /// `title` is translated here, in the context "Tabs".
    void add(const char* objectName, const char* title, std::function<QWidget*()> make);
};

} // namespace debrief::ui
