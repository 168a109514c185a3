#include "formats/xml/Xml.h"

#include "formats/Limits.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDateTime>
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

/// No "<" stands inside a tag, so this is never too few.
int mostAttributesOfATag(QByteArrayView utf8)
{
    int most = 0;
    int count = 0;
    char before = 0;
    for (const char character : utf8) {
        if (character == '<') {
            count = 0;
        } else if (before == '=' && (character == '"' || character == '\'')) {
            most = std::max(most, ++count);
        }
        before = character > ' ' ? character : before;
    }
    return most;
}

/// Refuses what would keep Qt's reader busy for minutes inside one token, where no limit can stop it.
Result<> screenXml(QByteArrayView bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes, u'<').value_or(QStringConverter::Utf8);
    const QByteArray converted =
        encoding == QStringConverter::Utf8 ? QByteArray() : QString(QStringDecoder(encoding).decode(bytes)).toUtf8();
    const QByteArrayView utf8 = converted.isNull() ? bytes : converted;
    if (utf8.contains("<!ENTITY") || utf8.contains("<!ATTLIST")) {
        return fail(ErrorCode::Damaged,
                    QCoreApplication::translate(
                        "Xml", "The file declares XML entities or attributes, which no recording needs."));
    }
    if (mostAttributesOfATag(utf8) > maxXmlAttributes) {
        return fail(ErrorCode::TooLarge,
                    QCoreApplication::translate("Xml", "An element has more than the limit of %1 attributes.")
                        .arg(maxXmlAttributes));
    }
    return {};
}

} // namespace

bool opensElement(QByteArrayView bytes, QStringView name)
{
    constexpr qsizetype headBytes = 4096;
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString head = decoder.decode(bytes.first(std::min(bytes.size(), headBytes)));
    return QStringView(head).trimmed().startsWith(u'<') && head.contains(u'<' + name.toString());
}

Result<std::optional<qint64>> walk(QByteArrayView bytes, Visitor& visitor)
{
    // Strava writes spaces before the declaration, which XML forbids.
    bytes = QStringConverter::encodingForData(bytes) ? bytes : bytes.trimmed();
    if (const Result<> screened = screenXml(bytes); !screened) {
        return fail(screened.error());
    }
    QByteArray shared = QByteArray::fromRawData(bytes.data(), bytes.size());
    QBuffer buffer(&shared);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader reader(&buffer);
    reader.setNamespaceProcessing(false);

    QStringList path;
    QString text;
    const auto closeElement = [&] {
        const QString name = path.takeLast();
        visitor.close(name, path.isEmpty() ? QStringView() : QStringView(path.back()), QStringView(text).trimmed());
        text.resize(0);
    };
    while (!reader.atEnd()) {
        const QXmlStreamReader::TokenType token = reader.readNext();
        if (token == QXmlStreamReader::StartElement) {
            path << withoutPrefix(reader.qualifiedName()).toString();
            text.resize(0);
            visitor.open(path.back(), reader.attributes());
            if (const auto limit = passedXmlLimit(visitor, path.size())) {
                return fail(ErrorCode::TooLarge, *limit);
            }
        } else if (token == QXmlStreamReader::Characters) {
            text += reader.text();
        } else if (token == QXmlStreamReader::EndElement) {
            closeElement();
        }
    }
    // A value that the damage cut is not to be believed.
    text.resize(0);
    while (!path.isEmpty()) {
        closeElement();
    }
    return reader.hasError() ? std::optional(reader.lineNumber()) : std::nullopt;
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
