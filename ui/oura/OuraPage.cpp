#include "ui/connections/ConnectionRow.h"
#include "ui/connections/Dialogs.h"
#include "ui/oura/NightPanels.h"
#include "ui/oura/NightSummary.h"
#include "ui/widgets/RangePicker.h"

#include <QGridLayout>

namespace debrief::ui {
namespace {

class OuraPage : public View {
    Q_DECLARE_TR_FUNCTIONS(OuraPage)

public:
    explicit OuraPage(Session& session)
        : View(session)
        , m_panels(makeNightPanels(session))
    {
        auto* grid = new QGridLayout;
        grid->setSpacing(space::m);
        for (int cell = 0; ChartPanel * panel : m_panels) {
            grid->addWidget(panel, cell / 2, cell % 2);
            grid->setColumnStretch(cell++ % 2, 1);
        }
        QBoxLayout* nights = column({m_summary, row({{m_period, 1}, m_range}), {grid, 1}}, space::m);
        m_nights = scrolling(padded(nights, {space::l, 0, space::l, space::l}));
        auto* connection = new ConnectionRow(session, Service::Oura, ConnectionRow::Detail::Brief);
        m_strip = widgetOf(padded(row({connection}), {space::l, 0, space::l, 0}));
        m_empty->addButton(m_connect);
        m_connect->setEnabled(!session.isDemo());
        setLayout(column({m_strip, {m_nights, 1}, {m_empty, 1}}, space::m));
        connect(m_range, &RangePicker::chosen, this, &OuraPage::invalidate);
        connect(m_connect, &QPushButton::clicked, this, [this, &session] { openOuraDialog(session, this); });
        connect(&Syncer::of(session), &Syncer::changed, this, &OuraPage::followConnection);
    }

private:
    void refresh() override
    {
        const Logbook& logbook = session().logbook();
        const QDate today = session().today();
        const auto source = nightSourceOn(logbook, today);
        const WellnessDay* night = source ? latestNight(logbook, *source, today) : nullptr;
        m_nights->setVisible(night != nullptr);
        m_empty->setVisible(night == nullptr);
        followConnection();
        if (night == nullptr) {
            return;
        }
        m_summary->set(*night, *recoveryOn(logbook, *source, night->day), today);

        // After a week without nights the recent days would be blank, so the period ends where the nights did.
        const QDate last = night->day.daysTo(today) < daysPerWeek ? today : night->day;
        const QDate first = std::min(logbook.wellness.front().day, daysEnding(last, daysPerWeek).first);
        const DateRange range = m_range->rangeWithin({first, last});
        m_period->setText(tr("%1 to %2").arg(Display::date(range.first), Display::date(range.last)));
        for (ChartPanel* panel : m_panels) {
            panel->setRange(range);
        }
    }

    void followConnection()
    {
        const bool isConnected = Syncer::of(session()).connection(Service::Oura).place.has_value();
        // Only who has nights from a ring is asked to connect it.
        const bool hasRing = nightSourceOn(session().logbook(), session().today()) == NightSource::Oura;
        m_strip->setVisible(isConnected || (hasRing && m_empty->isHidden() && !session().isDemo()));
        m_connect->setVisible(!isConnected);
        showWhyEmpty(session().logbook(), isConnected);
    }

    void showWhyEmpty(const Logbook& logbook, bool isConnected)
    {
        if (logbook.profile.preferences.nightSource && !logbook.wellness.empty()) {
            m_empty->set(tr("No nights from the device that you chose"),
                         tr("Choose another under Sleep in Settings, or let Debrief pick."));
        } else if (isConnected) {
            m_empty->set(tr("No nights yet"),
                         tr("A night reaches Oura once you open its app on your phone. Do that, and then sync."));
        } else {
            m_empty->set(
                tr("No nights yet"),
                tr("Connect your ring, or Garmin or intervals.icu in Settings. An export from Oura, Garmin, Apple "
                   "Health, Polar or Whoop can be dropped on this window. The coaching works without any nights."));
        }
    }

    std::vector<ChartPanel*> m_panels;
    NightSummary* m_summary = new NightSummary;
    QLabel* m_period = named(makeParagraph({}, Type::Body, Ink::Muted), "nightPeriod");
    RangePicker* m_range = new RangePicker({7, 30, 90, 365}, 30);
    QWidget* m_strip = nullptr;
    QWidget* m_nights = nullptr;
    QPushButton* m_connect = makeButton("connectOura", tr("Connect Oura…"), ButtonLook::Primary);
    EmptyState* m_empty = named(new EmptyState("rest"), "noNights");
};

} // namespace

QWidget* makeOuraPage(Session& session)
{
    return new OuraPage(session);
}

} // namespace debrief::ui
