#pragma once

#include "domain/Result.h"

#include <exception>
#include <type_traits>

namespace debrief {

/// Thrown by everything in the store, and turned into a Result by `guarded`.
class StoreFailure : public std::exception {
public:
    explicit StoreFailure(Error error)
        : m_error(std::move(error))
    {
    }

    [[nodiscard]] const Error& error() const { return m_error; }

private:
    Error m_error;
};

[[noreturn]] void throwDamaged();

/// What to tell the athlete of the exception that is being handled.
[[nodiscard]] Error caughtError();

/// Runs work that returns a Result, and turns any exception into its error.
template <typename Work>
[[nodiscard]] std::invoke_result_t<Work> guarded(Work&& work)
{
    try {
        return std::forward<Work>(work)();
    } catch (...) {
        return fail(caughtError());
    }
}

} // namespace debrief
