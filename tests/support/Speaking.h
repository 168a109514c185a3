#pragma once

#include "services/Startup.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace debrief::test {

/// Debrief speaks a language for as long as this lives.
class Speaking {
public:
    explicit Speaking(Language language) { useLanguage(language); }

    ~Speaking()
    {
        qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
        QLocale::setDefault(m_before);
    }

private:
    Q_DISABLE_COPY_MOVE(Speaking)

    QLocale m_before;
};

} // namespace debrief::test
