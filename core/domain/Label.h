#pragma once

#include <QCoreApplication>

namespace debrief {

/// Words in a table, marked with QT_TRANSLATE_NOOP("Names", ...) and translated when they are shown.
struct Label {
    constexpr Label(const char* english = nullptr, const char* sense = nullptr)
        : source(english)
        , disambiguation(sense)
    {
    }

    [[nodiscard]] QString text() const { return QCoreApplication::translate("Names", source, disambiguation); }

    const char* source;
    const char* disambiguation;
};

} // namespace debrief
