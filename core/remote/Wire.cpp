#include "remote/Wire.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace debrief {

QByteArray encodeForm(const FormFields& fields)
{
    QByteArrayList pairs;
    for (const auto& [name, value] : fields) {
        pairs << QByteArray(name) + '=' + QUrl::toPercentEncoding(value);
    }
    return pairs.join('&');
}

HttpRequest formPost(const QUrl& url, const FormFields& fields)
{
    return {url, {{"Content-Type", "application/x-www-form-urlencoded"}}, encodeForm(fields)};
}

QUrl serviceUrl(Service service, const QString& address, const FormFields& query)
{
    QUrl url(address);
    if (!query.empty()) {
        url.setQuery(QString::fromLatin1(encodeForm(query)));
    }
    const QString other = qEnvironmentVariable(service == Service::Garmin ? "DEBRIEF_GARMIN_URL" : "DEBRIEF_OURA_URL");
    if (!other.isEmpty()) {
        const QUrl replacement(other);
        url.setScheme(replacement.scheme());
        url.setHost(replacement.host());
        url.setPort(replacement.port());
    }
    return url;
}

QJsonValue jsonOf(const HttpReply& reply)
{
    const QJsonDocument document = QJsonDocument::fromJson(reply.body);
    if (document.isArray()) {
        return document.array();
    }
    return document.isObject() ? QJsonValue(document.object()) : QJsonValue(QJsonValue::Undefined);
}

std::optional<double> numberOf(const QJsonValue& value, double factor)
{
    return value.isDouble() ? std::optional(value.toDouble() * factor) : std::nullopt;
}

} // namespace debrief
