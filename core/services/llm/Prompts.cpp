#include "services/llm/Prompts.h"

#include "domain/Resource.h"
#include "services/Startup.h"

namespace debrief {

QString promptNamed(const char* name)
{
    return QString::fromUtf8(resourceBytes(QStringLiteral(":/prompts/%1.txt").arg(QLatin1String(name))));
}

QString languageForModel(const Preferences& preferences)
{
    return meansJapanese(preferences.language) ? QStringLiteral("Japanese") : QStringLiteral("English");
}

} // namespace debrief
