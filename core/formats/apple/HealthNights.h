#pragma once

#include "formats/apple/HealthData.h"

namespace debrief::formats::apple {

struct HealthNights {
    std::vector<WellnessDay> days;
    QStringList leftOutSources; ///< Of HRV or resting heart rate, which would have mixed two devices in one baseline.
};

/// Phone, watch and apps all write the same night, so each night is one source's.
[[nodiscard]] HealthNights nightsOfHealth(const HealthData& data);

} // namespace debrief::formats::apple
