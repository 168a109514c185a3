#pragma once

#include "formats/fit/FitProfile.h"

#include <QByteArray>
#include <QString>

#include <span>
#include <string>

namespace debrief::formats::fit {

/// A value that is absent, or that its field cannot hold, is written as absent.
struct FieldValue {
    Field field;
    std::optional<double> value;
};

/// A text that is too long is cut between two characters.
struct FieldText {
    Field field;
    QString text;
    qsizetype mostBytes = 255; ///< In UTF-8, with the closing NUL.
};

/// Older watches read only the first, which lacks developer fields and 64-bit numbers.
enum class Protocol : std::uint8_t { First = 0x10, Second = 0x20 };

/// Lays messages out as one FIT part, with a definition wherever the layout changes.
class Writer {
public:
    void write(MessageKind kind, const std::vector<FieldValue>& values, const std::vector<FieldText>& texts = {});

    /// The header, the messages and the CRC.
    [[nodiscard]] QByteArray file(Protocol protocol = Protocol::Second) const;

private:
    std::string m_data;
    std::string m_definition;     ///< The one in force.
    std::string m_nextDefinition; ///< A member, to keep its memory from one message to the next.
};

} // namespace debrief::formats::fit
