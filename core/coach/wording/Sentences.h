#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace debrief {

/// Joins whole sentences, leaving out those that are empty.
[[nodiscard]] inline QString paragraph(QStringList sentences)
{
    sentences.removeAll(QString());
    // Not every language has a space between sentences, and a translation cannot be empty.
    return sentences.join(QCoreApplication::translate("Sentences", "%1 %2", "two sentences").arg(QString(), QString()));
}

} // namespace debrief
