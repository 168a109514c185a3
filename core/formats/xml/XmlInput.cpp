#include "formats/xml/XmlInput.h"

#include <QRegularExpression>

namespace debrief::formats::xml {
namespace {

/// Nothing for UTF-8. An encoding that Qt does not know is read as that too, which spoils a title at worst.
std::optional<QStringDecoder> xmlDecoderFor(QByteArrayView bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes, u'<')) {
        return marked == QStringConverter::Utf8 ? std::nullopt : std::optional(QStringDecoder(*marked));
    }
    constexpr qsizetype declarationBytes = 200;
    static const QRegularExpression declaration(QStringLiteral(R"(^\s*<\?xml[^>]*encoding\s*=\s*["'](?!UTF)([\w-]+))"),
                                                QRegularExpression::CaseInsensitiveOption);
    const QString head = QString::fromLatin1(bytes.first(std::min(bytes.size(), declarationBytes)));
    const QByteArray name = declaration.match(head).captured(1).toLatin1();
    if (name.isEmpty()) {
        return std::nullopt;
    }
    QStringDecoder decoder(name.constData());
    return decoder.isValid() ? std::optional(std::move(decoder)) : std::nullopt;
}

/// By searching, which goes through many bytes at a time.
qint64 lineBreaksIn(std::string_view text)
{
    qint64 count = 0;
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
        ++count;
    }
    return count;
}

} // namespace

XmlInput::XmlInput(const FoundFile& file)
    : m_rest(file.rest)
    , m_decoder(xmlDecoderFor(*file.bytes))
{
    (m_decoder ? m_undecoded : m_text) = *file.bytes;
}

std::string_view XmlInput::peek(std::size_t bytes)
{
    const auto unread = [&] { return std::string_view(m_text.constData(), m_text.size()).substr(m_skippedBytes); };
    if (unread().size() < bytes && (m_rest || !m_undecoded.isEmpty())) {
        m_droppedLines = lineAt(0) - 1;
        m_text = m_text.sliced(static_cast<qsizetype>(std::exchange(m_skippedBytes, 0)));
    }
    while (unread().size() < bytes && (m_rest || !m_undecoded.isEmpty())) {
        if (!m_decoder) {
            m_text += takeBlock();
            continue;
        }
        constexpr qsizetype pieceBytes = 65'536;
        const QByteArray piece = m_undecoded.mid(m_decodedBytes, pieceBytes);
        m_text += QString(m_decoder->decode(piece)).toUtf8();
        if (m_decodedBytes += piece.size(); m_decodedBytes == m_undecoded.size()) {
            m_undecoded = takeBlock();
            m_decodedBytes = 0;
        }
    }
    return unread().substr(0, bytes);
}

qint64 XmlInput::lineAt(std::size_t offset) const
{
    return 1 + m_droppedLines + lineBreaksIn({m_text.constData(), m_skippedBytes + offset});
}

Result<> XmlInput::finish()
{
    while (m_rest) {
        std::ignore = takeBlock();
    }
    return m_outcome;
}

QByteArray XmlInput::takeBlock()
{
    const Result<QByteArray> block = m_rest ? m_rest() : QByteArray();
    if (!block) {
        m_outcome = fail(block.error());
    }
    if (!block || block->isEmpty()) {
        m_rest = {};
    }
    return block.value_or(QByteArray());
}

} // namespace debrief::formats::xml
