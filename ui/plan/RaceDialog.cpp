#include "coach/wording/Names.h"
#include "coach/wording/PredictionWords.h"
#include "ui/plan/RaceActions.h"
#include "ui/plan/ShownPlan.h"
#include "ui/widgets/FormDialog.h"

namespace debrief::ui {
namespace {

constexpr std::array<double, 4> presetDistancesM{5000, 10'000, halfMarathonM, marathonM};

class RaceDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(RaceDialog)

public:
    RaceDialog(Session& session, const std::optional<Race>& saved, QWidget* parent)
        : FormDialog("raceDialog", saved ? tr("Edit a race") : tr("Plan for a race"), parent)
        , m_session(session)
        , m_saved(saved)
        , m_day(makeDateEdit("raceDate", tr("Race day"), session.today()))
        , m_preset(new SegmentedControl("racePreset", tr("Distance"), presetNames(session.display())))
    {
        const Race race = saved.value_or(suggestedRace(session.today()));
        fill(race);
        QWidget* other = captioned(tr("In %1").arg(session.display().longDistanceUnit()), m_distance);
        QPushButton* remove = makeButton("removeRace", tr("Remove"), ButtonLook::Danger);
        QPushButton* save = makeButton("saveRace", tr("Save"), ButtonLook::Primary);
        layOut(column({captioned(tr("Distance"), m_preset), row({{captioned(tr("Race day"), m_day), 1}, {other, 1}}),
                       makeParagraph(tr("That is all it takes: the plan starts from your log. The rest is optional."),
                                     Type::Caption, Ink::Muted),
                       makeRule(), captioned(tr("Name"), m_name),
                       row({{captioned(tr("Goal time"), m_goal), 1}, {captioned(tr("Priority"), m_priority), 1}}),
                       makeParagraph(tr("The plan leads to your next main race. A tune-up gets a few easy days, and a "
                                        "training race one."),
                                     Type::Caption, Ink::Muted)},
                      space::m),
               remove, save);
        other->setVisible(!presetM());
        remove->setVisible(saved.has_value());
        connect(m_preset, &SegmentedControl::chosen, this, [this, other] {
            other->setVisible(!presetM());
            suggestGoal();
        });
        connect(m_distance, &QLineEdit::textEdited, this, &RaceDialog::suggestGoal);
        connect(save, &QPushButton::clicked, this, &RaceDialog::saveTyped);
        connect(remove, &QPushButton::clicked, this,
                [this] { RaceActions::replace(m_session, m_saved, std::nullopt, closeOrExplain()); });
        // The arrows start from the chosen distance, and Enter saves.
        for (QPushButton* button : m_preset->findChildren<QPushButton*>()) {
            button->setAutoDefault(false);
            if (button->isChecked()) {
                button->setFocus();
            }
        }
        suggestGoal();
    }

private:
    static Race suggestedRace(QDate today)
    {
        constexpr int daysToSunday = 12 * daysPerWeek - 1;
        return {mondayOf(today).addDays(daysToSunday), 10'000};
    }

    static QStringList presetNames(const Display& display)
    {
        QStringList names;
        for (const double metres : presetDistancesM) {
            names << PredictionWords(display).distance(metres);
        }
        return names << tr("Other");
    }

    [[nodiscard]] std::optional<double> presetM() const
    {
        const auto index = static_cast<std::size_t>(m_preset->current());
        return index < presetDistancesM.size() ? std::optional(presetDistancesM.at(index)) : std::nullopt;
    }

    void fill(const Race& race)
    {
        m_preset->setCurrent(
            static_cast<int>(std::ranges::find(presetDistancesM, race.distanceM) - presetDistancesM.begin()));
        if (!presetM()) {
            m_distance->setText(Display::number(race.distanceM / m_session.display().longDistanceUnitM(), 2));
        }
        m_day->setDateRange(std::min(m_session.today(), race.day), latestDay());
        m_day->setDate(race.day);
        m_name->setMaxLength(longestRaceName);
        m_name->setText(race.name);
        m_goal->setText(race.goalS ? Display::clock(*race.goalS) : QString());
        for (const RacePriority priority : allOf<RacePriority>()) {
            addChoice(*m_priority, Names::of(priority), priority);
        }
        m_priority->setCurrentText(Names::of(race.priority));
    }

    /// What is no number fits no range, and so is refused with the range.
    [[nodiscard]] double typedDistanceM() const
    {
        if (const auto metres = presetM()) {
            return *metres;
        }
        // The field shows a saved distance rounded.
        if (m_saved && !m_distance->isModified() && !m_distance->text().isEmpty()) {
            return m_saved->distanceM;
        }
        return NumberField::parse(m_distance->text()).value_or(0) * m_session.display().longDistanceUnitM();
    }

    void suggestGoal()
    {
        m_request = m_session.compute(
            [today = m_session.today(), distanceM = typedDistanceM()](const Logbook& logbook) {
                return predictionFor(logbook, today, distanceM);
            },
            [this](const std::optional<RacePrediction>& predicted) {
                m_goal->setPlaceholderText(predicted ? tr("Predicted: %1").arg(PredictionWords::time(predicted->timeS))
                                                     : tr("h:mm:ss"));
            });
    }

    void saveTyped()
    {
        const std::optional<double> goalS = RaceActions::parseGoalS(m_goal->text(), typedDistanceM());
        if (!goalS && !m_goal->text().trimmed().isEmpty()) {
            showError(tr("Write the goal as 45:00 or 1:45:00, or leave it empty."));
            return;
        }
        RaceActions::replace(m_session, m_saved,
                             Race{m_day->date(), typedDistanceM(), m_name->text().simplified(), goalS,
                                  choiceOf<RacePriority>(*m_priority).value_or(RacePriority::A)},
                             closeOrExplain());
    }

    Session& m_session;
    std::optional<Race> m_saved;
    QDateEdit* m_day;
    SegmentedControl* m_preset;
    QLineEdit* m_distance = named(new QLineEdit, "raceDistance", tr("Another distance"));
    QLineEdit* m_name = named(new QLineEdit, "raceName", tr("Name"));
    QLineEdit* m_goal = named(new QLineEdit, "raceGoal", tr("Goal time"));
    QComboBox* m_priority = makeComboBox("racePriority", tr("Priority"));
    Request m_request;
};

} // namespace

void RaceActions::add(Session& session, QWidget* parent)
{
    (new RaceDialog(session, std::nullopt, parent))->open();
}

void RaceActions::addAndShowPlan(Session& session, QWidget* parent)
{
    auto* dialog = new RaceDialog(session, std::nullopt, parent);
    QObject::connect(dialog, &QDialog::accepted, &session, [&session] { emit session.pageRequested("plan"); });
    dialog->open();
}

void RaceActions::edit(Session& session, const Race& race, QWidget* parent)
{
    (new RaceDialog(session, race, parent))->open();
}

} // namespace debrief::ui
