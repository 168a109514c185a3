#include "ui/map/MapPanel.h"

#include "services/athlete/Settings.h"
#include "ui/map/MapTiles.h"
#include "ui/widgets/Cards.h"

#include <QDesktopServices>

namespace debrief::ui {

MapPanel::MapPanel(Session& session)
    : m_session(session)
    , m_tiles(new MapTiles(session, this))
    , m_map(new RouteMap(*m_tiles))
    , m_colouring(new SegmentedControl("routeColour", tr("Colour the route by"), {tr("Pace"), tr("Heart rate")}))
    , m_credit(makeButton("mapCredit", "© OpenStreetMap contributors", ButtonLook::Link))
    , m_failure(named(makeParagraph({}, Type::Caption, Ink::Caution), "tileFailure"))
{
    constexpr int shortestMapPx = 180;
    m_map->setMinimumHeight(shortestMapPx);
    m_map->setLayout(padded(row({{m_colouring, 0, Qt::AlignTop}, spring(), {makeZoomButtons(), 0, Qt::AlignTop}}, 0),
                            controlRadius));
    explain(m_colouring, tr("Blue is this workout's slowest or lowest, red its fastest or highest."));

    QPushButton* agree = makeButton("showStreets", tr("Show streets"), ButtonLook::Link);
    agree->setFont(fontOf(Type::Overline));
    explain(agree, tr("The map server sees your IP address and the areas that you look at. Your route is not sent. "
                      "Turn it off again in Settings."));
    m_offer =
        named(widgetOf(row(
                  {{makeParagraph(tr("OpenStreetMap will see this area."), Type::Caption, Ink::Muted), 1}, agree}, 0)),
              "streetsOffer");
    m_credit->setFont(fontOf(Type::Caption));
    setLayout(column({{m_map, 1}, m_offer, m_failure, {m_credit, 0, Qt::AlignRight}}, space::xs));

    connect(m_colouring, &SegmentedControl::chosen, this, &MapPanel::showColouring);
    connect(m_tiles, &MapTiles::changed, this, &MapPanel::showTileState);
    connect(agree, &QPushButton::clicked, this, [this] {
        m_session.edit([](Database& database) {
            return changeProfile(database, [](Profile& profile) {
                profile.preferences.showsMapTiles = true;
                return Result<>();
            });
        });
    });
    connect(m_credit, &QPushButton::clicked, this,
            [] { QDesktopServices::openUrl(QUrl("https://www.openstreetmap.org/copyright")); });
    showTileState();
}

QWidget* MapPanel::makeZoomButtons()
{
    constexpr int sidePx = 26;
    QBoxLayout* buttons = column({}, 0);
    const auto add = [&](const char* name, const char* icon, const QString& purpose, auto action) {
        QPushButton* button = makeIconButton(name, icon, purpose);
        button->setStyleSheet("QPushButton { padding: 2px; }");
        button->setMinimumWidth(sidePx);
        connect(button, &QPushButton::clicked, this, action);
        buttons->addWidget(button);
    };
    add("mapZoomIn", "add", tr("Zoom in"), [this] { m_map->zoomBy(2); });
    add("mapZoomOut", "minus", tr("Zoom out"), [this] { m_map->zoomBy(0.5); });
    add("mapFit", "fit", tr("Show the whole route"), [this] { m_map->fit(); });
    return makeSurface(buttons);
}

void MapPanel::showRoute(MapRoute route, Sport sport)
{
    setVisible(!route.points.empty());
    m_colouring->setVisible(!route.byHeartRate.share.empty() && !route.bySpeed.share.empty());
    m_colouring->findChild<QPushButton*>("routeColour0")->setText(Display::usesPace(sport) ? tr("Pace") : tr("Speed"));
    m_map->setRoute(std::move(route));
    showColouring();
}

void MapPanel::showColouring()
{
    const MapRoute& route = m_map->route();
    const bool isByHeartRate =
        route.bySpeed.share.empty() || (m_colouring->current() == 1 && !route.byHeartRate.share.empty());
    m_map->colourBy(isByHeartRate ? &MapRoute::byHeartRate : &MapRoute::bySpeed);
}

void MapPanel::showTileState()
{
    // The demo's routes are made up, and follow no street.
    m_offer->setVisible(!m_tiles->areOn() && !m_session.isDemo());
    m_credit->setVisible(m_tiles->areOn());
    showText(m_failure, m_tiles->failure());
}

} // namespace debrief::ui
