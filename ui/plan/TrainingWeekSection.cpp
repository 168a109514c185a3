#include "coach/planning/Schedule.h"
#include "coach/wording/Names.h"
#include "services/athlete/Settings.h"
#include "ui/plan/PlanSections.h"

namespace debrief::ui {
namespace {

class TrainingWeekSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(TrainingWeekSection)

public:
    explicit TrainingWeekSection(Session& session)
        : SettingsSection(session, "week", tr("Training week"),
                          tr("What each weekday holds when nothing speaks against it."))
    {
        constexpr int dayColumns = 3;
        for (const Sport sport : coachedSports) {
            for (const WorkoutKind kind : plannedKinds) {
                m_choices.emplace_back(WorkoutType{sport, kind});
            }
        }
        auto* grid = new QGridLayout;
        grid->setSpacing(space::s);
        for (int day = 0; day < daysPerWeek; ++day) {
            const QString name = QLocale().standaloneDayName(day + 1);
            QComboBox* box = m_days.at(day) = makeComboBox(QString("weekday%1").arg(day + 1), name);
            for (const auto& choice : m_choices) {
                box->addItem(choice ? Names::of(*choice) : tr("Rest"));
            }
            box->setPlaceholderText(tr("Varies"));
            grid->addWidget(captioned(name, box), day / dayColumns, day % dayColumns);
            connect(box, &QComboBox::activated, this, [this] { saveWeek(typedWeek()); });
        }
        add(row({{m_source, 1}, m_automatic}));
        add(grid);
        connect(m_automatic, &QPushButton::clicked, this, [this] { saveWeek(std::nullopt); });
    }

private:
    void refresh() override
    {
        m_request = session().compute(
            [today = session().today()](const Logbook& logbook) { return scheduleOn(logbook, today); },
            [this](const Schedule& schedule) { showSchedule(schedule); });
    }

    void showSchedule(const Schedule& schedule)
    {
        m_source->setText(lookUp<QString>(
            schedule.source,
            {{WeekSource::Athlete, tr("This is the week that you wrote.")},
             {WeekSource::Inferred, tr("Inferred from your last eight weeks. Change a day to make it your own.")},
             {WeekSource::Irregular,
              tr("No weekly pattern shows yet, so each day is chosen from the days before it. Set "
                 "your days to write a week.")}}));
        m_automatic->setVisible(schedule.source == WeekSource::Athlete);
        for (int day = 0; day < daysPerWeek; ++day) {
            const auto found = std::ranges::find(m_choices, schedule.week.at(day));
            const int index = found == m_choices.end() ? 0 : static_cast<int>(found - m_choices.begin());
            m_days.at(day)->setCurrentIndex(schedule.source == WeekSource::Irregular ? -1 : index);
        }
    }

    [[nodiscard]] TrainingWeek typedWeek() const
    {
        TrainingWeek week;
        std::ranges::transform(m_days, week.begin(),
                               [this](const QComboBox* box) { return m_choices.at(std::max(0, box->currentIndex())); });
        return week;
    }

    void saveWeek(const std::optional<TrainingWeek>& week)
    {
        m_request = {};
        save([week](Database& database) { return saveTrainingWeek(database, week); });
    }

    std::vector<std::optional<WorkoutType>> m_choices{std::nullopt};
    std::array<QComboBox*, daysPerWeek> m_days{};
    QLabel* m_source = named(makeParagraph(), "weekSource");
    QPushButton* m_automatic = makeButton("automaticWeek", tr("Back to automatic"), ButtonLook::Link);
    Request m_request;
};

} // namespace

SettingsSection* makeTrainingWeekSection(Session& session)
{
    return new TrainingWeekSection(session);
}

} // namespace debrief::ui
