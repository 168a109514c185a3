#pragma once

#include "formats/fit/FitMessage.h"

namespace debrief::formats::fit {

/// Turns record messages into readings. Cadence is left as FIT counts it, because the sport may not be known yet.
class RecordDecoder {
public:
    /// Takes note of a field description, in case it is an app's power.
    void describe(const Message& description);
    void decode(const Message& message, Reading& reading);

private:
    void unpackSpeedAndDistance(const Message& message, Reading& reading);

    std::optional<DeveloperField> m_appPower;
    std::int64_t m_packedDistance = 0;
};

} // namespace debrief::formats::fit
