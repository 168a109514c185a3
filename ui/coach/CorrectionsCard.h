#pragma once

#include "ui/coach/ShoeBox.h"
#include "ui/coach/WorkoutTab.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/FieldEditor.h"

namespace debrief::ui {

/// A control for each correction of the shown workout, but for its note. Changes save at once.
class CorrectionsCard : public Card {
    Q_OBJECT

public:
    explicit CorrectionsCard(Session& session);

    void showWorkout(const ShownWorkout& workout);
    /// Takes what is half typed.
    void commit();

signals:
    /// With no reason once something else is tried.
    void refused(const QString& reason);

private:
    [[nodiscard]] QLayout* layOutRows();
    [[nodiscard]] QWidget* makeCropField(QLineEdit* field, std::optional<double> WorkoutEdits::*end,
                                         const QString& name);
    void commitCrop(QLineEdit* field, std::optional<double> WorkoutEdits::*end);
    void showCrop(const ShownWorkout& workout, const WorkoutEdits& edits);
    void showPlaceholders(const ShownWorkout& workout);
    void change(const WorkoutChange& correction);

    Session& m_session;
    WorkoutId m_id = 0;
    double m_recordedStartUnixS = 0;
    std::vector<std::pair<const CorrectionField*, FieldEditor*>> m_editors;
    QCheckBox* m_race = makeCheckBox("wasRace", tr("This was a race"));
    ShoeBox* m_shoe = new ShoeBox("shoe", tr("Shoes"));
    QWidget* m_shoeField = captioned(tr("Shoes"), m_shoe);
    QLineEdit* m_cropStart = named(new QLineEdit, "cropStart");
    QLineEdit* m_cropEnd = named(new QLineEdit, "cropEnd");
    QPushButton* m_reset = makeButton("resetCorrections", tr("Back to as recorded"), ButtonLook::Link);
};

} // namespace debrief::ui
