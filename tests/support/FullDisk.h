#pragma once

#include <sys/resource.h>

#include <csignal>

namespace debrief::test {

/// While it lives, this process and those that it starts can write small files only: none as large as the index that
/// SQLite needs to read a database with a write-ahead log.
class FullDisk {
public:
    explicit FullDisk(rlim_t roomBytes = 30'000)
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit full{roomBytes, m_before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
    }

    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit m_before{};
};

} // namespace debrief::test
