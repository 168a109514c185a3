#pragma once

#include "domain/Profile.h"

namespace debrief {

/// The text of resources/prompts/NAME.txt.
[[nodiscard]] QString promptNamed(const char* name);

/// The language that a model is to write in, by its English name.
[[nodiscard]] QString languageForModel(const Preferences& preferences);

} // namespace debrief
