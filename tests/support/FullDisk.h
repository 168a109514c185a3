#pragma once

#include "support/Abilities.h"

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace debrief::test {

/// While it lives, this process and those that it starts can write small files only: none as large as the index that
/// SQLite needs to read a database with a write-ahead log. Needs `fileSizeLimits`.
class FullDisk {
public:
    explicit FullDisk(std::uint64_t roomBytes = 30'000)
        : m_roomBeforeBytes(exchangeRoom(roomBytes))
    {
    }

    ~FullDisk() { exchangeRoom(m_roomBeforeBytes); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    static std::uint64_t exchangeRoom(std::uint64_t roomBytes)
    {
#ifdef Q_OS_UNIX
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit wanted{roomBytes, limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &wanted);
        return limit.rlim_cur;
#else
        ADD_FAILURE() << fileSizeLimits.lack;
        return roomBytes;
#endif
    }

    std::uint64_t m_roomBeforeBytes;
};

} // namespace debrief::test
