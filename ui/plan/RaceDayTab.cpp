#include "coach/planning/RaceDay.h"
#include "coach/wording/PredictionWords.h"
#include "coach/wording/SplitWords.h"
#include "services/plan/CourseFile.h"
#include "ui/charts/Chart.h"
#include "ui/log/FigureTable.h"
#include "ui/plan/PlanTabs.h"
#include "ui/plan/RaceActions.h"
#include "ui/session/View.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Chooser.h"
#include "ui/widgets/Controls.h"

#include <QFileInfo>

namespace debrief::ui {
namespace {

ChartData profileChartOf(const CourseProfile& course, const Display& display)
{
    // Else a flat course's few metres would fill the chart as mountains.
    constexpr double leastShownHeightM = 50;
    const auto withUnit = [](const QString& unit, int decimals) {
        return numberScale([unit, decimals](double value) { return Display::number(value, decimals) + ' ' + unit; });
    };
    ChartData chart{.series = {{QCoreApplication::translate("RaceDayTab", "Elevation"), Ink::Elevation, Mark::Area}},
                    .unit = display.heightUnit(),
                    .xScale = withUnit(display.longDistanceUnit(), 1),
                    .yScale = withUnit(display.heightUnit(), 0),
                    .yIncludes = {display.heightValue(std::ranges::min(course.altitudesM) + leastShownHeightM)}};
    for (const double altitudeM : course.altitudesM) {
        chart.x.push_back(static_cast<double>(chart.x.size()) * course.stepM() / display.longDistanceUnitM());
        chart.series.front().values.emplace_back(display.heightValue(altitudeM));
    }
    return chart;
}

class RaceDayTab : public View {
    Q_DECLARE_TR_FUNCTIONS(RaceDayTab)

public:
    explicit RaceDayTab(Session& session)
        : View(session)
    {
        constexpr int goalWidthPx = 130;
        m_goal->setPlaceholderText(tr("As predicted"));
        m_goal->setFixedWidth(goalWidthPx);
        m_race->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        auto* summary = new Card("stopwatch", tr("How to run it"));
        summary->body()->addLayout(column({m_headline, m_advice, m_error}));
        m_courseCard->explainTitle(tr("The pace eases uphill and picks up downhill, as runners' does at an even heart "
                                      "rate. The altitude is smoothed over 200 m."));
        m_courseCard->header()->addWidget(m_clear);
        m_courseCard->body()->addWidget(m_chart, 1);
        m_courseCard->body()->addWidget(m_noCourse, 1);
        auto* splitsCard = new Card("bars", tr("Splits"));
        splitsCard->body()->addWidget(m_splits, 1);
        QPushButton* choose = makeButton("chooseCourse", tr("Open a course (GPX)…"));
        setLayout(column(
            {row({captioned(tr("Race"), m_race), captioned(tr("Goal"), m_goal), {choose, 0, Qt::AlignBottom}, spring()},
                 space::m),
             {row({{column({summary, {m_courseCard, 1}}, space::m), 3}, {splitsCard, 2}}, space::m), 1}},
            space::m));

        connect(m_race, &QComboBox::activated, this, [this](int index) { pick(m_races.at(index)); });
        connect(&session, &Session::splitsRequested, this, [this] {
            m_picked.reset();
            m_typedGoal.reset();
            invalidate();
        });
        connect(m_goal, &QLineEdit::editingFinished, this, [this] {
            m_typedGoal = m_goal->isModified() ? m_goal->text().trimmed() : m_typedGoal;
            invalidate();
        });
        connect(choose, &QPushButton::clicked, this, [this] {
            connect(openChooser(this, "courseChooser", tr("Open a course"), Place::ExistingFile),
                    &QFileDialog::fileSelected, this, &RaceDayTab::openCourse);
        });
        connect(m_clear, &QPushButton::clicked, this, [this] {
            m_terrain.reset();
            invalidate();
        });
    }

private:
    void pick(const Race& race)
    {
        m_picked = race;
        m_typedGoal.reset();
        invalidate();
    }

    void openCourse(const QString& path)
    {
        m_reading = session().compute([path](const Logbook& /*logbook*/) { return readCourseFile(path); },
                                      [this, path](const Result<Terrain>& terrain) { takeCourse(path, terrain); });
    }

    void takeCourse(const QString& path, const Result<Terrain>& terrain)
    {
        if (!terrain) {
            showText(m_error, terrain.error().message);
            return;
        }
        m_terrain = *terrain;
        m_courseName = QFileInfo(path).fileName();
        const Race shown = m_races.at(m_race->currentIndex());
        if (const Race race = *raceOnCourse(shown, m_terrain); race != shown) {
            pick(race);
        } else {
            invalidate();
        }
    }

    /// The saved races that are still to come, then plain distances. Gives the one that is shown.
    Race listRaces()
    {
        constexpr double firstShownM = 10'000;
        const Profile& profile = session().logbook().profile;
        m_races = profile.races;
        std::erase_if(m_races, [this](const Race& race) { return race.day < session().today(); });
        std::set<double> distancesM(predictedDistancesM.begin(), predictedDistancesM.end());
        if (m_terrain) {
            distancesM.insert(raceDistanceOf(*m_terrain));
        }
        for (const double distanceM : distancesM) {
            m_races.push_back({.distanceM = distanceM});
        }
        const auto indexOf = [this](const Race& wanted) {
            return std::ranges::find(m_races, std::pair(wanted.day, wanted.distanceM),
                                     [](const Race& race) { return std::pair(race.day, race.distanceM); }) -
                   m_races.begin();
        };
        auto index = m_picked ? indexOf(*m_picked) : std::ssize(m_races);
        if (index == std::ssize(m_races)) {
            index = indexOf(nextSavedRace(profile, session().today()).value_or(Race{.distanceM = firstShownM}));
        }
        m_race->clear();
        for (const Race& race : m_races) {
            m_race->addItem(dotted({race.name, PredictionWords(session().display()).distance(race.distanceM),
                                    race.day.isValid() ? Display::date(race.day) : QString()}));
        }
        m_race->setCurrentIndex(static_cast<int>(index));
        return m_races.at(index);
    }

    void refresh() override
    {
        SplitsQuestion question{listRaces(), m_terrain, session().logbook().profile.preferences.units};
        auto& goalS = question.race.goalS;
        if (m_typedGoal) {
            goalS = m_typedGoal->isEmpty()
                        ? std::nullopt
                        : std::optional(RaceActions::parseGoalS(*m_typedGoal, question.race.distanceM).value_or(0));
        } else {
            m_goal->setText(goalS ? Display::clock(*goalS) : QString());
        }
        m_clear->setVisible(m_terrain.has_value());
        m_courseCard->setTitle(m_terrain ? tr("Course: %1").arg(m_courseName) : tr("Course"));
        m_request = session().compute([question, today = session().today()](
                                          const Logbook& logbook) { return planRaceDay(logbook, today, question); },
                                      [this](const Result<RaceSplits>& plan) { showPlan(plan); });
    }

    void showPlan(const Result<RaceSplits>& plan)
    {
        const bool hasProfile = plan && plan->course;
        m_chart->setVisible(hasProfile);
        m_noCourse->setVisible(!hasProfile);
        m_splits->setVisible(plan.has_value());
        if (!plan) {
            const bool isFault = plan.error().code != ErrorCode::NotFound;
            showText(m_headline, {});
            showText(m_advice, isFault ? QString() : plan.error().message);
            showText(m_error, isFault ? plan.error().message : QString());
            return;
        }
        const SplitWords words(*plan, session().display());
        showText(m_headline, words.headline());
        showText(m_advice, words.advice());
        showText(m_error, {});
        m_splits->fill(words.headings(), words.rows());
        if (hasProfile) {
            m_chart->setData(profileChartOf(*plan->course, session().display()));
        }
    }

    std::vector<Race> m_races;
    std::optional<Race> m_picked;
    std::optional<QString> m_typedGoal; ///< Empty asks for the predicted time, in place of a saved goal.
    std::optional<Terrain> m_terrain;
    QString m_courseName;
    QComboBox* m_race = makeComboBox("splitsRace", tr("Race"));
    QLineEdit* m_goal = named(new QLineEdit, "splitsGoal", tr("Goal"));
    QLabel* m_headline = named(makeParagraph({}, Type::Heading), "splitsHeadline");
    QLabel* m_advice = named(makeParagraph(), "splitsAdvice");
    QLabel* m_error = named(makeParagraph({}, Type::Body, Ink::Danger), "splitsError");
    Card* m_courseCard = new Card("hill", {});
    QPushButton* m_clear = makeButton("clearCourse", tr("Remove"), ButtonLook::Link);
    Chart* m_chart = new Chart("courseProfile", tr("The course's elevation"));
    EmptyState* m_noCourse = new EmptyState("hill", tr("Taken as flat"),
                                            tr("Open the organiser's GPX file, and the splits follow its hills."));
    FigureTable* m_splits = new FigureTable("raceSplits", tr("Splits"));
    Request m_reading;
    Request m_request;
};

} // namespace

QWidget* makeRaceDayTab(Session& session)
{
    return new RaceDayTab(session);
}

} // namespace debrief::ui
