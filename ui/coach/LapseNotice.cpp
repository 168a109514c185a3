#include "ui/coach/LapseNotice.h"

#include "coach/review/MissedSessions.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

namespace debrief::ui {
namespace {

/// No View, as that is not refreshed while it is hidden.
class LapseNotice : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(LapseNotice)

public:
    explicit LapseNotice(Session& session)
        : m_session(session)
    {
        setObjectName("lapseNotice");
        setProperty("panel", true);
        setTint(this, Ink::Accent);
        QPushButton* plan = makeButton("seePlan", tr("See the plan"), ButtonLook::Link);
        setLayout(padded(row({new IconView("calendar", Ink::Accent), {m_text, 1}, plan}),
                         {space::m, space::xs, space::s, space::xs}));
        hide();
        connect(plan, &QPushButton::clicked, this, [&session] { emit session.pageRequested("plan"); });
        connect(&session, &Session::changed, this, &LapseNotice::refresh);
        refresh();
    }

private:
    void refresh()
    {
        m_request = m_session.compute(
            [today = m_session.today()](const Logbook& logbook) { return lastDayBeforeLapse(logbook, today); },
            [this](std::optional<QDate> last) {
                m_text->setText(last ? tr("Your last training was on %1. If you have trained since, import it. If not, "
                                          "there is nothing to catch up on.")
                                           .arg(Display::date(*last))
                                     : QString());
                setVisible(last.has_value());
            });
    }

    Session& m_session;
    QLabel* m_text = makeParagraph();
    Request m_request;
};

} // namespace

QWidget* makeLapseNotice(Session& session)
{
    return new LapseNotice(session);
}

} // namespace debrief::ui
