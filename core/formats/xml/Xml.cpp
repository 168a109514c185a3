#include "formats/xml/Xml.h"

#include "formats/Limits.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QIODevice>
#include <QStringDecoder>

#include <cmath>

namespace debrief::formats::xml {
namespace {

QStringView withoutPrefix(QStringView name)
{
    return name.sliced(name.indexOf(u':') + 1);
}

std::optional<QString> passedXmlLimit(const Visitor& visitor, qsizetype depth)
{
    if (depth > maxXmlNesting) {
        return QCoreApplication::translate("Xml", "Elements are nested deeper than the limit of %1.")
            .arg(maxXmlNesting);
    }
    if (visitor.sampleCount > maxSamplesPerFile) {
        return QCoreApplication::translate("Xml", "The file holds more than the limit of %L1 samples.")
            .arg(maxSamplesPerFile);
    }
    if (visitor.markCount > maxMarksPerFile) {
        return QCoreApplication::translate("Xml", "The file holds more than the limit of %L1 laps and tracks.")
            .arg(maxMarksPerFile);
    }
    return std::nullopt;
}

Error tooLongXmlText()
{
    return {ErrorCode::TooLarge,
            QCoreApplication::translate("Xml", "A text in the file is longer than the limit of %1 MB.")
                .arg(maxXmlTextBytes / bytesPerMebibyte)};
}

/// A file's bytes for Qt's reader, less what would keep it busy for minutes inside one token, where nothing else could
/// stop it.
class ScreenedInput : public QIODevice {
public:
    explicit ScreenedInput(const FoundFile& file)
        : m_rest(file.rest)
        , m_block(*file.bytes)
    {
        // Strava writes spaces before the declaration, which XML forbids.
        if (!QStringConverter::encodingForData(m_block)) {
            m_unread = m_unread.sliced(std::max<qsizetype>(m_unread.indexOf('<'), 0));
        }
        if (const auto encoding = QStringConverter::encodingForData(m_unread, u'<');
            encoding && encoding != QStringConverter::Utf8) {
            m_decoder.emplace(*encoding);
        }
        QIODevice::open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    void startToken() { m_tokenBytes = 0; }

    /// What the reader left, such as all after damage, may still be kept or be past a limit.
    [[nodiscard]] Result<> finish()
    {
        while (m_rest && !m_failure) {
            takeBlock();
        }
        return m_failure ? fail(*m_failure) : Result<>();
    }

protected:
    qint64 readData(char* data, qint64 mostBytes) override
    {
        // Qt takes a piece without a whole character for the end, so each is filled.
        QByteArray piece;
        while (piece.size() < mostBytes && !m_failure && (m_rest || !m_unread.isEmpty())) {
            if (m_unread.isEmpty()) {
                takeBlock();
            }
            const auto size = std::min<qsizetype>(m_unread.size(), mostBytes - piece.size());
            piece += m_unread.first(size);
            m_unread = m_unread.sliced(size);
        }
        screen(m_decoder ? QString(m_decoder->decode(piece)).toUtf8() : piece);
        if (m_tokenBytes += piece.size(); m_tokenBytes > maxXmlTextBytes) {
            m_failure = tooLongXmlText();
        }
        std::ranges::copy(std::as_const(piece), data);
        return m_failure ? 0 : piece.size();
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    void takeBlock()
    {
        const Result<QByteArray> block = m_rest();
        if (!block) {
            m_failure = block.error();
        } else if (block->isEmpty()) {
            m_rest = {};
        }
        m_block = block.value_or(QByteArray());
        m_unread = m_block;
    }

    void screen(const QByteArray& utf8)
    {
        constexpr QByteArrayView attributeList("<!ATTLIST");
        m_recent = m_recent.right(attributeList.size()) + utf8;
        if (m_recent.contains("<!ENTITY") || m_recent.contains(attributeList)) {
            m_failure = {ErrorCode::Damaged,
                         QCoreApplication::translate(
                             "Xml", "The file declares XML entities or attributes, which no recording needs.")};
        }
        // No "<" stands inside a tag, so this never counts too few.
        int count = m_attributeCount;
        char before = m_lastVisible;
        for (const char character : utf8) {
            if (character == '<') {
                count = 0;
            } else if (before == '=' && (character == '"' || character == '\'') && ++count > maxXmlAttributes) {
                m_failure = {ErrorCode::TooLarge,
                             QCoreApplication::translate("Xml", "An element has more than the limit of %1 attributes.")
                                 .arg(maxXmlAttributes)};
                return;
            }
            before = character > ' ' ? character : before;
        }
        m_attributeCount = count;
        m_lastVisible = before;
    }

    ByteSource m_rest;
    QByteArray m_block;
    QByteArrayView m_unread{m_block};
    std::optional<QStringDecoder> m_decoder; ///< Unless the file is UTF-8.
    QByteArray m_recent;
    int m_attributeCount = 0;
    char m_lastVisible = 0;
    std::int64_t m_tokenBytes = 0;
    std::optional<Error> m_failure;
};

} // namespace

bool opensElement(QByteArrayView bytes, QStringView name)
{
    constexpr qsizetype headBytes = 4096;
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString head = decoder.decode(bytes.first(std::min(bytes.size(), headBytes)));
    return QStringView(head).trimmed().startsWith(u'<') && head.contains(u'<' + name.toString());
}

Result<std::optional<qint64>> walk(const FoundFile& file, Visitor& visitor)
{
    ScreenedInput input(file);
    QXmlStreamReader reader(&input);
    reader.setNamespaceProcessing(false);

    QStringList path;
    QString text;
    const auto closeElement = [&] {
        const QString name = path.takeLast();
        visitor.close(name, path.isEmpty() ? QStringView() : QStringView(path.back()), QStringView(text).trimmed());
        text.resize(0);
    };
    while (!reader.hasError() && !reader.isEndDocument()) {
        input.startToken();
        const QXmlStreamReader::TokenType token = reader.readNext();
        if (token == QXmlStreamReader::StartElement) {
            path << withoutPrefix(reader.qualifiedName()).toString();
            text.resize(0);
            visitor.open(path.back(), reader.attributes());
            if (const auto limit = passedXmlLimit(visitor, path.size())) {
                return fail(ErrorCode::TooLarge, *limit);
            }
        } else if (token == QXmlStreamReader::Characters) {
            if (text += reader.text(); text.size() > maxXmlTextBytes) {
                return fail(tooLongXmlText());
            }
        } else if (token == QXmlStreamReader::EndElement) {
            closeElement();
        }
    }
    // A value that the damage cut is not to be believed.
    text.resize(0);
    while (!path.isEmpty()) {
        closeElement();
    }
    return input.finish().map([&] { return reader.hasError() ? std::optional(reader.lineNumber()) : std::nullopt; });
}

std::optional<double> numberOf(QStringView text)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    // The bound keeps it within a float.
    return isNumber && std::abs(value) < 1e12 ? std::optional(value) : std::nullopt;
}

std::optional<Instant> instantOf(QStringView text)
{
    const QDateTime at = QDateTime::fromString(text, Qt::ISODateWithMs);
    if (!at.isValid() || !text.contains(u':') || at.toSecsSinceEpoch() >= latestDateUnixS) {
        return std::nullopt;
    }
    const bool statesOffset = at.timeSpec() == Qt::OffsetFromUTC && std::abs(at.offsetFromUtc()) <= maxUtcOffsetS;
    return Instant{static_cast<double>(at.toMSecsSinceEpoch()) / 1000,
                   statesOffset ? std::optional(at.offsetFromUtc()) : std::nullopt, at.timeSpec() == Qt::LocalTime};
}

} // namespace debrief::formats::xml
