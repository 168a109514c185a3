#include "ui/theme/Theme.h"

#include "domain/Resource.h"

#include <QApplication>
#include <QFontDatabase>
#include <QStyle>
#include <QWidget>

namespace debrief::ui {
namespace {

struct Swatch {
    Ink ink;
    const char* key;
    QRgb light;
    QRgb dark;
};

constexpr auto swatches = std::to_array<Swatch>({
    {Ink::Window, "window", 0xf4f5f8, 0x12151b},
    {Ink::Surface, "surface", 0xffffff, 0x1b1f27},
    {Ink::Sunken, "sunken", 0xf0f2f6, 0x242933},
    {Ink::Border, "border", 0xe2e5eb, 0x2b313c},
    {Ink::Outline, "outline", 0xc8cdd7, 0x424a59},
    {Ink::Text, "text", 0x171b24, 0xe9ecf2},
    {Ink::Muted, "muted", 0x5d6677, 0x9aa4b5},
    {Ink::Faint, "faint", 0x8a93a3, 0x727c8e},
    {Ink::Accent, "accent", 0x3457d5, 0x86a2ff},
    {Ink::OnAccent, "on-accent", 0xffffff, 0x0e1220},
    {Ink::Sidebar, "sidebar", 0x161b29, 0x0b0d12},
    {Ink::SidebarRaised, "sidebar-raised", 0x2a3247, 0x222835},
    {Ink::SidebarMuted, "sidebar-muted", 0xa3acc0, 0x9aa4b5},
    {Ink::OnSidebar, "on-sidebar", 0xffffff, 0xf3f5f9},
    {Ink::Good, "good", 0x157a4c, 0x55cc92},
    {Ink::Caution, "caution", 0xa15c00, 0xefb454},
    {Ink::Danger, "danger", 0xc22f35, 0xff8585},
    {Ink::Fitness, "fitness", 0x3457d5, 0x86a2ff},
    {Ink::Fatigue, "fatigue", 0xb565c9, 0xcf92e0},
    {Ink::Form, "form", 0x2b3446, 0xd5dae4},
    {Ink::Output, "output", 0x2678d9, 0x66adff},
    {Ink::HeartRate, "heart-rate", 0xdb3d63, 0xff7d9b},
    {Ink::Elevation, "elevation", 0x74839a, 0x8c9ab1},
    {Ink::Run, "run", 0xdd5f26, 0xf58d5a},
    {Ink::Ride, "ride", 0x7257d6, 0xa792f7},
    {Ink::Swim, "swim", 0x0e93ad, 0x4cc3da},
    {Ink::OtherSport, "other-sport", 0x7d889b, 0x8793a7},
    {Ink::Zone1, "zone1", 0xa9c3e8, 0x4f6c99},
    {Ink::Zone2, "zone2", 0x58b08c, 0x4fb58b},
    {Ink::Zone3, "zone3", 0xedc24f, 0xe3c05c},
    {Ink::Zone4, "zone4", 0xec8a3c, 0xee9450},
    {Ink::Zone5, "zone5", 0xd2404a, 0xea6269},
    {Ink::DeepSleep, "deep-sleep", 0x2c3f96, 0x5a6fe0},
    {Ink::Sleep, "sleep", 0x6483e3, 0x8aa3f2},
    {Ink::RemSleep, "rem-sleep", 0x8fc4ea, 0xa9d8f5},
    {Ink::Awake, "awake", 0xe0a965, 0xe6bd86},
    {Ink::Hrv, "hrv", 0x128a83, 0x4fd0c6},
});

static_assert(swatches.size() == static_cast<std::size_t>(swatches.back().ink) + 1 &&
              std::ranges::is_sorted(swatches, {}, &Swatch::ink));

const Swatch& swatchOf(Ink ink)
{
    return swatches.at(static_cast<std::size_t>(ink));
}

QPalette makePalette(bool isDark)
{
    const auto pick = [isDark](Ink ink) { return QColor(isDark ? swatchOf(ink).dark : swatchOf(ink).light); };
    QPalette palette(pick(Ink::Surface), pick(Ink::Window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, pick(Ink::Text));
        palette.setColor(QPalette::Disabled, role, pick(Ink::Muted));
    }
    // A date pop-up has the days of other months in it.
    palette.setColor(QPalette::Disabled, QPalette::Text, pick(Ink::Faint));
    palette.setColor(QPalette::Window, pick(Ink::Window));
    palette.setColor(QPalette::Button, pick(Ink::Surface));
    palette.setColor(QPalette::Base, pick(Ink::Surface));
    palette.setColor(QPalette::AlternateBase, pick(Ink::Sunken));
    palette.setColor(QPalette::PlaceholderText, pick(Ink::Faint));
    palette.setColor(QPalette::Highlight, pick(Ink::Accent));
    palette.setColor(QPalette::HighlightedText, pick(Ink::OnAccent));
    palette.setColor(QPalette::Link, pick(Ink::Accent));
    return palette;
}

QString makeStyleSheet()
{
    QString sheet = QString::fromUtf8(resourceBytes(":/theme/style.qss"));
    const auto fill = [&sheet](const QString& name, const QString& value) { sheet.replace("{{" + name + "}}", value); };

    for (const Swatch& swatch : swatches) {
        const QString key = swatch.key;
        sheet += QString("QLabel[ink=\"%1\"] { color: {{%1}}; } QFrame[tint=\"%1\"] { background: {{%1-tint}}; }\n")
                     .arg(key);
        fill(key, colourOf(swatch.ink).name());
        fill(key + "-tint", tintOf(swatch.ink).name());
    }
    const std::map<QString, int> lengths{
        {"xs", space::xs}, {"s", space::s},     {"m", space::m},           {"l", space::l},
        {"xl", space::xl}, {"xxl", space::xxl}, {"radius", controlRadius}, {"card-radius", cardRadius}};
    for (const auto& [name, pixels] : lengths) {
        fill(name, QString::number(pixels) + "px");
    }
    fill("scheme", isDarkTheme() ? "dark" : "light");
    return sheet;
}

void setStyleProperty(QWidget* widget, const char* name, const QString& value)
{
    if (widget->property(name) == value) {
        return;
    }
    widget->setProperty(name, value);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

} // namespace

void applyTheme(QWidget& window, Appearance appearance)
{
    const bool isFirstTime = window.styleSheet().isEmpty();
    const bool wasDark = isDarkTheme();
    if (isFirstTime) {
        QApplication::setStyle("Fusion");
        QApplication::setFont(fontOf(Type::Body));
    }
    // Qt 6.4 cannot name the system's scheme. An empty palette brings back the platform's own, which shows it.
    QApplication::setPalette(QPalette());
    const bool isDark = appearance == Appearance::System ? isDarkTheme() : appearance == Appearance::Dark;
    QApplication::setPalette(makePalette(isDark));
    if (isFirstTime || isDark != wasDark) {
        // Not the application's sheet, under which a page is styled again at each level of its nesting.
        window.setStyleSheet(makeStyleSheet());
    }
}

bool isDarkTheme()
{
    const QPalette palette = QApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

QFont fontOf(Type type)
{
    const auto [pixels, weight] = lookUp<std::pair<int, QFont::Weight>>(type, {{Type::Caption, {12, QFont::Normal}},
                                                                               {Type::Overline, {12, QFont::DemiBold}},
                                                                               {Type::Body, {13, QFont::Normal}},
                                                                               {Type::Strong, {13, QFont::DemiBold}},
                                                                               {Type::Lead, {15, QFont::Normal}},
                                                                               {Type::Heading, {17, QFont::DemiBold}},
                                                                               {Type::Title, {20, QFont::DemiBold}},
                                                                               {Type::Hero, {30, QFont::DemiBold}}});
    QFont font;
    font.setFamilies({"Inter", QFontDatabase::systemFont(QFontDatabase::GeneralFont).family(), "Noto Sans CJK JP"});
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QColor colourOf(Ink ink)
{
    return {isDarkTheme() ? swatchOf(ink).dark : swatchOf(ink).light};
}

QColor tintOf(Ink ink)
{
    const float share = isDarkTheme() ? 0.16F : 0.11F;
    const QColor base = colourOf(Ink::Surface);
    const QColor top = colourOf(ink);
    return QColor::fromRgbF(std::lerp(base.redF(), top.redF(), share), std::lerp(base.greenF(), top.greenF(), share),
                            std::lerp(base.blueF(), top.blueF(), share));
}

Ink inkOf(Sport sport)
{
    switch (sport) {
    case Sport::Running:
        return Ink::Run;
    case Sport::Cycling:
        return Ink::Ride;
    case Sport::Swimming:
        return Ink::Swim;
    default:
        return Ink::OtherSport;
    }
}

Ink inkOf(FormBand band)
{
    return lookUp<Ink>(band, {{FormBand::Fresh, Ink::Good},
                              {FormBand::SlightlyFatigued, Ink::Muted},
                              {FormBand::ModerateFatigue, Ink::Caution},
                              {FormBand::HighFatigue, Ink::Danger}});
}

void setInk(QWidget* widget, Ink ink)
{
    setStyleProperty(widget, "ink", swatchOf(ink).key);
}

void setTint(QWidget* widget, std::optional<Ink> ink)
{
    setStyleProperty(widget, "tint", ink ? swatchOf(*ink).key : "");
}

} // namespace debrief::ui
