#include "platform/Platform.h"

#include <QScopeGuard>

#include <gtest/gtest.h>

#include <clocale>

namespace debrief::test {

TEST(Platform, JapaneseTakesTwoColumnsOfATerminal)
{
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const auto restore = qScopeGuard([utf8, before = uselocale(utf8)] {
        uselocale(before);
        freelocale(utf8);
    });
    EXPECT_EQ(terminalColumns(QStringLiteral("−3 °C")), 5);
    EXPECT_EQ(terminalColumns(QStringLiteral("ペース 5秒")), 10);
}

} // namespace debrief::test
