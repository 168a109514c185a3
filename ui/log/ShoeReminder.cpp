#include "ui/log/ShoeReminder.h"

#include "coach/wording/LogWords.h"
#include "ui/log/ShoeActions.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

namespace debrief::ui {
namespace {

/// No View, as that is not refreshed while it is hidden.
class ShoeReminder : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(ShoeReminder)

public:
    explicit ShoeReminder(Session& session)
        : m_session(session)
    {
        setObjectName("shoeReminder");
        setProperty("panel", true);
        setTint(this, Ink::Caution);
        QPushButton* retire = makeButton("retireWornPair", tr("Retire them"), ButtonLook::Link);
        setLayout(padded(row({new IconView("shoe", Ink::Caution), {m_text, 1}, m_later, retire}),
                         {space::m, space::xs, space::s, space::xs}));
        hide();
        connect(retire, &QPushButton::clicked, this,
                [this] { ShoeActions::setRetired(m_session, m_worn.shoe.name, true); });
        connect(m_later, &QPushButton::clicked, this, [this] {
            ShoeActions::change(m_session, m_worn.shoe.name, {.limitM = postponedLimitM(m_worn)},
                                tr("Reminder put off: %1").arg(m_worn.shoe.name));
        });
        connect(&session, &Session::changed, this, &ShoeReminder::refresh);
        refresh();
    }

private:
    void refresh()
    {
        const auto work = [today = m_session.today()](const Logbook& logbook) { return wornOutShoe(logbook, today); };
        m_request = m_session.compute(work, [this](const std::optional<ShoeUse>& worn) {
            m_worn = worn.value_or(ShoeUse{});
            m_text->setText(LogWords::shoeReminder(m_worn, m_session.display()));
            m_later->setText(tr("Remind me at %1").arg(m_session.display().wholeDistance(postponedLimitM(m_worn))));
            setVisible(worn.has_value());
        });
    }

    Session& m_session;
    ShoeUse m_worn;
    QLabel* m_text = makeParagraph();
    QPushButton* m_later = makeButton("postponeWornPair", {}, ButtonLook::Link);
    Request m_request;
};

} // namespace

QWidget* makeShoeReminder(Session& session)
{
    return new ShoeReminder(session);
}

} // namespace debrief::ui
