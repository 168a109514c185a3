#pragma once

#include "domain/Json.h"

#include <QRegularExpression>

namespace debrief::test {

/// As a model's tokenizer splits text, erring high: a token for each six letters of a word, each three digits and
/// each three marks.
[[nodiscard]] inline int estimatedTokens(const Json& json)
{
    static const QRegularExpression piece("[A-Z]?[a-z]{1,6}|[A-Z]|\\d{1,3}|[^\\w\\s]{1,3}");
    int count = 0;
    for (auto matches = piece.globalMatch(QString::fromStdString(json.dump())); matches.hasNext(); matches.next()) {
        ++count;
    }
    return count;
}

} // namespace debrief::test
