#include "ui/shell/WindowMemory.h"

#include <QSettings>

namespace debrief::ui {

WindowMemory WindowMemory::recall()
{
    const QSettings saved("debrief", "window");
    return {fromKey<Language>(saved.value("language").toString()).value_or(Language::System),
            fromKey<Appearance>(saved.value("appearance").toString()).value_or(Appearance::System),
            saved.value("geometry").toByteArray()};
}

void WindowMemory::learnFrom(const MainWindow& window)
{
    geometry = window.saveGeometry();
    if (const Session& session = window.session(); session.isLoaded() && !session.isDemo()) {
        language = session.logbook().profile.preferences.language;
        appearance = session.logbook().profile.preferences.appearance;
    }
    QSettings saved("debrief", "window");
    saved.setValue("language", QString(keyOf(language)));
    saved.setValue("appearance", QString(keyOf(appearance)));
    saved.setValue("geometry", geometry);
}

} // namespace debrief::ui
