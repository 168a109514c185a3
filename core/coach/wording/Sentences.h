#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace debrief {

/// Joins whole sentences, leaving out those that are empty.
[[nodiscard]] inline QString paragraph(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(QCoreApplication::translate("Sentences", " ", "between two sentences"));
}

} // namespace debrief
