#pragma once

#include "domain/Time.h"
#include "store/Database.h"

#include <iosfwd>
#include <string>

namespace debrief {

inline constexpr std::size_t longestMcpMessageBytes = std::size_t{256} << 10;
inline constexpr std::size_t mostMcpBatchMessages = 100;
/// Once the replies to a batch are this long, its other requests are refused.
inline constexpr std::size_t longestMcpBatchReplyBytes = std::size_t{1} << 20;

/// Serves the tools over the Model Context Protocol, with its handshake and without, until the input ends.
/// `send` is given each reply as one line, without its newline.
void serveMcp(std::istream& input, const std::function<void(const std::string&)>& send, Database& database,
              const Clock& clock);

/// What to paste into an MCP client's settings.
[[nodiscard]] QString mcpConfiguration(const QString& cliPath, const QString& databasePath);

} // namespace debrief
