#pragma once

#include "domain/Activity.h"

/// Between FIT's numbers for sports, lap roles and makers, and the model's values.
namespace debrief::formats::fit {

struct SportCode {
    int sport = 0;
    int subSport = 0;
};

[[nodiscard]] Sport sportOf(SportCode code);
/// Nothing where the sub-sport does not say.
[[nodiscard]] std::optional<Surface> surfaceOf(SportCode code);
[[nodiscard]] bool isMotorAssisted(SportCode code);
[[nodiscard]] SportCode codeOf(Sport sport, Surface surface);

/// On foot, FIT counts the steps of one leg.
[[nodiscard]] double cadenceFactor(Sport sport);

[[nodiscard]] LapRole roleOf(int intensity);
[[nodiscard]] int intensityOf(LapRole role);

/// Empty for a maker that is not known.
[[nodiscard]] QString makerName(int manufacturer);
[[nodiscard]] int manufacturerOf(const QString& name);

} // namespace debrief::formats::fit
