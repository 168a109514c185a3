#include "coach/wording/Names.h"
#include "ui/coach/CorrectionsCard.h"
#include "ui/coach/NoteEditor.h"
#include "ui/coach/WorkoutActions.h"
#include "ui/coach/WorkoutTab.h"

namespace debrief::ui {
namespace {

class EditTab : public WorkoutTab {
    Q_DECLARE_TR_FUNCTIONS(EditTab)

public:
    explicit EditTab(Session& session)
        : WorkoutTab(session)
        , m_note(new NoteEditor(session))
        , m_corrections(new CorrectionsCard(session))
    {
        auto* noteCard = new Card("note", tr("Note"));
        noteCard->body()->addWidget(m_note);
        QPushButton* remove = makeButton("deleteWorkout", tr("Delete this workout"), ButtonLook::Danger);
        QBoxLayout* right = column({m_corrections, m_recordings, spring(), row({spring(), remove})});
        QBoxLayout* left = column({noteCard});
        setLayout(
            column({scrolling(padded(column({m_error, row({{left, 1}, {right, 2}})}), {0, space::m, 0, space::m}))}));

        connect(remove, &QPushButton::clicked, this, [this, &session] {
            m_note->save();
            m_corrections->commit();
            WorkoutActions::remove(session, {m_id});
        });
        connect(m_note, &NoteEditor::refused, this, &EditTab::showError);
        connect(m_corrections, &CorrectionsCard::refused, this, &EditTab::showError);
    }

private:
    void showError(const QString& reason) { showText(m_error, reason); }

    void showWorkout(const ShownWorkoutPtr& workout) override
    {
        m_id = workout->id();
        m_corrections->showWorkout(*workout);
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
    CorrectionsCard* m_corrections;
    Card* m_recordings = new Card("stopwatch", tr("Recordings"));
    QLabel* m_error = named(makeParagraph({}, Type::Body, Ink::Danger), "editError");
};

} // namespace

WorkoutTab* makeEditTab(Session& session)
{
    return new EditTab(session);
}

} // namespace debrief::ui
