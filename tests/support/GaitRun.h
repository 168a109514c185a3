#pragma once

#include "domain/Activity.h"

namespace debrief::test {

/// Something that goes on for a while in a run.
struct Spell {
    int fromS = 0;
    int toS = 0;
    double fasterMps = 0;
    double grade = 0;
    double tiredness = 0; ///< 1 is 20 ms more on the ground, 5 mm more bounce and 5 steps a minute fewer.
    bool isStop = false;
};

/// A run with running dynamics, sampled once a second.
struct GaitRun {
    int durationS = 3600;
    std::vector<Spell> spells;
    double speedMps = 3;
    double contactMs = 255; ///< At 3 m/s.
    double noise = 1;
    unsigned seed = 1;
    std::int64_t startUnixS = 1'780'000'000;
    bool hasStrap = false;

    [[nodiscard]] Activity record() const;
};

} // namespace debrief::test
