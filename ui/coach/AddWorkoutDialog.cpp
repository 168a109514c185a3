#include "coach/wording/Names.h"
#include "services/import/AddWorkout.h"
#include "ui/coach/WorkoutActions.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/UnitField.h"

#include <QAction>
#include <QDialog>
#include <QTimeEdit>

namespace debrief::ui {
namespace {

class AddWorkoutDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(AddWorkoutDialog)

public:
    AddWorkoutDialog(Session& session, QWidget* parent)
        : QDialog(parent)
        , m_session(session)
        , m_day(makeDateEdit("addDay", tr("Date"), anHourAgo().date()))
        , m_time(named(new QTimeEdit(QTime(anHourAgo().time().hour(), 0)), "addTime", tr("Start")))
    {
        constexpr int widthPx = 540;
        setObjectName("addWorkoutDialog");
        setWindowTitle(tr("Add a workout"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_day->setMaximumDate(session.today());
        m_time->setButtonSymbols(QAbstractSpinBox::NoButtons);
        m_duration->setPlaceholderText(tr("45, or 1:05:30"));
        m_name->setMaxLength(longestTitle);
        m_error->hide();
        offerChoices();

        QPushButton* cancel = makeButton("cancelAdd", tr("Cancel"), ButtonLook::Link);
        m_add->setDefault(true);
        const QString distanceName = tr("Distance (%1)").arg(session.display().longDistanceUnit());
        setLayout(padded(
            column({makeParagraph(tr("Add a workout"), Type::Heading),
                    makeParagraph(tr("For one that your watch missed. Its load comes from the time and the effort."),
                                  Type::Body, Ink::Muted),
                    row({{captioned(tr("Sport"), m_sport), 1},
                         {captioned(tr("Date"), m_day), 1},
                         {captioned(tr("Start"), m_time), 1}}),
                    row({{captioned(tr("Time (minutes)"), m_duration), 1},
                         {captioned(distanceName, m_distance), 1},
                         {captioned(tr("Effort"), m_effort), 1}}),
                    captioned(tr("Title"), m_name), m_error, row({spring(), cancel, m_add})},
                   space::m),
            space::xl));
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_add, &QPushButton::clicked, this, &AddWorkoutDialog::add);
        m_duration->setFocus();
        resize(widthPx, heightForWidth(widthPx));
    }

private:
    [[nodiscard]] QDateTime anHourAgo() const { return m_session.now().addSecs(-static_cast<qint64>(secondsPerHour)); }

    void offerChoices()
    {
        for (const Sport sport : allOf<Sport>()) {
            if (sport != Sport::Transition) {
                addChoice(*m_sport, Names::of(sport), sport);
            }
        }
        constexpr int usualEffort = 4;
        const std::map<int, QString> words{{1, tr("barely moving")}, {2, tr("very easy")}, {usualEffort, tr("easy")},
                                           {5, tr("steady")},        {7, tr("tempo")},     {8, tr("threshold")},
                                           {10, tr("all out")}};
        for (auto effort = static_cast<int>(effortRange.low); effortRange.contains(effort); ++effort) {
            m_effort->addItem(dotted({Display::number(effort), words.contains(effort) ? words.at(effort) : QString()}),
                              effort);
        }
        m_effort->setCurrentIndex(m_effort->findData(usualEffort));
    }

    [[nodiscard]] Result<TypedWorkout> typed() const
    {
        const auto minutes = NumberField::parse(m_duration->text());
        const auto durationS =
            minutes ? std::optional(*minutes * secondsPerMinute) : Display::parseClock(m_duration->text());
        if (!durationS) {
            return fail(ErrorCode::InvalidInput, tr("Type the time in minutes, such as 45, or as 45:30 or 1:05:30."));
        }
        const auto distance = NumberField::parse(m_distance->text());
        if (!distance && !m_distance->text().trimmed().isEmpty()) {
            return fail(ErrorCode::InvalidInput, tr("Type the distance as a number, or leave it empty."));
        }
        QDateTime start = m_session.now();
        start.setDate(m_day->date());
        start.setTime(m_time->time());
        return TypedWorkout{start,
                            *choiceOf<Sport>(*m_sport),
                            *durationS,
                            distance ? std::optional(*distance * m_session.display().longDistanceUnitM())
                                     : std::nullopt,
                            m_effort->currentData().toDouble(),
                            m_name->text().simplified()};
    }

    void add()
    {
        const Result<TypedWorkout> workout = typed();
        showText(m_error, workout ? QString() : workout.error().message);
        if (!workout) {
            return;
        }
        m_add->setEnabled(false);
        const auto id = std::make_shared<WorkoutId>();
        m_session.edit(
            [workout = *workout, now = m_session.now(), id](Database& database) {
                return addWorkout(database, workout, now).map([&](WorkoutId added) { *id = added; });
            },
            this,
            [this, id](const Result<>& result) {
                m_add->setEnabled(true);
                showText(m_error, result ? QString() : result.error().message);
                if (result) {
                    WorkoutActions::noteAdded(m_session, *id);
                    accept();
                }
            });
    }

    Session& m_session;
    QComboBox* m_sport = makeComboBox("addSport", tr("Sport"));
    QDateEdit* m_day;
    QTimeEdit* m_time;
    QLineEdit* m_duration = named(new QLineEdit, "addDuration", tr("Time (minutes)"));
    QLineEdit* m_distance = named(new QLineEdit, "addDistance", tr("Distance"));
    QComboBox* m_effort = makeComboBox("addEffort", tr("Effort"));
    QLineEdit* m_name = named(new QLineEdit, "addName", tr("Title"));
    QLabel* m_error = named(makeParagraph({}, Type::Body, Ink::Danger), "addError");
    QPushButton* m_add = makeButton("confirmAdd", tr("Add"), ButtonLook::Primary);
};

} // namespace

QAction* makeAddWorkoutAction(Session& session, QWidget* parent)
{
    auto* action =
        named(new QAction(iconOf("add", Ink::Text), AddWorkoutDialog::tr("Add a workout…"), parent), "addWorkout");
    action->setShortcut(QKeySequence::New);
    QObject::connect(action, &QAction::triggered, parent,
                     [&session, parent] { (new AddWorkoutDialog(session, parent))->open(); });
    return action;
}

} // namespace debrief::ui
