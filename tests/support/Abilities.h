#pragma once

#include <QtGlobal>

#include <gtest/gtest.h>

/// Skips the rest of the test, and says why, on a system that lacks the ability.
#define SKIP_WITHOUT(ability)                                                                                          \
    if (!(ability).isPresent)                                                                                          \
    GTEST_SKIP() << (ability).lack

namespace debrief::test {

#ifdef Q_OS_UNIX
inline constexpr bool isUnix = true;
#else
inline constexpr bool isUnix = false;
#endif

#ifdef Q_OS_LINUX
inline constexpr bool isLinux = true;
#else
inline constexpr bool isLinux = false;
#endif

/// What a test needs, and not every system can do.
struct Ability {
    bool isPresent;
    const char* lack;
};

inline constexpr Ability fileSizeLimits{isUnix, "This system cannot limit the size of a process's files."};
inline constexpr Ability permissionBits{isUnix, "This system guards files with access lists, not permission bits."};
inline constexpr Ability linksAndPipes{isUnix, "This system's folders hold no pipes, nor links that anyone may make."};
inline constexpr Ability namesOfAnyBytes{isLinux, "This system takes only Unicode in a file's name."};
inline constexpr Ability mtpAsFolders{isLinux, "This system does not show an MTP device as a folder."};

} // namespace debrief::test
