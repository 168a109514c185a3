// The sections that hold nothing but their group's rows.

#include "ui/settings/Sections.h"

namespace debrief::ui {
namespace {

SettingsSection* plainSection(Session& session, SettingGroup group, const QString& objectName, const char* title,
                              const char* purpose)
{
    auto* section = new SettingsSection(session, objectName, Label(title).text(), Label(purpose).text());
    section->addSettings(group);
    return section;
}

} // namespace

SettingsSection* makeDisplaySection(Session& session)
{
    SettingsSection* section =
        plainSection(session, SettingGroup::Display, "display", QT_TRANSLATE_NOOP("Names", "Display"),
                     QT_TRANSLATE_NOOP("Names", "Like every setting, these are saved at once."));
    section->findChild<QWidget*>("language")->setEnabled(!session.isDemo());
    return section;
}

SettingsSection* makeLoadSection(Session& session)
{
    return plainSection(
        session, SettingGroup::Load, "load", QT_TRANSLATE_NOOP("Names", "Load"),
        QT_TRANSLATE_NOOP("Names", "How workouts turn into fitness and fatigue. Both apply to your whole history."));
}

SettingsSection* makeSleepSection(Session& session)
{
    return plainSection(session, SettingGroup::Sleep, "sleep", QT_TRANSLATE_NOOP("Names", "Sleep"),
                        QT_TRANSLATE_NOOP("Names", "How your nights are read, if a ring or watch records them."));
}

} // namespace debrief::ui
