#pragma once

#include "analysis/load/Fitness.h"
#include "domain/Profile.h"

#include <QColor>
#include <QFont>

class QWidget;

namespace debrief::ui {

/// The spacing scale, in device-independent pixels.
namespace space {
inline constexpr int xs = 4;
inline constexpr int s = 8;
inline constexpr int m = 12;
inline constexpr int l = 16;
inline constexpr int xl = 24;
inline constexpr int xxl = 32;
} // namespace space

inline constexpr int controlRadius = 6;
inline constexpr int cardRadius = 10;

/// The type scale.
enum class Type { Caption, Overline, Body, Strong, Lead, Heading, Title, Hero };

/// A colour, named by what it means.
enum class Ink {
    Window,
    Surface,
    Sunken,
    Border,
    Outline,
    Text,
    Muted,
    Faint, ///< Placeholders, which must not pass for values.
    Accent,
    OnAccent,
    Sidebar,
    SidebarRaised,
    SidebarMuted,
    OnSidebar,
    Good,
    Caution,
    Danger,
    Fitness,
    Fatigue,
    Form,
    Output,
    HeartRate,
    Elevation,
    Run,
    Ride,
    Swim,
    OtherSport,
    Zone1,
    Zone2,
    Zone3,
    Zone4,
    Zone5,
    DeepSleep,
    Sleep,
    RemSleep,
    Awake,
    Hrv,
};

/// Styles the window and its dialogs, at once.
void applyTheme(QWidget& window, Appearance appearance);
[[nodiscard]] bool isDarkTheme();

[[nodiscard]] QFont fontOf(Type type);
/// Ask at the time of painting, since the theme can change.
[[nodiscard]] QColor colourOf(Ink ink);
/// A pale background on which the ink itself can be read.
[[nodiscard]] QColor tintOf(Ink ink);

[[nodiscard]] Ink inkOf(Sport sport);
[[nodiscard]] Ink inkOf(FormBand band);

/// Colour a widget's text, or its background, in a way that follows the theme.
void setInk(QWidget* widget, Ink ink);
void setTint(QWidget* widget, std::optional<Ink> ink);

} // namespace debrief::ui
