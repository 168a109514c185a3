#pragma once

#include "formats/FoundFile.h"

#include <QXmlStreamAttributes>

#include <optional>

namespace debrief::formats::xml {

/// Whether the bytes are XML in which this element opens near the start.
[[nodiscard]] bool opensElement(QByteArrayView bytes, QStringView name);

/// Takes a document's elements in order. Names come without their prefix, which apps choose freely and may leave
/// undeclared.
class Visitor {
public:
    virtual ~Visitor() = default;

    virtual void open(QStringView name, const QXmlStreamAttributes& attributes) = 0;
    virtual void close(QStringView name, QStringView parent, QStringView text) = 0;

    /// Samples, and laps or tracks, so far.
    std::size_t sampleCount = 0;
    std::size_t markCount = 0;
};

/// Gives the line at which the document broke, if it did; the open elements are then closed. Fails past a limit, or
/// with the file's stream. Holds no more of the file than one text at a time.
[[nodiscard]] Result<std::optional<qint64>> walk(const FoundFile& file, Visitor& visitor);

/// Finite.
[[nodiscard]] std::optional<double> numberOf(QStringView text);

struct Instant {
    double unixS = 0;
    std::optional<int> utcOffsetS; ///< Where the text has another than UTC's.
    bool isByWallClock = false;    ///< It names no zone, so it was taken as this computer's.
};

/// A time without a zone is taken as this computer's.
[[nodiscard]] std::optional<Instant> instantOf(QStringView text);

} // namespace debrief::formats::xml
