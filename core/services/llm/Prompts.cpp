#include "services/llm/Prompts.h"

#include "services/Startup.h"

#include <QFile>

namespace debrief {

QString promptNamed(const char* name)
{
    QFile file(QStringLiteral(":/prompts/%1.txt").arg(QLatin1String(name)));
    file.open(QIODevice::ReadOnly | QIODevice::Text);
    return QString::fromUtf8(file.readAll());
}

QString languageForModel(const Preferences& preferences)
{
    return meansJapanese(preferences.language) ? QStringLiteral("Japanese") : QStringLiteral("English");
}

} // namespace debrief
