#pragma once

#include "ui/settings/SettingsSection.h"

namespace debrief::ui {

SettingsSection* makeConnectionsSection(Session& session);
SettingsSection* makeDisplaySection(Session& session);
SettingsSection* makeThresholdsSection(Session& session);
SettingsSection* makeLoadSection(Session& session);
SettingsSection* makeSleepSection(Session& session);
SettingsSection* makeAutoImportSection(Session& session);
SettingsSection* makeMapSection(Session& session);
SettingsSection* makeWeatherSection(Session& session);
SettingsSection* makeModelSection(Session& session);
SettingsSection* makeSharingSection(Session& session);
SettingsSection* makeDeletedSection(Session& session);
SettingsSection* makeBackupSection(Session& session);

struct SettingsTabEntry {
    const char* name;
    const char* title;
    std::array<SettingsSection* (*)(Session&), 5> sections; ///< From top to bottom; null past the last.
};

[[nodiscard]] QWidget* makeSettingsTab(Session& session, const SettingsTabEntry& entry);

/// From left to right.
inline constexpr auto settingsTabs = std::to_array<SettingsTabEntry>({
    {"generalTab",
     QT_TRANSLATE_NOOP("Tabs", "General"),
     {makeConnectionsSection, makeDisplaySection, makeAutoImportSection, makeWeatherSection, makeMapSection}},
    {"bodyTab",
     QT_TRANSLATE_NOOP("Tabs", "Thresholds and sleep"),
     {makeThresholdsSection, makeLoadSection, makeSleepSection}},
    {"modelTab", QT_TRANSLATE_NOOP("Tabs", "AI"), {makeModelSection, makeSharingSection}},
    {"dataTab", QT_TRANSLATE_NOOP("Tabs", "Your data"), {makeBackupSection, makeDeletedSection}},
});

} // namespace debrief::ui
