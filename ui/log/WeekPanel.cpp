#include "ui/log/WeekPanel.h"

#include "ui/widgets/Controls.h"

namespace debrief::ui {

WeekPanel::WeekPanel(Session& session)
    : m_session(session)
    , m_open(makeButton("openBestMoment", tr("Open"), ButtonLook::Link))
{
    named(this, "weekReview", tr("The week in review"));
    m_week->explainTitle(tr("Your usual is the median of the six weeks before. A week that is not over is held against "
                            "the same days of those weeks."));
    for (QWidget* part : std::initializer_list<QWidget*>{m_headline, m_remark, m_figures}) {
        m_week->body()->addWidget(part);
    }
    m_figures->setContentsMargins(0, space::xs, 0, 0);
    m_best->header()->addWidget(m_open);
    setLayout(column({m_week, m_best, m_watch, spring()}));
    showCard({});
    connect(m_open, &QPushButton::clicked, this, [this] { emit m_session.workoutRequested(m_bestId); });
}

void WeekPanel::review(QDate day)
{
    const auto write = [day, today = m_session.today()](const Logbook& logbook) {
        const Result<WeekReview> found = reviewWeek(logbook, std::min(day, today), today);
        return std::pair(found ? writeWeek(*found, logbook.profile.preferences.units) : WeekCard(),
                         found && found->best ? found->best->outing.mainId : WorkoutId());
    };
    m_request = m_session.compute(write, [this](const std::pair<WeekCard, WorkoutId>& written) {
        m_bestId = written.second;
        showCard(written.first);
    });
}

void WeekPanel::showCard(const WeekCard& card)
{
    m_week->setTitle(card.title);
    showText(m_headline, card.headline);
    showText(m_remark, card.remark);
    m_figures->begin({{}, tr("Done"), card.usualHeading});
    for (const auto& [name, done, usual] : card.rows) {
        m_figures->addRow({name, done, usual});
    }
    m_figures->setVisible(!card.rows.empty());
    m_week->setVisible(!card.title.isEmpty());

    const auto fill = [](Card& part, const QString& title, const QString& text) {
        clearLayout(part.body());
        part.addParagraph(title, Type::Overline, Ink::Muted);
        part.addParagraph(text);
        part.setVisible(!text.isEmpty());
    };
    fill(*m_best, card.bestTitle, card.best);
    fill(*m_watch, card.watchTitle, card.watch);
}

} // namespace debrief::ui
