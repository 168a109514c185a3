#pragma once

#include "domain/Field.h"
#include "domain/Preferences.h"

namespace debrief {

/// The section of the Settings page that gives a setting its control. `Custom` is for one that a section lays out
/// itself.
enum class SettingGroup { Display, Load, Sleep, AutoImport, Sharing, Map, Plan, Weather, Custom };

enum class SettingScope {
    Athlete,  ///< It goes into an export.
    Computer, ///< It does not: an imported file must not name a folder to watch, or a server to send to.
};

struct SettingField : Field<Preferences> {
    SettingGroup group;
    SettingScope scope;
};

/// One row for each member of Preferences, in the order of the page.
[[nodiscard]] const std::vector<SettingField>& settingFields();
/// Null where there is none.
[[nodiscard]] const SettingField* findSetting(const QString& key);

} // namespace debrief
