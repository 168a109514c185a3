#include "ui/coach/CorrectionsCard.h"

#include "coach/wording/Names.h"
#include "services/athlete/CorrectedRecordings.h"
#include "ui/coach/WorkoutActions.h"

#include <QGridLayout>

namespace debrief::ui {
namespace {

/// What the athlete added, as against what they put right.
WorkoutEdits withoutCorrections(const WorkoutEdits& edits)
{
    return {.wasIll = edits.wasIll,
            .temperatureC = edits.temperatureC,
            .note = edits.note,
            .effort = edits.effort,
            .shoe = edits.shoe};
}

} // namespace

CorrectionsCard::CorrectionsCard(Session& session)
    : Card("settings", tr("Corrections"))
    , m_session(session)
{
    body()->addLayout(layOutRows());
    explain(m_race, tr("A race is followed by days of recovery."));
    explain(m_shoe, tr("Choose a pair, or type the name of a new one."));
    explain(m_reset, tr("Takes back what you changed of the recording. Your note, effort, shoes and the like stay."));
    connect(m_race, &QCheckBox::clicked, this, [this](bool isRace) {
        change(
            [isRace](WorkoutEdits& edits) { edits.kind = isRace ? std::optional(WorkoutKind::Race) : std::nullopt; });
    });
    connect(m_shoe, &ShoeBox::chosen, this,
            [this](const QString& name) { change([name](WorkoutEdits& edits) { edits.shoe = name; }); });
    connect(m_reset, &QPushButton::clicked, this,
            [this] { change([](WorkoutEdits& edits) { edits = withoutCorrections(edits); }); });
    connect(&session, &Session::aboutToClose, this, &CorrectionsCard::commit);
}

QLayout* CorrectionsCard::layOutRows()
{
    constexpr int columnCount = 4;
    auto* grid = new QGridLayout;
    grid->setSpacing(space::s);
    int place = 0;
    const auto put = [&](QWidget* widget, int span) {
        place += place % columnCount + span > columnCount ? columnCount - place % columnCount : 0;
        grid->addWidget(widget, place / columnCount, place % columnCount, 1, span);
        grid->setColumnStretch(place % columnCount, 1);
        place += span;
    };
    QBoxLayout* switches = column({row({m_race, spring(), m_reset})}, space::xs);
    for (const CorrectionField& field : correctionFields()) {
        if (field.control != CorrectionControl::Automatic) {
            continue;
        }
        auto* editor = new FieldEditor(field, FieldEditor::Look::Captioned);
        if (field.type == FieldType::Switch) {
            switches->addWidget(editor);
        } else {
            put(editor, field.type == FieldType::Number ? 1 : (field.type == FieldType::Choice ? 2 : columnCount));
        }
        m_editors.emplace_back(&field, editor);
        connect(editor, &FieldEditor::refused, this, &CorrectionsCard::refused);
        connect(editor, &FieldEditor::edited, this, [this, &field](const InputJson& value) {
            change([&field, value](WorkoutEdits& edits) { field.write(edits, value); });
        });
    }
    put(makeCropField(m_cropStart, &WorkoutEdits::cropStartUnixS, tr("Keep from")), 1);
    put(makeCropField(m_cropEnd, &WorkoutEdits::cropEndUnixS, tr("Keep until")), 1);
    put(m_shoeField, 2);
    return column({grid, switches});
}

QWidget* CorrectionsCard::makeCropField(QLineEdit* field, std::optional<double> WorkoutEdits::*end, const QString& name)
{
    field->setAccessibleName(name);
    explain(field, tr("A time from the recording's start, such as 41:30. You can also drag over a stretch in Charts."));
    connect(field, &QLineEdit::editingFinished, this, [this, field, end] { commitCrop(field, end); });
    return captioned(name, field);
}

void CorrectionsCard::commitCrop(QLineEdit* field, std::optional<double> WorkoutEdits::*end)
{
    if (!field->isModified()) {
        return;
    }
    field->setModified(false);
    const auto seconds = Display::parseClock(field->text());
    if (!seconds && !field->text().trimmed().isEmpty()) {
        emit refused(tr("Type a time such as 41:30 or 1:05:00, or leave the field empty."));
        return;
    }
    const auto instant = seconds ? std::optional(m_recordedStartUnixS + std::round(*seconds)) : std::nullopt;
    change([end, instant](WorkoutEdits& edits) { edits.*end = instant; });
}

void CorrectionsCard::commit()
{
    for (const auto& [field, editor] : m_editors) {
        editor->commit();
    }
    m_shoe->commit();
    commitCrop(m_cropStart, &WorkoutEdits::cropStartUnixS);
    commitCrop(m_cropEnd, &WorkoutEdits::cropEndUnixS);
}

void CorrectionsCard::change(const WorkoutChange& correction)
{
    emit refused({});
    WorkoutActions::correct(m_session, {m_id}, correction, [card = QPointer(this)](const QString& reason) {
        if (card) {
            emit card->refused(reason);
        }
    });
}

void CorrectionsCard::showWorkout(const ShownWorkout& workout)
{
    if (workout.id() != m_id) {
        commit();
        emit refused({});
    }
    m_id = workout.id();
    const WorkoutEdits edits = m_session.editsOf(m_id);
    const Sport sport = workout.entry.summary().sport;
    for (const auto& [field, editor] : m_editors) {
        editor->setVisible(isCoached(sport) || field->key != std::string_view("kind"));
        editor->showValue(field->read(edits), m_session.display());
    }
    // An empty box would deny a race that Debrief found by itself.
    const auto& kind = workout.entry.classification;
    m_race->setVisible(isCoached(sport) && (edits.kind || !kind || kind->kind != WorkoutKind::Race));
    m_race->setChecked(edits.kind == WorkoutKind::Race);
    m_reset->setVisible(edits != withoutCorrections(edits));
    m_shoeField->setVisible(isOnFoot(sport) || !edits.shoe.isEmpty());
    m_shoe->offer(*workout.logbook, edits.shoe);
    showCrop(workout, edits);
    showPlaceholders(workout);
}

void CorrectionsCard::showCrop(const ShownWorkout& workout, const WorkoutEdits& edits)
{
    const bool hasSamples = workout.detail && workout.detail->timeline.size() > 0;
    m_cropStart->setEnabled(hasSamples);
    m_cropEnd->setEnabled(hasSamples);
    const ActivitySummary& recorded =
        workout.detail ? workout.detail->recordings.front().summary : workout.entry.summary();
    m_recordedStartUnixS = static_cast<double>(recorded.startUnixS);
    const ValueRange keptS = keptRangeS(recorded, edits);
    const auto showEnd = [](QLineEdit* field, bool isSet, double seconds) {
        field->setPlaceholderText(Display::clock(seconds));
        if (!field->isModified()) {
            field->setText(isSet ? Display::clock(seconds) : QString());
        }
    };
    showEnd(m_cropStart, edits.cropStartUnixS.has_value(), keptS.low);
    showEnd(m_cropEnd, edits.cropEndUnixS.has_value(), keptS.high);
}

/// An empty field shows what holds without it.
void CorrectionsCard::showPlaceholders(const ShownWorkout& workout)
{
    const Entry& entry = workout.entry;
    const auto number = [](std::optional<double> value, double unit, int decimals) {
        return value ? Display::number(*value / unit, decimals) : QString();
    };
    findChild<QLineEdit*>("name")->setPlaceholderText(titleOf(entry, workout.logbook->profile));
    const auto showFound = [this](const char* key, const QString& found) {
        findChild<QComboBox*>(key)->setItemText(0, found.isEmpty() ? tr("Automatic") : tr("Automatic: %1").arg(found));
    };
    showFound("sport", entry.workout.edits.sport ? QString() : Names::of(entry.summary().sport));
    const auto& kind = entry.classification;
    showFound("kind", kind && kind->source == KindSource::Detected ? Names::of(kind->kind) : QString());
    findChild<QLineEdit*>("distance_km")
        ->setPlaceholderText(number(entry.summary().distanceM, m_session.display().longDistanceUnitM(), 2));
    findChild<QLineEdit*>("effort")->setPlaceholderText(number(entry.figures().rating.effort, 1, 0));
    findChild<QLineEdit*>("manual_tss")->setPlaceholderText(number(entry.load.tss, 1, 0));
    m_shoe->lineEdit()->setPlaceholderText(entry.shoe);
}

} // namespace debrief::ui
