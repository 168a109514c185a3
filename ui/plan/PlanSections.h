#pragma once

#include "ui/settings/SettingsSection.h"

namespace debrief::ui {

/// What a training week can hold, and so what can have a ceiling. A race is saved by its date instead.
inline constexpr std::array plannedKinds{WorkoutKind::Recovery, WorkoutKind::Easy, WorkoutKind::Long,
                                         WorkoutKind::Tempo, WorkoutKind::Intervals};

SettingsSection* makeTrainingWeekSection(Session& session);
SettingsSection* makeCeilingsSection(Session& session);

} // namespace debrief::ui
