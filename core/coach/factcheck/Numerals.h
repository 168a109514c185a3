#pragma once

#include <QString>

namespace debrief::check {

/// "forty-five minutes" becomes "45 minutes". The text is in lower case. A "one" that counts nothing is left.
[[nodiscard]] QString withWordsAsDigits(QString text);

/// "四十五分" becomes "45分". Words that only look like numbers, such as 十分 (enough) and 一定, are left.
[[nodiscard]] QString withKanjiAsDigits(const QString& text);

} // namespace debrief::check
