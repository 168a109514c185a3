#pragma once

#include "ui/theme/Theme.h"

#include <QLabel>

namespace debrief::ui {

// Every label here shows plain text, whatever an athlete or a file put in it.

/// One line.
[[nodiscard]] QLabel* makeLabel(const QString& text = {}, Type type = Type::Body, Ink ink = Ink::Text);
/// Wraps, and is never clipped.
[[nodiscard]] QLabel* makeParagraph(const QString& text = {}, Type type = Type::Body, Ink ink = Ink::Text);

/// Sets the text, and hides the label if there is none.
void showText(QLabel* label, const QString& text);

/// Plain text as a tooltip that wraps. Qt would read markup in it otherwise.
[[nodiscard]] QString tooltipOf(const QString& text);
/// Sets the tooltip, and the same words for a screen reader.
void explain(QWidget* widget, const QString& text);

/// Joins short facts with dots, leaving out the empty ones.
[[nodiscard]] QString dotted(QStringList facts);

/// One line that ends in an ellipsis where there is no room for it.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Type type, Ink ink = Ink::Text);
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A word or two on a tinted pill. Hidden while it has no text.
class Chip : public QLabel {
public:
    Chip();
    void set(const QString& text, Ink ink);
};

/// An icon, bare or on a tinted square.
class IconView : public QWidget {
public:
    enum class Look { Bare, Badge };

    IconView(QString name, Ink ink, int sizePx = space::l, Look look = Look::Bare);
    void set(const QString& name, Ink ink);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_name;
    Ink m_ink;
    Look m_look;
};

} // namespace debrief::ui
