#include "ui/why/WhyTab.h"

#include "coach/wording/Names.h"

namespace debrief::ui {

WhyTab::WhyTab(Session& session, const QString& objectName, const QString& title)
    : View(session)
{
    setObjectName(objectName);
    setWindowTitle(title);
}

void WhyTab::layOut(QLayout* controls, QLayout* content)
{
    m_content = widgetOf(content);
    QBoxLayout* all = column({{scrolling(padded(column({{m_content, 1}}), {0, 0, 0, space::m})), 1}}, space::m);
    if (controls != nullptr) {
        all->insertLayout(0, controls);
    }
    setLayout(padded(all, {0, space::m, 0, 0}));
    m_content->hide();
}

AnswerCard::AnswerCard(const QString& objectName)
{
    setObjectName(objectName);
    setProperty("card", true);
    setLayout(padded(column({m_headline, m_body, spring(), m_basis}), {space::l, space::m, space::l, space::m}));
}

void AnswerCard::set(const why::Answer& answer, Ink headlineInk)
{
    m_headline->setText(answer.headline);
    setInk(m_headline, headlineInk);
    showText(m_body, answer.body);
    showText(m_basis, answer.basis);
}

SubjectPicker::SubjectPicker(const QString& prefix, const std::function<void()>& chosen)
    : m_sport(makeComboBox(prefix + "Sport", tr("Sport")))
    , m_metric(makeComboBox(prefix + "Metric", tr("Measure")))
{
    setLayout(row({m_sport, m_metric}));
    m_sport->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_sport, &QComboBox::activated, this, [this, chosen] {
        m_metric->clear();
        chosen();
    });
    connect(m_metric, &QComboBox::activated, this, chosen);
}

void SubjectPicker::offer(const Logbook& logbook)
{
    const Entry* newest = logbook.newest();
    const Sport first = newest != nullptr ? newest->summary().sport : Sport::Running;
    const Sport wanted = m_sport->count() > 0 ? sport() : first;
    m_sport->clear();
    for (const Sport one : {Sport::Running, Sport::Cycling, Sport::Swimming}) {
        if (one == Sport::Running || std::ranges::find(logbook.outings, one, &Outing::sport) != logbook.outings.end()) {
            m_sport->addItem(Names::of(one), static_cast<int>(one));
        }
    }
    m_sport->setCurrentIndex(std::max(m_sport->findData(static_cast<int>(wanted)), 0));
    offerMetrics(m_metric, why::metricsOf(logbook, sport()), sport());
}

void offerMetrics(QComboBox* box, const std::vector<why::Metric>& metrics, Sport sport)
{
    const QVariant chosen = box->currentData();
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->clear();
    for (const why::Metric metric : metrics.empty() ? std::vector{why::Metric::Pace} : metrics) {
        box->addItem(why::Terms::nameOf(metric, sport), static_cast<int>(metric));
    }
    box->setCurrentIndex(std::max(box->findData(chosen), 0));
}

MetricAxis axisOf(why::Metric metric, Sport sport, const Display& display)
{
    const auto plain = [](const QString& unit, int decimals, std::function<double(double)> shown = std::identity()) {
        const auto describe = [unit, decimals](double value) { return Display::number(value, decimals) + ' ' + unit; };
        return MetricAxis{numberScale(describe), unit, std::move(shown)};
    };
    const auto unit = [](const char* text) { return QCoreApplication::translate("WhyTab", text); };
    switch (metric) {
    case why::Metric::Pace:
        if (!Display::usesPace(sport)) {
            return plain(display.speedUnit(), 1, [display](double pace) { return display.speedValue(1000 / pace); });
        }
        return {paceScale(display.paceUnit(sport)), display.paceUnit(sport),
                [metres = display.paceDistanceM(sport)](double pace) { return pace * metres / 1000; }};
    case why::Metric::HeartRate:
        return plain(unit(QT_TRANSLATE_NOOP("WhyTab", "bpm")), 0);
    case why::Metric::Power:
        return plain(unit(QT_TRANSLATE_NOOP("WhyTab", "W")), 0);
    case why::Metric::Efficiency:
        return sport == Sport::Cycling ? plain(unit(QT_TRANSLATE_NOOP("WhyTab", "W/bpm")), 2)
                                       : plain(unit(QT_TRANSLATE_NOOP("WhyTab", "%1/beat")).arg(display.heightUnit()),
                                               2, [display](double metres) { return display.heightValue(metres); });
    default:
        return plain(QStringLiteral("%"), 1);
    }
}

QDate lastActiveDay(const Session& session)
{
    constexpr int longestBreakDays = 28;
    const std::vector<Entry>& entries = session.logbook().entries;
    const bool isStale = !entries.empty() && entries.back().day.daysTo(session.today()) > longestBreakDays;
    return isStale ? entries.back().day : session.today();
}

} // namespace debrief::ui
