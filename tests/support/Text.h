#pragma once

#include <QString>

#include <string>

namespace debrief::test {

/// Without the characters that only keep a figure and its unit on one line.
[[nodiscard]] inline std::string asRead(QString text)
{
    return text.replace(QChar::Nbsp, ' ').remove(u'\u2060').toStdString();
}

} // namespace debrief::test
