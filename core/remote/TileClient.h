#pragma once

#include "remote/Http.h"

#include <QDateTime>

class QNetworkDiskCache;

namespace debrief {

/// One square of the Web Mercator map, counted from the north-west.
struct TileId {
    int zoom = 0;
    int x = 0;
    int y = 0;

    auto operator<=>(const TileId&) const = default;
};

/// Fetches map tiles one at a time, and keeps them as OpenStreetMap's usage policy asks. It blocks, as HttpClient does.
class TileClient {
    Q_DECLARE_TR_FUNCTIONS(TileClient)

public:
    /// `address` holds {z}, {x} and {y}; an empty one is OpenStreetMap's.
    TileClient(QString address, const QString& cacheFolder, std::stop_token stop);
    ~TileClient();

    /// A PNG or JPEG. One that is kept serves for a week at least, and after that whenever the server fails.
    [[nodiscard]] Result<QByteArray> fetch(TileId tile, const QDateTime& now);

    [[nodiscard]] static QUrl urlOf(const QString& address, TileId tile);
    [[nodiscard]] static Result<> checkAddress(const QString& address);

private:
    void keep(const QUrl& url, const HttpReply& reply, const QDateTime& now);

    QString m_address;
    HttpClient m_http;
    std::unique_ptr<QNetworkDiskCache> m_cache;
};

} // namespace debrief
