#pragma once

#include <QByteArrayList>

#include <string>

namespace debrief::fuzz {

/// One libFuzzer program.
struct Target {
    QByteArrayList (*seeds)();
    void (*check)(const QByteArray& input);
};

[[nodiscard]] Target archiveTarget();
[[nodiscard]] Target fitTarget();
[[nodiscard]] Target healthTarget();
[[nodiscard]] Target jsonTarget();
[[nodiscard]] Target tableTarget();
[[nodiscard]] Target textTarget();
[[nodiscard]] Target trackTarget();

/// Unless it holds, ends the program in the way that makes libFuzzer keep the input.
inline void require(bool holds, const std::string& promise)
{
    if (!holds) {
        qFatal("Broken promise: %s", promise.c_str());
    }
}

} // namespace debrief::fuzz
