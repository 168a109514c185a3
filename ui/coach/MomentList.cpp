#include "ui/coach/MomentList.h"

#include "analysis/gait/Metrics.h"
#include "ui/coach/GaitCharts.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/RowDelegate.h"

#include <QListWidget>

namespace debrief::ui {
namespace {

void describeMoment(QListWidgetItem& item, const GaitMoment& moment, double usualSpeedMps, const GaitWords& words)
{
    const GaitEpisode& strongest = moment.strongest();
    const QString when =
        MomentList::tr("%1 to %2").arg(Display::clock(moment.timerS.low), Display::clock(moment.timerS.high));
    const QString size = Names::of(strongest.severity());
    QStringList changes;
    QStringList details;
    for (const GaitEpisode& episode : moment.episodes) {
        changes << GaitWords::changeOf(episode);
        details << words.detailOf(episode);
    }
    item.setText(words.titleOf(moment, usualSpeedMps));
    item.setData(RowDelegate::TitleNoteRole, Display::clock(moment.timerS.low));
    // There is room for two; the tooltip has all.
    item.setData(RowDelegate::DetailsRole, dotted(changes.mid(0, 2)));
    item.setData(RowDelegate::DetailsNoteRole, size);
    item.setData(RowDelegate::IconNameRole, lookUp<QString>(strongest.cause, {{GaitCause::Elevation, "hill"},
                                                                              {GaitCause::Pace, "gauge"},
                                                                              {GaitCause::Fatigue, "rest"},
                                                                              {GaitCause::Unexplained, "search"}}));
    item.setData(RowDelegate::InkRole, static_cast<int>(inkOf(strongest.cause)));
    item.setData(Qt::AccessibleTextRole, dotted({item.text(), when, dotted(changes), size}));
    item.setToolTip(tooltipOf(when + '\n' + details.join('\n')));
}

} // namespace

MomentList::MomentList()
    : m_metric(makeComboBox("gaitMetric", tr("Metric")))
    , m_cause(makeComboBox("gaitCause", tr("Cause")))
    , m_severity(makeComboBox("gaitSeverity", tr("Size of the change")))
    , m_list(named(new QListWidget, "gaitMoments", tr("Changes of gait")))
    , m_none(named(makeParagraph({}, Type::Body, Ink::Muted), "noMoments"))
{
    constexpr int widthPx = 296;
    setProperty("card", true);
    setFixedWidth(widthPx);
    m_cause->addItem(tr("Any cause"));
    for (const GaitCause cause : allOf<GaitCause>()) {
        addChoice(*m_cause, Names::of(cause), cause);
    }
    addChoice(*m_severity, tr("Any size"), Severity::Low);
    addChoice(*m_severity, tr("Medium or large"), Severity::Medium);
    addChoice(*m_severity, Names::of(Severity::High), Severity::High);
    m_list->setItemDelegate(new RowDelegate(this));
    m_list->setUniformItemSizes(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_none->setAlignment(Qt::AlignCenter);
    m_none->setMargin(space::l);
    QBoxLayout* filters = column({m_metric, row({{m_cause, 1}, {m_severity, 1}}, space::xs)}, space::xs);
    setLayout(padded(column({padded(filters, space::xs), {m_list, 1}, {m_none, 1}}, 0), space::xs));

    for (const QComboBox* box : {m_metric, m_cause, m_severity}) {
        connect(box, &QComboBox::activated, this, &MomentList::filtered);
    }
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QListWidgetItem* item = m_list->selectedItems().value(0)) {
            emit chosen(m_rowsTimerS.at(m_list->row(item)));
        }
    });
}

void MomentList::offer(const GaitAnalysis& analysis)
{
    m_metric->clear();
    m_metricChoices = {analysis.defaultMetrics()};
    m_metric->addItem(isDynamics(m_metricChoices.front().front()) ? tr("Running dynamics") : tr("Cadence and stride"));
    for (const GaitMetric metric : analysis.measuredMetrics()) {
        m_metric->addItem(Names::of(metric));
        m_metric->setItemData(m_metric->count() - 1, tooltipOf(GaitWords::meaningOf(metric)), Qt::ToolTipRole);
        m_metricChoices.push_back({metric});
    }
    m_cause->setCurrentIndex(0);
    m_severity->setCurrentIndex(0);
}

EpisodeFilter MomentList::filter() const
{
    EpisodeFilter wanted{.metrics = m_metricChoices.at(m_metric->currentIndex()),
                         .leastSeverity = *choiceOf<Severity>(*m_severity)};
    if (const auto cause = choiceOf<GaitCause>(*m_cause)) {
        wanted.causes = {*cause};
    }
    return wanted;
}

void MomentList::showMoments(const std::vector<GaitMoment>& moments, double usualSpeedMps, const GaitWords& words)
{
    m_list->clear();
    m_rowsTimerS.clear();
    for (const GaitMoment& moment : moments) {
        m_rowsTimerS.push_back(moment.timerS);
        describeMoment(*new QListWidgetItem(m_list), moment, usualSpeedMps, words);
    }
    const bool isNarrowed = m_cause->currentIndex() > 0 || m_severity->currentIndex() > 0;
    m_none->setText(
        isNarrowed
            ? tr("No change matches. Try another cause or size.")
            : tr("No change stood out. The warm-up, repeats and small changes with hills or pace are not listed."));
    m_none->setVisible(moments.empty());
    m_list->setVisible(!moments.empty());
}

void MomentList::clearChoice()
{
    m_list->clearSelection();
}

} // namespace debrief::ui
