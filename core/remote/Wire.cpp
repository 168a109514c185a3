#include "remote/Wire.h"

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
    return serviceUrl(forService(service, "DEBRIEF_GARMIN_URL", "DEBRIEF_OURA_URL", "DEBRIEF_INTERVALS_URL"), address,
                      query);
}

QUrl serviceUrl(const char* variable, const QString& address, const FormFields& query)
{
    QUrl url(address);
    if (!query.empty()) {
        url.setQuery(QString::fromLatin1(encodeForm(query)));
    }
    const QString other = qEnvironmentVariable(variable);
    if (!other.isEmpty()) {
        const QUrl replacement(other);
        url.setScheme(replacement.scheme());
        url.setHost(replacement.host());
        url.setPort(replacement.port());
    }
    return url;
}

} // namespace debrief
