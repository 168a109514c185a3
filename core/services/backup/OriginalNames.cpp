#include "services/backup/OriginalNames.h"

#include <QRegularExpression>

namespace debrief {
namespace {

QString withHashAndEnding(const QString& label, const QByteArray& hash, FileFormat format)
{
    constexpr qsizetype hashBytesInName = 6;
    // A table keeps its text as it came, so it must not open in a spreadsheet.
    const bool isJson = format == FileFormat::Typed || format == FileFormat::PolarJson;
    const QString ending = format == FileFormat::Csv ? "txt" : (isJson ? "json" : keyOf(format));
    return QStringLiteral("%1-%2.%3").arg(label, hash.left(hashBytesInName).toHex(), ending);
}

} // namespace

QString nameOfOriginal(const QDateTime& start, const QByteArray& hash, FileFormat format)
{
    return withHashAndEnding(start.toString(u"yyyy-MM-dd-HHmm"), hash, format);
}

QString nameOfOriginal(const WellnessOriginal& original, FileFormat format)
{
    QStringList words{original.lastDay.toString(Qt::ISODate), QStringLiteral("wellness"), original.dateOrder};
    words.removeAll(QString());
    return withHashAndEnding(words.join(u'-'), original.hash, format);
}

std::optional<ReadOptions> optionsOfWellnessOriginal(const QString& path)
{
    static const QRegularExpression name(QStringLiteral(R"(\d-wellness(?:-([a-z-]+))?-[0-9a-f]{12}\.[a-z]+$)"));
    const QRegularExpressionMatch match = name.match(path);
    return match.hasMatch() ? std::optional(ReadOptions{.dateOrder = fromKey<DateOrder>(match.captured(1))})
                            : std::nullopt;
}

} // namespace debrief
