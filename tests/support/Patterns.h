#pragma once

#include <QRegularExpression>

#include <gmock/gmock.h>

// GoogleTest's own regular expressions know no brackets or alternatives on Windows.
namespace debrief::test {

MATCHER_P(ContainsPattern, pattern, "")
{
    const QRegularExpression expression(QString::fromUtf8(pattern), QRegularExpression::DotMatchesEverythingOption);
    EXPECT_TRUE(expression.isValid()) << pattern;
    return QString::fromStdString(arg).contains(expression);
}

MATCHER_P(MatchesPattern, pattern, "")
{
    const std::string whole = QRegularExpression::anchoredPattern(QString::fromUtf8(pattern)).toStdString();
    return testing::Value(arg, ContainsPattern(whole.c_str()));
}

} // namespace debrief::test
