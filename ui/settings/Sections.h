#pragma once

#include "ui/settings/SettingsSection.h"

namespace debrief::ui {

SettingsSection* makeConnectionsSection(Session& session);
SettingsSection* makeDisplaySection(Session& session);
SettingsSection* makeThresholdsSection(Session& session);
SettingsSection* makeWeekSection(Session& session);
SettingsSection* makeRaceSection(Session& session);
SettingsSection* makeCeilingsSection(Session& session);
SettingsSection* makeLoadSection(Session& session);
SettingsSection* makeSleepSection(Session& session);
SettingsSection* makeArrivalsSection(Session& session);
SettingsSection* makeModelSection(Session& session);
SettingsSection* makeSharingSection(Session& session);
SettingsSection* makeDeletedSection(Session& session);
SettingsSection* makeBackupSection(Session& session);

/// From top to bottom.
// clang-format off
inline constexpr std::array settingsSections{
    makeConnectionsSection,
    makeDisplaySection,
    makeThresholdsSection,
    makeWeekSection,
    makeRaceSection,
    makeCeilingsSection,
    makeLoadSection,
    makeSleepSection,
    makeArrivalsSection,
    makeModelSection,
    makeSharingSection,
    makeBackupSection,
    makeDeletedSection,
};
// clang-format on

} // namespace debrief::ui
