#include "coach/wording/SetbackWords.h"
#include "ui/log/LogTabs.h"
#include "ui/session/View.h"
#include "ui/widgets/Cards.h"

namespace debrief::ui {
namespace {

class InjuriesTab : public View {
    Q_DECLARE_TR_FUNCTIONS(InjuriesTab)

public:
    explicit InjuriesTab(Session& session)
        : View(session)
    {
        setLayout(column({{m_empty, 1}, m_hint, {m_scroll, 1}}, space::m));
    }

private:
    void refresh() override
    {
        const std::vector<Setback> setbacks = setbacksIn(session().logbook(), session().today());
        clearLayout(m_spells);
        for (int index = 0; const Setback& setback : setbacks) {
            QWidget* spell = named(makeSpell(setback), QString("spell%1").arg(index++));
            m_spells->addWidget(spell);
            spell->show();
        }
        m_empty->setVisible(setbacks.empty());
        m_hint->setVisible(!setbacks.empty());
        m_scroll->setVisible(!setbacks.empty());
    }

    [[nodiscard]] QWidget* makeSpell(const Setback& setback) const
    {
        const SetbackText text = writeSetback(setback, session().display());
        auto* icon = new IconView(setback.pain ? "warning" : "rest", setback.pain ? Ink::Danger : Ink::Caution,
                                  space::xxl, IconView::Look::Badge);
        QBoxLayout* what =
            column({makeParagraph(text.title, Type::Heading), makeParagraph(text.dates, Type::Caption, Ink::Muted)}, 2);
        QBoxLayout* facts = column({}, 2);
        for (const auto& [fact, ink] : {std::pair(text.course, Ink::Text), {text.runningBefore, Ink::Muted}}) {
            if (!fact.isEmpty()) {
                facts->addWidget(makeParagraph(fact, Type::Body, ink));
            }
        }
        return makeSurface(
            padded(row({icon, {what, 1}, {facts, 2}}, space::l), {space::l, space::m, space::l, space::m}));
    }

    QBoxLayout* m_spells = column({});
    QScrollArea* m_scroll = scrolling(column({m_spells, spring()}, 0));
    QLabel* m_hint =
        makeParagraph(tr("What you reported, and the running that came before it. It shows no cause and is "
                         "no diagnosis, but it may help whoever you ask about it."),
                      Type::Body, Ink::Muted);
    EmptyState* m_empty = named(new EmptyState("heart", tr("No pain or illness on record"),
                                               tr("Check in on the Coach page when something hurts or you are ill. "
                                                  "Each spell is kept here, with the running that came before it.")),
                                "noInjuries");
};

} // namespace

QWidget* makeInjuriesTab(Session& session)
{
    return new InjuriesTab(session);
}

} // namespace debrief::ui
