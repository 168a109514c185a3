#include "ui/widgets/Cards.h"

namespace debrief::ui {

QFrame* makeSurface(QLayout* content)
{
    auto* surface = new QFrame;
    surface->setProperty("card", true);
    surface->setLayout(content);
    return surface;
}

Card::Card(const QString& iconName, const QString& title)
    : m_title(makeParagraph({}, Type::Strong))
    , m_header(row({new IconView(iconName, Ink::Accent), {m_title, 1}}))
    , m_body(column({}, space::xs))
{
    setProperty("card", true);
    setTitle(title);
    // As high as a link or a chip, so that the titles of cards side by side stay level.
    m_header->addStrut(space::xl);
    setLayout(padded(column({m_header, {m_body, 1}}, space::xs), {space::l, space::s, space::l, space::m}));
}

void Card::setTitle(const QString& title)
{
    m_title->setText(title);
    setAccessibleName(title);
}

void Card::explainTitle(const QString& method)
{
    explain(m_title, method);
}

void Card::addParagraph(const QString& text, Type type, Ink ink)
{
    if (!text.isEmpty()) {
        QLabel* paragraph = makeParagraph({}, type, ink);
        m_body->addWidget(paragraph);
        // Shown at once, or the card would be laid out empty for one frame and lose the scroll position.
        showText(paragraph, text);
    }
}

StatTile::StatTile(const QString& name, Type valueType)
    : m_name(makeLabel(name, Type::Caption, Ink::Muted))
    , m_value(named(makeLabel({}, valueType), "value"))
    , m_chip(new Chip)
{
    // A Japanese line is higher than one of digits, and would push its value below its neighbours.
    m_name->setFixedHeight(space::l);
    setLayout(column({m_name, row({m_value, m_chip, spring()})}, 0));
}

void StatTile::set(const QString& value, const QString& method)
{
    m_value->setText(value);
    setAccessibleName(dotted({m_name->text(), value}));
    explain(this, method);
}

void StatTile::setName(const QString& name)
{
    m_name->setText(name);
}

EmptyState::EmptyState(const QString& iconName, const QString& title, const QString& advice, Ink ink)
    : m_title(makeParagraph(title, Type::Heading))
    , m_advice(makeParagraph(advice, Type::Body, Ink::Muted))
    , m_buttons(row({spring(), spring()}))
{
    constexpr int badgePx = 44;
    constexpr int widestTextPx = 480;
    m_title->setAlignment(Qt::AlignHCenter);
    m_advice->setAlignment(Qt::AlignHCenter);
    auto* badge = new IconView(iconName, ink, badgePx, IconView::Look::Badge);
    QWidget* middle = widgetOf(
        column({spring(), {badge, 0, Qt::AlignHCenter}, m_title, m_advice, padded(m_buttons, space::xs), spring()}));
    middle->setMaximumWidth(widestTextPx);
    setLayout(padded(row({{middle, 1}}), space::l));
}

void EmptyState::set(const QString& title, const QString& advice)
{
    m_title->setText(title);
    m_advice->setText(advice);
}

void EmptyState::addButton(QWidget* button)
{
    m_buttons->insertWidget(m_buttons->count() - 1, button);
}

QFrame* makeBanner(const QString& text, QWidget* button, Ink ink)
{
    auto* banner = new QFrame;
    setTint(banner, ink);
    banner->setLayout(padded(row({{makeParagraph(text), 1}, button}), {space::l, space::xs, space::s, space::xs}));
    return banner;
}

} // namespace debrief::ui
