#include "ui/theme/Icons.h"

#include "domain/Resource.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace debrief::ui {
namespace {

class InkedIconEngine : public QIconEngine {
public:
    InkedIconEngine(QString name, Ink ink)
        : m_name(std::move(name))
        , m_ink(ink)
    {
    }

    [[nodiscard]] QIconEngine* clone() const override { return new InkedIconEngine(m_name, m_ink); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QString colour = colourOf(mode == QIcon::Disabled ? Ink::Outline : m_ink).name();
        const QString key = QString("%1%2 %3x%4").arg(m_name, colour).arg(size.width()).arg(size.height());
        QPixmap result;
        if (!size.isEmpty() && !QPixmapCache::find(key, &result)) {
            result = render(size, colour);
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    [[nodiscard]] QPixmap render(const QSize& size, const QString& colour) const
    {
        QSvgRenderer renderer(resourceBytes(":/icons/" + m_name + ".svg").replace("currentColor", colour.toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        renderer.render(&painter);
        return result;
    }

    QString m_name;
    Ink m_ink;
};

} // namespace

QIcon iconOf(const QString& name, Ink ink)
{
    return QIcon(new InkedIconEngine(name, ink));
}

QString iconNameOf(Sport sport)
{
    switch (sport) {
    case Sport::Running:
        return "run";
    case Sport::Cycling:
        return "ride";
    case Sport::Swimming:
        return "swim";
    case Sport::Walking:
    case Sport::Hiking:
        return "walk";
    case Sport::Strength:
        return "strength";
    default:
        return "stopwatch";
    }
}

void paintBadge(QPainter& painter, const QRect& box, const QString& name, Ink ink)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tintOf(ink));
    painter.drawRoundedRect(box, 55, 55, Qt::RelativeSize);
    const int inset = box.width() / 5;
    iconOf(name, ink).paint(&painter, box.adjusted(inset, inset, -inset, -inset));
    painter.restore();
}

} // namespace debrief::ui
