#include "coach/wording/LogWords.h"
#include "ui/log/LogTabs.h"
#include "ui/log/ShoeActions.h"
#include "ui/session/View.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

#include <QPainter>

namespace debrief::ui {
namespace {

class WearBar : public QWidget {
public:
    WearBar(double share, Ink ink)
        : m_share(std::min(share, 1.0))
        , m_ink(ink)
    {
        setFixedHeight(controlRadius);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (const auto& [share, ink] : {std::pair(1.0, Ink::Border), {m_share, m_ink}}) {
            painter.setBrush(colourOf(ink));
            painter.drawRoundedRect(QRectF(0, 0, share * width(), height()), height() / 2.0, height() / 2.0);
        }
    }

    double m_share;
    Ink m_ink;
};

Ink inkOfWear(const ShoeUse& use)
{
    if (use.shoe.isRetired) {
        return Ink::Muted;
    }
    if (use.isWornOut()) {
        return Ink::Danger;
    }
    return use.isNearlyWornOut() ? Ink::Caution : Ink::Accent;
}

class ShoesTab : public View {
    Q_DECLARE_TR_FUNCTIONS(ShoesTab)

public:
    explicit ShoesTab(Session& session)
        : View(session)
    {
        QPushButton* add = makeButton("addPair", tr("Add a pair…"), ButtonLook::Primary);
        QLabel* hint =
            makeParagraph(tr("Runs get the default pair. Give a workout another under Note and corrections, or select "
                             "several in the list on the Coach page."),
                          Type::Body, Ink::Muted);
        QPushButton* addFirst = makeButton("addFirstPair", add->text(), ButtonLook::Primary);
        m_empty->addButton(addFirst);
        m_head = widgetOf(row({{hint, 1}, add}, space::l));
        setLayout(column({m_head, {m_empty, 1}, {m_scroll, 1}}, space::m));
        connect(addFirst, &QPushButton::clicked, add, &QPushButton::click);
        connect(add, &QPushButton::clicked, this, [this, &session] { ShoeActions::edit(session, {}, this); });
    }

private:
    void refresh() override
    {
        const std::vector<ShoeUse> uses = shoeUseIn(session().logbook());
        clearLayout(m_pairs);
        for (int index = 0; const ShoeUse& use : uses) {
            QWidget* pair = makePair(use, QString("pair%1").arg(index++));
            m_pairs->addWidget(pair);
            pair->show();
        }
        m_empty->setVisible(uses.empty());
        m_head->setVisible(!uses.empty());
        m_scroll->setVisible(!uses.empty());
    }

    [[nodiscard]] QWidget* makePair(const ShoeUse& use, const QString& objectName)
    {
        constexpr int wearWidthPx = 220;
        constexpr int buttonsWidthPx = 200;
        const Shoe& shoe = use.shoe;
        auto* name = new ElidedLabel(Type::Heading, shoe.isRetired ? Ink::Muted : Ink::Text);
        name->setText(shoe.name);
        const QString worn = use.worn ? tr("Last worn %1").arg(Display::date(use.worn->last)) : tr("Not worn yet");
        auto* state = new Chip;
        QWidget* wear = widgetOf(column(
            {spring(),
             row({makeLabel(LogWords::shoeDistance(use, session().display()), Type::Strong), spring(), state}, 0),
             new WearBar(use.usedShare(), inkOfWear(use)), spring()},
            space::xs));
        wear->setMinimumWidth(wearWidthPx);
        state->set(LogWords::shoeState(use), inkOfWear(use));
        explain(wear, tr("The distance of all workouts in this pair, and what you typed for outside this log."));

        QPushButton* edit = makeButton(objectName + "Edit", tr("Edit…"), ButtonLook::Link);
        QPushButton* retire =
            makeButton(objectName + "Retire", shoe.isRetired ? tr("Use again") : tr("Retire"), ButtonLook::Link);
        edit->setAccessibleName(dotted({edit->text(), shoe.name}));
        retire->setAccessibleName(dotted({retire->text(), shoe.name}));
        connect(edit, &QPushButton::clicked, this, [this, use] { ShoeActions::edit(session(), use, this); });
        connect(retire, &QPushButton::clicked, this,
                [this, shoe] { ShoeActions::setRetired(session(), shoe.name, !shoe.isRetired); });
        QWidget* buttons = widgetOf(row({spring(), edit, retire}, 0));
        buttons->setFixedWidth(buttonsWidthPx);

        QLabel* facts = makeParagraph(dotted({LogWords::shoeDefault(use), worn}), Type::Caption, Ink::Muted);
        return named(makeSurface(padded(row({{column({name, facts}, 2), 1}, {wear, 1}, buttons}, space::l),
                                        {space::l, space::m, space::s, space::m})),
                     objectName);
    }

    QBoxLayout* m_pairs = column({});
    QWidget* m_head = nullptr;
    QScrollArea* m_scroll = scrolling(column({m_pairs, spring()}, 0));
    EmptyState* m_empty = named(new EmptyState("shoe", tr("No shoes yet"),
                                               tr("Add the pair that you run in. Debrief counts its distance, and "
                                                  "reminds you when it may be worn out.")),
                                "noShoes");
};

} // namespace

QWidget* makeShoesTab(Session& session)
{
    return new ShoesTab(session);
}

} // namespace debrief::ui
