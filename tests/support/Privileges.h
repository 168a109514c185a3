#pragma once

#include "support/Abilities.h"

#include <QProcess>

#include <array>

#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace debrief::test {

/// Makes files' permissions bind the calling thread and the programs that it starts, on Linux even as root. There is
/// no way back, so call it on a thread or in a process of its own. Needs `permissionBits`.
inline void dropPrivileges()
{
#ifdef Q_OS_LINUX
    __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
    syscall(SYS_capset, &header, none.data());
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
#endif
}

/// The same for a program that is yet to be started.
inline void dropPrivilegesOf([[maybe_unused]] QProcess& program)
{
#ifdef Q_OS_LINUX
    program.setChildProcessModifier(dropPrivileges);
#endif
}

} // namespace debrief::test
