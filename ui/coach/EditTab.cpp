#include "coach/wording/Names.h"
#include "ui/coach/NoteEditor.h"
#include "ui/coach/WorkoutActions.h"
#include "ui/coach/WorkoutTab.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/FieldEditor.h"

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
        connect(&session, &Session::aboutToClose, this, &EditTab::commitFields);
    }

private:
    QWidget* makeCorrections()
    {
        QBoxLayout* values = row({});
        QBoxLayout* switches = column({m_race});
        for (const CorrectionField& field : correctionFields()) {
            if (field.key == std::string_view("note")) {
                continue; // It has a card of its own.
            }
            auto* editor = new FieldEditor(field, FieldEditor::Look::Captioned);
            (field.type == FieldType::Switch ? switches : values)
                ->addWidget(editor, field.type == FieldType::Choice ? 1 : 0);
            m_editors.emplace_back(&field, editor);
            connect(editor, &FieldEditor::refused, this, &EditTab::showError);
            connect(editor, &FieldEditor::edited, this, [this, &field](const InputJson& value) {
                change([&field, value](WorkoutEdits& edits) { field.write(edits, value); });
            });
        }
        values->addStretch();
        explain(m_race, tr("A race is followed by days of recovery."));
        connect(m_race, &QCheckBox::clicked, this, [this](bool isRace) {
            change([isRace](WorkoutEdits& edits) {
                edits.kind = isRace ? std::optional(WorkoutKind::Race) : std::nullopt;
            });
        });

        auto* card = new Card("settings", tr("Corrections"));
        card->body()->addLayout(column({values, switches}));
        return card;
    }

    void change(const WorkoutChange& correction)
    {
        showError({});
        session().changeWorkout(m_id, correction);
    }

    void commitFields()
    {
        for (const auto& [field, editor] : m_editors) {
            editor->commit();
        }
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
        for (const auto& [field, editor] : m_editors) {
            editor->setVisible(hasKind || field->key != std::string_view("kind"));
            editor->showValue(field->read(edits), session().display());
        }
        m_race->setVisible(hasKind);
        m_race->setChecked(edits.kind == WorkoutKind::Race);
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
    std::vector<std::pair<const CorrectionField*, FieldEditor*>> m_editors;
    QCheckBox* m_race = makeCheckBox("wasRace", tr("This was a race"));
    Card* m_recordings = new Card("stopwatch", tr("Recordings"));
    QLabel* m_error = named(makeParagraph({}, Type::Body, Ink::Danger), "editError");
};

} // namespace

WorkoutTab* makeEditTab(Session& session)
{
    return new EditTab(session);
}

} // namespace debrief::ui
