#include "formats/polar/PolarJson.h"

#include "formats/JsonFile.h"

#include <QRegularExpression>

namespace debrief::formats::polar {

bool hasKey(QByteArrayView bytes, char bracket, const char* key)
{
    // Some editors save a byte-order mark.
    const QByteArrayView text = bytes.sliced(bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0).trimmed();
    return text.startsWith(bracket) && text.contains('"' + QByteArray(key) + '"');
}

Result<InputJson> parsePolarJson(const QByteArray& bytes)
{
    Result<InputJson> json = parseJsonFile(bytes);
    if (json || json.error().code != ErrorCode::Damaged || !bytes.contains("NaN")) {
        return json;
    }
    // The string "NaN" becomes "null", which is no number either.
    return parseJsonFile(QByteArray(bytes).replace("NaN", "null"));
}

std::optional<double> secondsOfDuration(const InputJson& text)
{
    static const QRegularExpression duration(
        QStringLiteral(R"(^PT(?=\d)(?:(\d{1,9})H)?(?:(\d{1,9})M)?(?:(\d{1,9}(?:\.\d+)?)S)?$)"));
    const QRegularExpressionMatch match = duration.match(textOf(text));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return match.captured(1).toInt() * secondsPerHour + match.captured(2).toInt() * secondsPerMinute +
           match.captured(3).toDouble();
}

} // namespace debrief::formats::polar
