#pragma once

#include "services/import/Import.h"

#include <QCoreApplication>
#include <QDialog>

namespace debrief::ui {

/// Every file that failed, was skipped or gave a warning, with its cause. It deletes itself on closing.
class ImportDetails : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDetails)

public:
    ImportDetails(const ImportReport& report, QWidget* parent);
};

} // namespace debrief::ui
