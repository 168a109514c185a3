#include "coach/wording/Names.h"
#include "ui/coach/NoteEditor.h"
#include "ui/coach/WorkoutActions.h"
#include "ui/coach/WorkoutTab.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/UnitField.h"

namespace debrief::ui {
namespace {

class EditTab : public WorkoutTab {
    Q_DECLARE_TR_FUNCTIONS(EditTab)

public:
    explicit EditTab(Session& session)
        : WorkoutTab(session)
        , m_note(new NoteEditor(session))
    {
        auto* noteCard = new Card("note", tr("Note"));
        noteCard->body()->addWidget(m_note);
        QPushButton* remove = makeButton("deleteWorkout", tr("Delete this workout"), ButtonLook::Danger);
        QBoxLayout* right = column({makeCorrections(), m_recordings, spring(), row({spring(), remove})});
        setLayout(column(
            {scrolling(padded(column({m_error, row({{noteCard, 1}, {right, 1}})}), {0, space::m, 0, space::m}))}));

        connect(remove, &QPushButton::clicked, this, [this, &session] {
            m_note->save();
            commitFields();
            WorkoutActions::remove(session, m_id);
        });
        connect(m_note, &NoteEditor::refused, this, &EditTab::showError);
        connect(m_load, &NumberField::refused, this, &EditTab::showError);
        connect(&session, &Session::aboutToClose, this, &EditTab::commitFields);
    }

private:
    QWidget* makeCorrections()
    {
        m_kind->addItem(tr("Automatic"));
        for (const WorkoutKind kind : allOf<WorkoutKind>()) {
            m_kind->addItem(Names::of(kind));
        }
        m_load->setPlaceholderText(tr("Automatic"));
        explain(m_load, tr("An hour at threshold is 100. Leave it empty and Debrief works it out."));
        explain(m_temperature, tr("A watch reads partly body heat. The Why page uses what you type here instead."));
        explain(m_race, tr("A race is followed by days of recovery."));
        explain(m_ill, tr("Illness is followed by rest, then three short, easy days."));
        explain(m_badHeartRate, tr("Load, zones and comparisons then leave its heart rate out."));

        connect(m_kind, &QComboBox::activated, this, [this](int index) {
            change(&WorkoutEdits::kind, index > 0 ? std::optional(static_cast<WorkoutKind>(index - 1)) : std::nullopt);
        });
        connect(m_race, &QCheckBox::clicked, this, [this](bool isRace) {
            change(&WorkoutEdits::kind, isRace ? std::optional(WorkoutKind::Race) : std::nullopt);
        });
        connect(m_ill, &QCheckBox::clicked, this, [this](bool wasIll) { change(&WorkoutEdits::wasIll, wasIll); });
        connect(m_badHeartRate, &QCheckBox::clicked, this,
                [this](bool isBad) { change(&WorkoutEdits::hasBadHeartRate, isBad); });
        connect(m_load, &NumberField::committed, this,
                [this](std::optional<double> tss) { change(&WorkoutEdits::manualTss, tss); });
        m_temperature->onEntry([this](const QString& reason) {
            if (reason.isEmpty()) {
                change(&WorkoutEdits::temperatureC, m_temperature->si());
            }
            showError(reason);
        });

        auto* card = new Card("settings", tr("Corrections"));
        card->body()->setSpacing(space::s);
        card->body()->addLayout(
            row({{m_kindField, 1}, captioned(tr("Load"), m_load), m_temperature->withCaption(), spring()}));
        for (QCheckBox* box : {m_race, m_ill, m_badHeartRate}) {
            card->body()->addWidget(box);
        }
        return card;
    }

    template <typename Value>
    void change(Value WorkoutEdits::*field, const Value& value)
    {
        showError({});
        session().changeWorkout(m_id, [&](WorkoutEdits& edits) { edits.*field = value; });
    }

    void commitFields()
    {
        m_load->commit();
        m_temperature->commit();
    }

    void showError(const QString& reason) { showText(m_error, reason); }

    void showWorkout(const ShownWorkoutPtr& workout) override
    {
        if (workout->id() != m_id) {
            commitFields();
            showError({});
        }
        m_id = workout->id();
        const WorkoutEdits edits = session().editsOf(m_id);
        const bool hasKind = isCoached(workout->entry.summary().sport);
        m_kindField->setVisible(hasKind);
        m_race->setVisible(hasKind);
        m_kind->setCurrentIndex(edits.kind ? static_cast<int>(*edits.kind) + 1 : 0);
        m_race->setChecked(edits.kind == WorkoutKind::Race);
        m_ill->setChecked(edits.wasIll);
        m_badHeartRate->setChecked(edits.hasBadHeartRate);
        m_load->setValue(edits.manualTss);
        m_temperature->setUnit(UnitField::temperatureIn(session().display()));
        m_temperature->setSi(edits.temperatureC);
        m_note->showNoteOf(m_id);
        showRecordings(*workout);
    }

    void showRecordings(const ShownWorkout& workout)
    {
        const bool isMerged = workout.detail && workout.detail->recordings.size() > 1;
        clearLayout(m_recordings->body());
        m_recordings->setVisible(isMerged);
        if (!isMerged) {
            return;
        }
        m_recordings->addParagraph(
            tr("These overlap in time, so they count once. Separate one that was a workout of its own."), Type::Caption,
            Ink::Muted);
        for (const Recording& recording : workout.detail->recordings) {
            const ActivitySummary& summary = recording.summary;
            const QTime start = localTime(summary.startUnixS, summary.utcOffsetS).time();
            QPushButton* separate = makeButton("separate", tr("Separate"), ButtonLook::Link);
            connect(separate, &QPushButton::clicked, this,
                    [this, id = recording.id] { WorkoutActions::separate(session(), id); });
            const QString facts =
                dotted({summary.device, Names::of(summary.sport), QLocale().toString(start, QLocale::ShortFormat),
                        Display::clock(summary.timerS)});
            m_recordings->body()->addLayout(row({{makeParagraph(facts), 1}, separate}));
        }
    }

    WorkoutId m_id = 0;
    NoteEditor* m_note;
    QComboBox* m_kind = makeComboBox("kind", tr("Kind of workout"));
    QWidget* m_kindField = captioned(tr("Kind"), m_kind);
    NumberField* m_load = new NumberField("manualLoad", tr("Load"), manualTssRange);
    UnitField* m_temperature = new UnitField("airTemperature", tr("Air"), airTemperatureRangeC);
    QCheckBox* m_race = makeCheckBox("wasRace", tr("This was a race"));
    QCheckBox* m_ill = makeCheckBox("wasIll", tr("I was ill"));
    QCheckBox* m_badHeartRate = makeCheckBox("badHeartRate", tr("The heart rate is wrong; ignore it"));
    Card* m_recordings = new Card("stopwatch", tr("Recordings"));
    QLabel* m_error = named(makeParagraph({}, Type::Body, Ink::Danger), "editError");
};

} // namespace

WorkoutTab* makeEditTab(Session& session)
{
    return new EditTab(session);
}

} // namespace debrief::ui
