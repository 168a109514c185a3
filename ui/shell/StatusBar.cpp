#include "ui/shell/StatusBar.h"

#include "ui/weather/WeatherLine.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QProgressBar>

namespace debrief::ui {

StatusBar::StatusBar(Session& session)
    : m_session(session)
    , m_icon(new IconView("check", Ink::Good))
    , m_text(named(new ElidedLabel(Type::Body), "notice"))
    , m_action(makeButton("noticeAction", {}, ButtonLook::Link))
    , m_dismiss(makeIconButton("dismissNotice", "close", tr("Dismiss")))
    , m_progressText(makeLabel({}, Type::Caption, Ink::Muted))
    , m_progress(named(new QProgressBar, "progress", tr("Progress")))
    , m_cancel(makeButton("cancel", tr("Cancel"), ButtonLook::Link))
    , m_work(widgetOf(row({m_progressText, m_progress, m_cancel})))
{
    constexpr int progressWidthPx = 160;
    setObjectName("statusBar");
    setFixedHeight(space::xxl);
    m_action->setFont(fontOf(Type::Strong));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(progressWidthPx);
    m_work->hide();
    setLayout(padded(row({m_icon, m_text, m_action, spring(), m_work, makeWeatherCredit(session), m_dismiss}),
                     {space::l, 0, space::s, 0}));
    showNotice(std::nullopt);

    connect(m_cancel, &QPushButton::clicked, &session, &Session::cancelTasks);
    connect(m_dismiss, &QPushButton::clicked, this, [this] { showNotice(std::nullopt); });
    connect(m_action, &QPushButton::clicked, this, [this] {
        // A copy, since the action may replace the notice.
        std::function(m_notice->action)();
    });
    connect(&session, &Session::noticed, this, &StatusBar::showNotice);
    connect(&session, &Session::progressed, this, &StatusBar::showProgress);
    connect(&session, &Session::tasksEnded, m_work, &QWidget::hide);
    connect(&session, &Session::taskStarted, this, [this] {
        // Work starts by itself too, and must not take away a warning or an Undo.
        if (m_notice && m_notice->level == Notice::Level::Done && !m_notice->action) {
            showNotice(std::nullopt);
        }
        m_cancel->show();
        m_work->show();
    });
    connect(&session, &Session::rebuildProgressed, this, &StatusBar::showRebuild);
    connect(&session, &Session::changed, this, &StatusBar::endRebuild);
    connect(&session, &Session::loadFailed, this, &StatusBar::endRebuild);
    connect(&session, &Session::changed, this, [this] { showNotice(m_notice); });
}

void StatusBar::showNotice(std::optional<Notice> notice)
{
    m_notice = std::move(notice);
    m_icon->setVisible(m_notice.has_value());
    m_dismiss->setVisible(m_notice.has_value());
    m_action->setVisible(m_notice && m_notice->action);
    setInk(m_text, m_notice ? Ink::Text : Ink::Muted);
    if (!m_notice) {
        const auto count = static_cast<int>(m_session.logbook().entries.size());
        m_text->setText(count > 0 ? tr("%n workout(s)", nullptr, count) : QString());
        m_text->setToolTip({});
        setTint(this, std::nullopt);
        return;
    }
    const Ink ink = lookUp<Ink>(m_notice->level, {{Notice::Level::Done, Ink::Good},
                                                  {Notice::Level::Warning, Ink::Caution},
                                                  {Notice::Level::Failure, Ink::Danger}});
    m_icon->set(m_notice->level == Notice::Level::Done ? "check" : "warning", ink);
    m_text->setText(m_notice->text);
    m_text->setToolTip(tooltipOf(m_notice->text));
    m_action->setText(m_notice->actionText);
    setTint(this, ink);
}

void StatusBar::showProgress(const Progress& progress)
{
    m_progress->setRange(0, progress.total);
    m_progress->setValue(progress.done);
    m_progressText->setText(
        progress.total > 0
            ? tr("%1: %2 of %3").arg(progress.label, Display::number(progress.done), Display::number(progress.total))
            : progress.label);
}

void StatusBar::showRebuild(const Progress& progress)
{
    if (m_session.isRunningTask()) {
        return;
    }
    showProgress(progress);
    // Nothing can be shown without the figures, so there is nothing to go back to.
    m_cancel->hide();
    m_work->show();
}

void StatusBar::endRebuild()
{
    m_work->setVisible(m_session.isRunningTask());
}

} // namespace debrief::ui
