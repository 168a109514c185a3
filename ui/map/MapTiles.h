#pragma once

#include "ui/map/MapView.h"
#include "ui/session/Session.h"

#include <QCache>
#include <QImage>

namespace debrief::ui {

/// The tiles that a map has, and the fetching of those that it lacks. None is fetched unless the athlete has agreed.
class MapTiles : public QObject {
    Q_OBJECT

public:
    MapTiles(Session& session, QObject* parent);

    [[nodiscard]] bool areOn() const { return m_address.has_value(); }
    /// What is in view now. It is fetched once the view has come to rest.
    void want(std::vector<TileId> tiles);
    /// In the present theme. Null if it is not here.
    [[nodiscard]] const QImage* find(TileId tile) const;
    /// Why the last one did not come.
    [[nodiscard]] const QString& failure() const { return m_failure; }

signals:
    void changed();

private:
    struct Tile {
        TileId id;
        QImage light;
        QImage dark;
    };
    struct Batch {
        std::vector<Tile> tiles;
        QString failure;
    };

    void followSettings();
    void fetchMissing();
    void take(Result<Batch> batch);

    Session& m_session;
    std::optional<QString> m_address;
    std::vector<TileId> m_wanted;
    QCache<qint64, Tile> m_tiles;
    QString m_failure;
    QTimer m_rest;
    std::optional<Request> m_request;
};

} // namespace debrief::ui
