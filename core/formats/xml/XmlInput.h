#pragma once

#include "formats/FoundFile.h"

#include <QStringDecoder>

#include <string_view>

namespace debrief::formats::xml {

/// A window that moves over an XML file, in UTF-8 whatever the file's encoding.
class XmlInput {
public:
    explicit XmlInput(const FoundFile& file);

    /// Shorter only at the end, or where the stream failed. It lasts until the next call.
    [[nodiscard]] std::string_view peek(std::size_t bytes);
    void skip(std::size_t bytes) { m_skippedBytes += bytes; }

    /// Of a byte of the window, from 1.
    [[nodiscard]] qint64 lineAt(std::size_t offset) const;

    /// Reads the stream to its end: what follows damage is still kept, or may be past a limit.
    [[nodiscard]] Result<> finish();

private:
    [[nodiscard]] QByteArray takeBlock();

    ByteSource m_rest;
    QByteArray m_text;
    std::size_t m_skippedBytes = 0;
    qint64 m_droppedLines = 0;
    QByteArray m_undecoded;
    qsizetype m_decodedBytes = 0;
    std::optional<QStringDecoder> m_decoder; ///< Unless the file is UTF-8.
    Result<> m_outcome;
};

} // namespace debrief::formats::xml
