#pragma once

#include <QFile>

namespace debrief {

/// A file that is compiled into the program, such as ":/theme/style.qss". Empty where there is none.
[[nodiscard]] inline QByteArray resourceBytes(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace debrief
