#include "analysis/logbook/Readings.h"
#include "coach/wording/Names.h"
#include "coach/wording/Writers.h"
#include "services/athlete/Settings.h"
#include "ui/settings/SettingsSection.h"

namespace debrief::ui {
namespace {

class ThresholdsSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(ThresholdsSection)

public:
    explicit ThresholdsSection(Session& session)
        : SettingsSection(session, "thresholds", tr("Thresholds"),
                          tr("Load and zones rest on these. A value holds from its date on, so a new one leaves "
                             "earlier workouts alone. The earliest also applies backwards."))
        , m_from(makeDateEdit("thresholdFrom", tr("From"), session.today()))
    {
        constexpr int tileColumns = 3;
        auto* grid = new QGridLayout;
        grid->setSpacing(space::m);
        for (const ThresholdKind kind : allOf<ThresholdKind>()) {
            const auto index = static_cast<int>(kind);
            m_tiles[kind] = named(new StatTile(Names::of(kind)), keyOf(kind));
            m_bases[kind] = named(makeParagraph({}, Type::Caption, Ink::Muted), QString(keyOf(kind)) + "Basis");
            grid->addLayout(column({m_tiles[kind], m_bases[kind], spring()}, 0), index / tileColumns,
                            index % tileColumns);
            grid->setColumnStretch(index % tileColumns, 1);
            addChoice(*m_kind, Names::of(kind), kind);
        }
        QPushButton* addButton = makeButton("addThreshold", tr("Add"), ButtonLook::Primary);
        add(grid);
        add(column({makeRule()}));
        add(row({{captioned(tr("Threshold"), m_kind), 3},
                 {captioned(m_valueCaption, m_value), 2},
                 {captioned(tr("From"), m_from), 2},
                 {addButton, 0, Qt::AlignBottom}}));
        add(column({m_dated, {m_older, 0, Qt::AlignLeft}}, space::xs));
        connect(m_older, &QPushButton::clicked, this, [this] {
            m_showsAll = true;
            invalidate();
        });
        connect(m_kind, &QComboBox::currentIndexChanged, this, &ThresholdsSection::showUnit);
        connect(addButton, &QPushButton::clicked, this, &ThresholdsSection::addTyped);
        connect(m_value, &QLineEdit::returnPressed, this, &ThresholdsSection::addTyped);
    }

private:
    static constexpr int newestShown = 4;

    void refresh() override
    {
        const QDate today = session().today();
        m_request = session().compute([today](const Logbook& logbook) { return logbook.thresholdsOn(today); },
                                      [this](const Thresholds& thresholds) { showInForce(thresholds); });
        showUnit();
        clearLayout(m_dated);
        const std::vector<DatedThreshold>& all = session().logbook().profile.thresholds;
        const auto shown = m_showsAll ? std::ssize(all) : std::min<std::ptrdiff_t>(std::ssize(all), newestShown);
        m_older->setText(tr("Show %n older value(s)", nullptr, static_cast<int>(std::ssize(all) - shown)));
        m_older->setVisible(shown < std::ssize(all));
        // Put together out of sight, as each row that is shown lays out the whole page again.
        QBoxLayout* rows = column({}, space::xs);
        for (const DatedThreshold& dated : all | std::views::reverse | std::views::take(shown)) {
            const QString detail =
                tr("%1 from %2").arg(session().display().threshold(dated.kind, dated.value), Display::date(dated.from));
            rows->addLayout(removableRow(
                Names::of(dated.kind), detail,
                [dated](Database& database) { return removeThreshold(database, dated.kind, dated.from); },
                [dated](Database& database) { return saveThreshold(database, dated); }));
        }
        QWidget* list = widgetOf(rows);
        m_dated->addWidget(list);
        list->setVisible(shown > 0);
    }

    void showInForce(const Thresholds& thresholds)
    {
        for (const auto& [kind, tile] : m_tiles) {
            const std::optional<Threshold>& threshold = thresholds[kind];
            tile->set(threshold ? session().display().threshold(kind, threshold->value) : "–",
                      threshold ? tr("In force today. A value that you add comes before one from your device, and that "
                                     "before an estimate.")
                                : tr("Not known yet. Add it below."));
            tile->chip()->set(threshold ? Names::of(threshold->source) : QString(),
                              thresholds.isFrom(kind, ThresholdSource::Estimate) ? Ink::Caution : Ink::Muted);
            showText(m_bases.at(kind), threshold ? writeBasis(kind, *threshold, session().display()) : QString());
        }
    }

    [[nodiscard]] ThresholdKind chosenKind() const { return *choiceOf<ThresholdKind>(*m_kind); }

    [[nodiscard]] std::optional<Sport> pacedSport() const
    {
        for (const Sport sport : {Sport::Running, Sport::Swimming}) {
            if (outputThresholdKind(sport) == chosenKind()) {
                return sport;
            }
        }
        return std::nullopt;
    }

    void showUnit()
    {
        if (const auto sport = pacedSport()) {
            m_valueCaption->setText(tr("Pace %1").arg(session().display().paceUnit(*sport)));
            m_value->setPlaceholderText(tr("m:ss"));
        } else {
            m_valueCaption->setText(chosenKind() == ThresholdKind::Ftp ? tr("Watts") : tr("Beats a minute"));
            m_value->setPlaceholderText({});
        }
    }

    /// In the unit that is stored.
    [[nodiscard]] std::optional<double> typedValue() const
    {
        const std::optional<Sport> sport = pacedSport();
        if (!sport) {
            return NumberField::parse(m_value->text());
        }
        const std::optional<double> seconds = Display::parseClock(m_value->text());
        if (seconds <= 0) {
            return std::nullopt;
        }
        return convertThresholdOutput(chosenKind(), session().display().paceDistanceM(*sport) / *seconds);
    }

    void addTyped()
    {
        const ThresholdKind kind = chosenKind();
        const ValueRange range = plausibleRange(kind);
        const std::optional<double> value = typedValue();
        if (!value || !range.contains(*value)) {
            const Display display = session().display();
            showError(tr("Type a value from %1 to %2.")
                          .arg(display.threshold(kind, range.low), display.threshold(kind, range.high)));
            return;
        }
        save([dated = DatedThreshold{kind, m_from->date(), *value}](Database& database) {
            return saveThreshold(database, dated);
        });
        m_value->clear();
        // The new value must be in sight.
        const auto isAsNew = [this](const DatedThreshold& other) { return other.from >= m_from->date(); };
        m_showsAll =
            m_showsAll || std::ranges::count_if(session().logbook().profile.thresholds, isAsNew) >= newestShown;
    }

    std::map<ThresholdKind, StatTile*> m_tiles;
    std::map<ThresholdKind, QLabel*> m_bases;
    QComboBox* m_kind = makeComboBox("thresholdKind", tr("Threshold"));
    QLabel* m_valueCaption = makeLabel({}, Type::Caption, Ink::Muted);
    QLineEdit* m_value = named(new QLineEdit, "thresholdValue", tr("Value"));
    QDateEdit* m_from;
    QBoxLayout* m_dated = column({}, space::xs);
    QPushButton* m_older = makeButton("olderThresholds", {}, ButtonLook::Link);
    bool m_showsAll = false;
    Request m_request;
};

} // namespace

SettingsSection* makeThresholdsSection(Session& session)
{
    return new ThresholdsSection(session);
}

} // namespace debrief::ui
