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

struct FieldText {
    Field field;
    QString text;
};

/// Lays messages out as one FIT part, with a definition wherever the layout changes.
class Writer {
public:
    void write(MessageKind kind, const std::vector<FieldValue>& values, const std::optional<FieldText>& text = {});

    /// The header, the messages and the CRC.
    [[nodiscard]] QByteArray file() const;

private:
    std::string m_data;
    std::string m_definition;     ///< The one in force.
    std::string m_nextDefinition; ///< A member, to keep its memory from one message to the next.
};

} // namespace debrief::formats::fit
