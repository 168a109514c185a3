#include "ui/map/MapTiles.h"

#include "ui/theme/Theme.h"

#include <QBuffer>
#include <QImageReader>

namespace debrief::ui {
namespace {

constexpr qsizetype fewestKeptTiles = 150;

qint64 cacheKeyOf(TileId tile)
{
    constexpr qint64 side = 1'000'000;
    return (tile.zoom * side + tile.x) * side + tile.y;
}

QImage tilePictureOf(QByteArray bytes)
{
    constexpr int largestSidePx = 1024;
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    const QSize size = reader.size();
    return std::max(size.width(), size.height()) <= largestSidePx ? reader.read().convertToFormat(QImage::Format_RGB32)
                                                                  : QImage();
}

/// Land becomes the darkest. A plain negative would lose the streets, which are lighter than it, in black.
QImage darkTileOf(const QImage& light)
{
    constexpr int landGrey = 239;
    QList<QRgb> shades;
    for (int grey = 0; grey < 256; ++grey) {
        const int shade = 34 + (grey > landGrey ? 3 * (grey - landGrey) : 4 * (landGrey - grey) / 5);
        shades << qRgb(shade, shade + 4, shade + 12);
    }
    QImage dark = light.convertToFormat(QImage::Format_Grayscale8);
    dark.reinterpretAsFormat(QImage::Format_Indexed8);
    dark.setColorTable(shades);
    return dark;
}

} // namespace

MapTiles::MapTiles(Session& session, QObject* parent)
    : QObject(parent)
    , m_session(session)
    , m_tiles(fewestKeptTiles)
{
    constexpr int restMs = 150;
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMs);
    connect(&m_rest, &QTimer::timeout, this, &MapTiles::fetchMissing);
    connect(&session, &Session::changed, this, &MapTiles::followSettings);
    connect(&session, &Session::aboutToClose, this, [this] {
        disconnect(&m_session, nullptr, this, nullptr);
        m_address.reset();
        m_request.reset();
    });
    followSettings();
}

void MapTiles::followSettings()
{
    const Preferences& preferences = m_session.logbook().profile.preferences;
    const auto address = preferences.showsMapTiles ? std::optional(preferences.mapTileUrl) : std::nullopt;
    if (std::exchange(m_address, address) != address) {
        m_request.reset();
        m_wanted.clear();
        m_tiles.clear();
        m_failure.clear();
        emit changed();
    }
}

void MapTiles::want(std::vector<TileId> tiles)
{
    // So a server that failed is asked again only for another view.
    if (tiles != m_wanted) {
        m_wanted = std::move(tiles);
        m_tiles.setMaxCost(std::max(fewestKeptTiles, 2 * static_cast<qsizetype>(m_wanted.size())));
        m_rest.start();
    }
}

const QImage* MapTiles::find(TileId tile) const
{
    const Tile* found = m_tiles.object(cacheKeyOf(tile));
    if (found == nullptr) {
        return nullptr;
    }
    return isDarkTheme() ? &found->dark : &found->light;
}

void MapTiles::fetchMissing()
{
    // Enough to share a connection, and few enough for the map to fill in as they come.
    constexpr std::size_t batchSize = 4;
    std::vector<TileId> missing;
    std::ranges::copy_if(m_wanted, std::back_inserter(missing), [this](TileId tile) { return find(tile) == nullptr; });
    if (!m_address || m_request || missing.empty()) {
        return;
    }
    missing.resize(std::min(missing.size(), batchSize));
    const auto fetch = [missing, address = *m_address, folder = m_session.databasePath() + "-tiles",
                        now = m_session.now()](Database&, const std::stop_token& stop) -> Result<Batch> {
        TileClient client(address, folder, stop);
        Batch batch;
        for (const TileId id : missing) {
            const Result<QByteArray> bytes = client.fetch(id, now);
            const QImage light = bytes ? tilePictureOf(*bytes) : QImage();
            if (light.isNull()) {
                batch.failure =
                    bytes ? tr("The map server sent a picture that cannot be read.") : bytes.error().message;
                break;
            }
            batch.tiles.push_back({id, light, darkTileOf(light)});
        }
        return batch;
    };
    m_request = m_session.consult(fetch, [this](Result<Batch> batch) { take(std::move(batch)); });
}

void MapTiles::take(Result<Batch> batch)
{
    m_request.reset();
    m_failure = batch ? batch->failure : batch.error().message;
    for (const Tile& tile : std::move(batch).value_or(Batch{}).tiles) {
        m_tiles.insert(cacheKeyOf(tile.id), new Tile(tile));
    }
    if (m_failure.isEmpty() && !m_rest.isActive()) {
        fetchMissing();
    }
    emit changed();
}

} // namespace debrief::ui
