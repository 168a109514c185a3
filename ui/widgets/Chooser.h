#pragma once

#include <QFileDialog>

namespace debrief::ui {

enum class Place { NewFile, ExistingFile, ExistingFiles, Folder };

/// Opens the system's file dialog without waiting for it. Connect to what it selects; it deletes itself on closing.
[[nodiscard]] QFileDialog* openChooser(QWidget* parent, const QString& objectName, const QString& title, Place place,
                                       const QString& startingPath = {});

} // namespace debrief::ui
