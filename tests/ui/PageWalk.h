#pragma once

#include "ui/WindowFixture.h"

namespace debrief::test {

class PageWalk : public Window {
protected:
    /// In the smallest window, expects every page and tab to be whole, named and within reach of the keyboard.
    void walkPages();
    /// The same of one window or dialog, as it stands.
    static void inspect(QWidget& window);
};

} // namespace debrief::test
