#include "remote/TileClient.h"

#include <QFile>
#include <QNetworkDiskCache>
#include <QRegularExpression>

namespace debrief {
namespace {

HttpPolicy tilePolicy()
{
    return {.silence = std::chrono::seconds(10),
            .total = std::chrono::seconds(30),
            .attempts = 1,
            .mostReplyBytes = qsizetype{2} << 20};
}

/// A hotel's sign-in page comes with status 200 too.
bool isTilePicture(const QByteArray& bytes)
{
    return bytes.startsWith("\x89PNG") || bytes.startsWith("\xFF\xD8");
}

} // namespace

TileClient::TileClient(QString address, const QString& cacheFolder, std::stop_token stop)
    : m_address(std::move(address))
    , m_http(urlOf(m_address, {}).host(), std::move(stop), tilePolicy())
    , m_cache(std::make_unique<QNetworkDiskCache>())
{
    m_cache->setCacheDirectory(cacheFolder);
    // The tiles tell where the athlete lives.
    QFile::setPermissions(cacheFolder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

TileClient::~TileClient() = default;

QUrl TileClient::urlOf(const QString& address, TileId tile)
{
    QString text = address.isEmpty() ? QStringLiteral("https://tile.openstreetmap.org/{z}/{x}/{y}.png") : address;
    return {text.replace("{z}", QString::number(tile.zoom))
                .replace("{x}", QString::number(tile.x))
                .replace("{y}", QString::number(tile.y))};
}

Result<> TileClient::checkAddress(const QString& address)
{
    if (address.isEmpty()) {
        return {};
    }
    if (!address.contains("{z}") || !address.contains("{x}") || !address.contains("{y}") ||
        !urlOf(address, {}).userInfo().isEmpty()) {
        return fail(ErrorCode::InvalidInput, tr("A tile address holds {z}, {x} and {y}, and no password."));
    }
    return HttpClient::checkAddress(urlOf(address, {}));
}

Result<QByteArray> TileClient::fetch(TileId tile, const QDateTime& now)
{
    HttpRequest request{.url = urlOf(m_address, tile)};
    const QNetworkCacheMetaData known = m_cache->metaData(request.url);
    HttpReply kept{.status = 200};
    if (const std::unique_ptr<QIODevice> file(m_cache->data(request.url)); file) {
        kept.body = file->readAll();
    }
    const bool isKept = isTilePicture(kept.body);
    if (isKept && now < known.expirationDate()) {
        return kept.body;
    }
    for (const auto& [name, value] : isKept ? known.rawHeaders() : QNetworkCacheMetaData::RawHeaderList()) {
        kept.headers[name] = value;
        request.headers[name == "etag" ? "If-None-Match" : "If-Modified-Since"] = value;
    }

    const Result<HttpReply> reply = m_http.send(request);
    if (reply && reply->isSuccess() && isTilePicture(reply->body)) {
        keep(request.url, *reply, now);
        return reply->body;
    }
    if (!isKept) {
        return fail(!reply ? reply.error() : reply->isSuccess() ? m_http.unreadable() : m_http.errorFor(*reply));
    }
    if (reply && reply->status == 304) {
        kept.headers["cache-control"] = reply->header("cache-control");
        keep(request.url, kept, now);
    }
    return kept.body;
}

void TileClient::keep(const QUrl& url, const HttpReply& reply, const QDateTime& now)
{
    constexpr qint64 weekS = qint64{7} * 24 * 3600;
    const qint64 askedS = QRegularExpression("max-age=(\\d{1,8})")
                              .match(QString::fromLatin1(reply.header("cache-control")))
                              .captured(1)
                              .toLongLong();
    QNetworkCacheMetaData::RawHeaderList validators;
    for (const char* name : {"etag", "last-modified"}) {
        if (const QByteArray value = reply.header(name); !value.isEmpty()) {
            validators.emplace_back(name, value);
        }
    }
    // The cache takes an entry without headers for a damaged one.
    if (validators.isEmpty()) {
        validators.emplace_back("last-modified",
                                QLocale::c().toString(now.toUTC(), u"ddd, dd MMM yyyy HH:mm:ss 'GMT'").toLatin1());
    }
    QNetworkCacheMetaData entry;
    entry.setUrl(url);
    entry.setExpirationDate(now.addSecs(std::max(weekS, askedS)));
    entry.setRawHeaders(validators);
    if (QIODevice* file = m_cache->prepare(entry)) {
        file->write(reply.body);
        m_cache->insert(file);
    }
}

} // namespace debrief
