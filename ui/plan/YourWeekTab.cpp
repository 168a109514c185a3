#include "ui/plan/PlanSections.h"
#include "ui/plan/PlanTabs.h"
#include "ui/settings/Sections.h"

namespace debrief::ui {
namespace {

SettingsSection* makePlanLimitsSection(Session& session)
{
    auto* section =
        new SettingsSection(session, "planLimits", QCoreApplication::translate("YourWeek", "Days and distance"),
                            QCoreApplication::translate(
                                "YourWeek", "What you leave open is taken from your log. The plan follows at once."));
    section->addSettings(SettingGroup::Plan);
    return section;
}

} // namespace

QWidget* makeYourWeekTab(Session& session)
{
    return makeSettingsTab(session,
                           {.sections = {makePlanLimitsSection, makeTrainingWeekSection, makeCeilingsSection}});
}

} // namespace debrief::ui
