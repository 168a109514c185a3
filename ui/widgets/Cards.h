#pragma once

#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

namespace debrief::ui {

/// A raised, rounded surface round a layout.
[[nodiscard]] QFrame* makeSurface(QLayout* content);

/// A surface with a titled header.
class Card : public QFrame {
public:
    Card(const QString& iconName, const QString& title);

    void setTitle(const QString& title);
    void explainTitle(const QString& method);
    /// What is added here stands at the right of the title.
    [[nodiscard]] QBoxLayout* header() const { return m_header; }
    [[nodiscard]] QBoxLayout* body() const { return m_body; }
    /// Adds nothing for an empty text.
    void addParagraph(const QString& text, Type type = Type::Body, Ink ink = Ink::Text);

private:
    QLabel* m_title;
    QBoxLayout* m_header;
    QBoxLayout* m_body;
};

/// One figure under its name.
class StatTile : public QWidget {
public:
    explicit StatTile(const QString& name, Type valueType = Type::Heading);

    /// `method` says how the figure is found, and becomes the tooltip.
    void set(const QString& value, const QString& method);
    void setName(const QString& name);
    /// Stands beside the value.
    [[nodiscard]] Chip* chip() const { return m_chip; }

private:
    QLabel* m_name;
    QLabel* m_value;
    Chip* m_chip;
};

/// Stands in for missing content, and says what to do next.
class EmptyState : public QWidget {
public:
    explicit EmptyState(const QString& iconName, const QString& title = {}, const QString& advice = {},
                        Ink ink = Ink::Muted);

    void set(const QString& title, const QString& advice);
    void addButton(QWidget* button);

private:
    QLabel* m_title;
    QLabel* m_advice;
    QBoxLayout* m_buttons;
};

/// A tinted line of text with one button.
[[nodiscard]] QFrame* makeBanner(const QString& text, QWidget* button, Ink ink);

} // namespace debrief::ui
