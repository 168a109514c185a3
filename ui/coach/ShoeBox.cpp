#include "ui/coach/ShoeBox.h"

#include "domain/CorrectionFields.h"
#include "ui/widgets/Layouts.h"

#include <QLineEdit>
#include <QWheelEvent>

#include <ranges>

namespace debrief::ui {

ShoeBox::ShoeBox(const QString& objectName, const QString& accessibleName)
{
    named(this, objectName, accessibleName);
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr); // It would make "Pegasus" into the "Pegasus 40" that is there already.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    named(lineEdit(), objectName + "Name", accessibleName)->setMaxLength(longestShoeName);
    connect(lineEdit(), &QLineEdit::editingFinished, this, &ShoeBox::commit);
    connect(this, &QComboBox::textActivated, this, &ShoeBox::chosen);
}

void ShoeBox::offer(const Logbook& logbook, const QString& shown)
{
    if (lineEdit()->isModified()) {
        return;
    }
    QStringList names; // The last worn first.
    for (const Entry& entry : std::views::reverse(logbook.entries)) {
        names << entry.shoe;
    }
    for (const Shoe& shoe : logbook.profile.shoes) {
        names << shoe.name;
        if (shoe.isRetired) {
            names.removeAll(shoe.name);
        }
    }
    names.removeDuplicates();
    names.removeAll(QString());
    clear();
    addItems(names);
    setCurrentIndex(findText(shown));
    setEditText(shown);
}

void ShoeBox::commit()
{
    if (lineEdit()->isModified()) {
        lineEdit()->setModified(false);
        emit chosen(currentText().simplified());
    }
}

void ShoeBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace debrief::ui
