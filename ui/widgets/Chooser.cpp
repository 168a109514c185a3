#include "ui/widgets/Chooser.h"

#include "ui/widgets/Layouts.h"

namespace debrief::ui {

QFileDialog* openChooser(QWidget* parent, const QString& objectName, const QString& title, Place place,
                         const QString& startingPath)
{
    auto* dialog = named(new QFileDialog(parent, title, startingPath), objectName);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(lookUp<QFileDialog::FileMode>(place, {{Place::NewFile, QFileDialog::AnyFile},
                                                              {Place::ExistingFile, QFileDialog::ExistingFile},
                                                              {Place::ExistingFiles, QFileDialog::ExistingFiles},
                                                              {Place::Folder, QFileDialog::Directory}}));
    dialog->setAcceptMode(place == Place::NewFile ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setOption(QFileDialog::ShowDirsOnly, place == Place::Folder);
    // Choosing what exists is no occasion to rename or delete it.
    dialog->setOption(QFileDialog::ReadOnly, place != Place::NewFile);
    dialog->open();
    return dialog;
}

} // namespace debrief::ui
