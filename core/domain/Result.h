#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <utility>

namespace debrief {

enum class ErrorCode {
    InvalidInput, ///< A value or argument that the caller can correct.
    NotFound,
    Damaged,     ///< A file of a known format that cannot be read.
    Unsupported, ///< A file of no known format, or a database from a newer version.
    TooLarge,
    Io,
    Storage,
    Cancelled,
    Unreachable, ///< A service that is offline, too slow or too busy; worth trying again later.
    SignedOut,   ///< No key or token, or one that the service no longer takes.
    Refused,     ///< A service answered, and trying again will not help.
};

struct Error {
    ErrorCode code;
    QString message; ///< A whole, translated sentence for the athlete.
};

template <typename T = void>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline tl::unexpected<Error> fail(ErrorCode code, QString message)
{
    return tl::unexpected<Error>({code, std::move(message)});
}

[[nodiscard]] inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

} // namespace debrief
