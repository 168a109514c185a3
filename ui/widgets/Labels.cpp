#include "ui/widgets/Labels.h"

#include "ui/theme/Icons.h"

#include <QPainter>

#include <map>

namespace debrief::ui {
namespace {

void dressLabel(QLabel* label, Type type, Ink ink)
{
    label->setTextFormat(Qt::PlainText);
    label->setFont(fontOf(type));
    setInk(label, ink);
}

/// With a word joiner, or "5:30 /km" would break after its slash.
QString withWholePaces(QString text)
{
    return text.replace("\u00a0/", "\u00a0/\u2060");
}

/// A wrapping QLabel shapes its text five times to guess a size, and again each time that a layout asks for a height.
class WrappingLabel : public QLabel {
public:
    WrappingLabel() { setWordWrap(true); }

    [[nodiscard]] QSize sizeHint() const override
    {
        constexpr qsizetype longestLine = 50;
        return {fontMetrics().horizontalAdvance(text().left(longestLine)) + 1, fontMetrics().height()};
    }

    /// No word, not even a path, may widen the window.
    [[nodiscard]] QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }

    [[nodiscard]] int heightForWidth(int width) const override
    {
        constexpr std::size_t mostWidthsKept = 16;
        if (std::exchange(m_measuredText, text()) != text() || m_heightsByWidth.size() > mostWidthsKept) {
            m_heightsByWidth.clear();
        }
        const auto [known, isNew] = m_heightsByWidth.try_emplace(width);
        if (isNew) {
            known->second = QLabel::heightForWidth(width);
        }
        return known->second;
    }

private:
    void changeEvent(QEvent* event) override
    {
        m_heightsByWidth.clear();
        QLabel::changeEvent(event);
    }

    mutable QString m_measuredText;
    mutable std::map<int, int> m_heightsByWidth;
};

} // namespace

QLabel* makeLabel(const QString& text, Type type, Ink ink)
{
    auto* label = new QLabel;
    dressLabel(label, type, ink);
    label->setText(text);
    return label;
}

QLabel* makeParagraph(const QString& text, Type type, Ink ink)
{
    auto* label = new WrappingLabel;
    dressLabel(label, type, ink);
    label->setText(withWholePaces(text));
    return label;
}

void showText(QLabel* label, const QString& text)
{
    label->setText(withWholePaces(text));
    label->setHidden(text.isEmpty());
}

QString tooltipOf(const QString& text)
{
    return text.isEmpty() ? QString() : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

void explain(QWidget* widget, const QString& text)
{
    widget->setToolTip(tooltipOf(text));
    widget->setAccessibleDescription(text);
}

QString dotted(QStringList facts)
{
    facts.removeAll(QString());
    return facts.join(" · ");
}

ElidedLabel::ElidedLabel(Type type, Ink ink)
{
    dressLabel(this, type, ink);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // The hint is rounded, and can be a fraction of a pixel short of the text.
    painter.drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, width() + 1));
}

Chip::Chip()
{
    dressLabel(this, Type::Overline, Ink::Muted);
    setProperty("chip", true);
    setIndent(0);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    hide();
}

void Chip::set(const QString& text, Ink ink)
{
    setInk(this, ink);
    setTint(this, ink);
    showText(this, text);
}

IconView::IconView(QString name, Ink ink, int sizePx, Look look)
    : m_name(std::move(name))
    , m_ink(ink)
    , m_look(look)
{
    setFixedSize(sizePx, sizePx);
}

void IconView::set(const QString& name, Ink ink)
{
    m_name = name;
    m_ink = ink;
    update();
}

void IconView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_look == Look::Badge) {
        paintBadge(painter, rect(), m_name, m_ink);
    } else {
        iconOf(m_name, m_ink).paint(&painter, rect());
    }
}

} // namespace debrief::ui
