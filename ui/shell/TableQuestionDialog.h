#pragma once

#include "services/import/Import.h"

#include <QCoreApplication>
#include <QDialog>

namespace debrief::ui {

/// Asks for the units or the order of dates of one table. Closing it leaves the table out.
class TableQuestionDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TableQuestionDialog)

public:
    /// `usualUnits` are offered as the likelier answer.
    TableQuestionDialog(const ImportQuestion& asked, ImportOptions options, Units usualUnits, QWidget* parent);

    /// With the answer, once the dialog is accepted.
    [[nodiscard]] const ImportOptions& options() const { return m_options; }

private:
    template <typename Value>
    [[nodiscard]] QPushButton* makeAnswer(const QString& text, std::optional<Value> ImportOptions::*option, Value value,
                                          bool isLikely);

    ImportOptions m_options;
};

} // namespace debrief::ui
