#pragma once

#include "domain/Time.h"
#include "remote/Http.h"
#include "remote/Secrets.h"

namespace debrief {

/// What a client of a connected service works with.
struct Access {
    Secrets secrets;
    Clock clock;
    std::stop_token stop;
    HttpPolicy policy;
    std::chrono::milliseconds garminSpacing = std::chrono::seconds(1);           ///< Between requests, in the long run.
    std::chrono::milliseconds intervalsSpacing = std::chrono::milliseconds(500); ///< Between any two requests.
};

} // namespace debrief
