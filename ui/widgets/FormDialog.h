#pragma once

#include "domain/Result.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QCoreApplication>
#include <QDialog>

namespace debrief::ui {

/// A few fields under a title, with a line for what is wrong with them. It deletes itself on closing.
class FormDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FormDialog)

protected:
    FormDialog(const QString& objectName, const QString& title, QWidget* parent);

    /// `aside` stands at the left of Cancel, and `confirm` at its right, where Enter presses it.
    void layOut(QLayout* fields, QPushButton* aside, QPushButton* confirm);
    void showError(const QString& reason);
    /// For the outcome of an edit.
    [[nodiscard]] std::function<void(const Result<>&)> closeOrExplain();

private:
    QLabel* m_error;
};

} // namespace debrief::ui
