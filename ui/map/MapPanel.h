#pragma once

#include "ui/map/RouteMap.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {

/// A route's map with its buttons, and under it the offer of streets or the credit for them.
class MapPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(MapPanel)

public:
    explicit MapPanel(Session& session);

    /// Hides the panel for a workout without a route.
    void showRoute(MapRoute route, Sport sport);
    [[nodiscard]] RouteMap& map() const { return *m_map; }

private:
    [[nodiscard]] QWidget* makeZoomButtons();
    void showColouring();
    void showTileState();

    Session& m_session;
    MapTiles* m_tiles;
    RouteMap* m_map;
    SegmentedControl* m_colouring;
    QWidget* m_offer = nullptr;
    QPushButton* m_credit;
    QLabel* m_failure;
};

} // namespace debrief::ui
