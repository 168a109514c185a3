#pragma once

#include "domain/EnumKeys.h"

#include <QCoreApplication>
#include <QStringList>

namespace debrief {

/// The words for an enumerator, from one text for each in their order.
template <typename Enum, typename... Text>
[[nodiscard]] QString wordsFor(Enum value, const Text&... texts)
{
    static_assert(sizeof...(texts) == allOf<Enum>().size());
    return std::array{texts...}.at(static_cast<std::size_t>(value));
}

/// Joins whole sentences, leaving out those that are empty.
[[nodiscard]] inline QString paragraph(QStringList sentences)
{
    sentences.removeAll(QString());
    // Not every language has a space between sentences, and a translation cannot be empty.
    return sentences.join(QCoreApplication::translate("Sentences", "%1 %2", "two sentences").arg(QString(), QString()));
}

} // namespace debrief
