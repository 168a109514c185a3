#include "coach/why/Answers.h"
#include "services/athlete/Settings.h"
#include "ui/settings/SettingsSection.h"

namespace debrief::ui {
namespace {

class RaceSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(RaceSection)

public:
    explicit RaceSection(Session& session)
        : SettingsSection(session, "race", tr("Next race"),
                          tr("Save a running race, and the days before it become a taper."))
        , m_day(makeDateEdit("raceDay", tr("Race day"), session.today().addMonths(1)))
    {
        for (const double metres : recordDistancesM) {
            m_preset->addItem(why::writeRaceDistance(metres, Units::Metric), metres);
        }
        m_preset->addItem(tr("Another distance"));
        QWidget* other = captioned(m_unit, m_distance);
        other->hide();
        QPushButton* addButton = makeButton("addRace", tr("Add"), ButtonLook::Primary);
        add(row({{captioned(tr("Distance"), m_preset), 3},
                 {other, 2},
                 {captioned(tr("Race day"), m_day), 2},
                 {addButton, 0, Qt::AlignBottom}}));
        add(m_races);
        connect(m_preset, &QComboBox::currentIndexChanged, this,
                [this, other] { other->setVisible(!m_preset->currentData().isValid()); });
        connect(addButton, &QPushButton::clicked, this, &RaceSection::addTyped);
        connect(m_distance, &QLineEdit::returnPressed, this, &RaceSection::addTyped);
    }

private:
    void refresh() override
    {
        const Display display = session().display();
        m_unit->setText(tr("In %1").arg(display.longDistanceUnit()));
        m_day->setMinimumDate(session().today());
        clearLayout(m_races);
        for (const Race& race : session().logbook().profile.races) {
            if (race.day >= session().today()) {
                m_races->addLayout(removableRow(
                    why::writeRaceDistance(race.distanceM, session().logbook().profile.preferences.units),
                    Display::date(race.day), [race](Database& database) { return removeRace(database, race.day); },
                    [race](Database& database) { return saveRace(database, race); }));
            }
        }
    }

    void addTyped()
    {
        const Display display = session().display();
        const QVariant presetM = m_preset->currentData();
        const double distanceM = presetM.isValid()
                                     ? presetM.toDouble()
                                     : NumberField::parse(m_distance->text()).value_or(0) * display.longDistanceUnitM();
        if (!raceDistanceRangeM.contains(distanceM)) {
            showError(tr("Type a distance from %1 to %2.")
                          .arg(display.distance(raceDistanceRangeM.low, Sport::Running),
                               display.distance(raceDistanceRangeM.high, Sport::Running)));
            return;
        }
        save([race = Race{m_day->date(), distanceM}](Database& database) { return saveRace(database, race); });
    }

    QDateEdit* m_day;
    QComboBox* m_preset = makeComboBox("racePreset", tr("Distance"));
    QLabel* m_unit = makeLabel({}, Type::Caption, Ink::Muted);
    QLineEdit* m_distance = named(new QLineEdit, "raceDistance", tr("Another distance"));
    QBoxLayout* m_races = column({}, space::xs);
};

} // namespace

SettingsSection* makeRaceSection(Session& session)
{
    return new RaceSection(session);
}

} // namespace debrief::ui
