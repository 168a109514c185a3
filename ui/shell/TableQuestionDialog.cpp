#include "ui/shell/TableQuestionDialog.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QFileInfo>

namespace debrief::ui {

template <typename Value>
QPushButton* TableQuestionDialog::makeAnswer(const QString& text, std::optional<Value> ImportOptions::*option,
                                             Value value, bool isLikely)
{
    QPushButton* button = makeButton(keyOf(value), text, isLikely ? ButtonLook::Primary : ButtonLook::Plain);
    button->setDefault(isLikely);
    connect(button, &QPushButton::clicked, this, [this, option, value] {
        m_options.*option = value;
        accept();
    });
    return button;
}

TableQuestionDialog::TableQuestionDialog(const ImportQuestion& asked, ImportOptions options, Units usualUnits,
                                         QWidget* parent)
    : QDialog(parent)
    , m_options(std::move(options))
{
    constexpr int widthPx = 520;
    setObjectName("tableQuestion");
    setWindowTitle(tr("A question about a table"));
    setAttribute(Qt::WA_DeleteOnClose);

    QPushButton* skip = makeButton("skipTable", tr("Leave it out"), ButtonLook::Link);
    connect(skip, &QPushButton::clicked, this, &QDialog::reject);
    QBoxLayout* answers = row({skip, spring()});
    const bool isAboutUnits = asked.question.topic == TableQuestion::Topic::Units;
    if (isAboutUnits) {
        answers->addWidget(
            makeAnswer(tr("Kilometres"), &ImportOptions::units, Units::Metric, usualUnits == Units::Metric));
        answers->addWidget(
            makeAnswer(tr("Miles"), &ImportOptions::units, Units::Imperial, usualUnits == Units::Imperial));
    } else {
        answers->addWidget(makeAnswer(tr("Day first"), &ImportOptions::dateOrder, DateOrder::DayFirst, false));
        answers->addWidget(makeAnswer(tr("Month first"), &ImportOptions::dateOrder, DateOrder::MonthFirst, false));
    }
    QBoxLayout* heading =
        column({makeParagraph(isAboutUnits ? tr("Kilometres or miles?") : tr("Day or month first?"), Type::Heading),
                makeParagraph(QFileInfo(asked.file).fileName(), Type::Caption, Ink::Muted)},
               space::xs);
    setLayout(padded(column({heading, makeParagraph(asked.question.cause), answers}, space::l), space::xl));
    if (isAboutUnits) {
        // Enter presses whichever button has the focus.
        findChild<QPushButton*>(keyOf(usualUnits))->setFocus();
    }
    resize(widthPx, heightForWidth(widthPx));
}

} // namespace debrief::ui
