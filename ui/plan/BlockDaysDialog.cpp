#include "ui/plan/PlanActions.h"
#include "ui/widgets/FormDialog.h"

namespace debrief::ui {
namespace {

class BlockDaysDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(BlockDaysDialog)

public:
    BlockDaysDialog(PlanActions& planActions, QDate today, QDate firstDay, QWidget* parent)
        : FormDialog("blockDialog", tr("Days without time to train"), parent)
        , m_first(makeDateEdit("blockFrom", tr("First day"), firstDay))
        , m_last(makeDateEdit("blockTo", tr("Last day"), firstDay))
    {
        QPushButton* takeBack = makeButton("unblockDays", tr("Take back my changes"));
        QPushButton* block = makeButton("confirmBlock", tr("Block"), ButtonLook::Primary);
        explain(takeBack, tr("Undoes every block, skip and move on these days."));
        m_first->setMinimumDate(today);
        m_last->setMinimumDate(firstDay);
        layOut(column({row({{captioned(tr("First day"), m_first), 1}, {captioned(tr("Last day"), m_last), 1}}),
                       makeParagraph(tr("For a journey or a busy week. The plan is laid out round these days, and "
                                        "what does not fit is dropped. Races stay."),
                                     Type::Caption, Ink::Muted)},
                      space::m),
               takeBack, block);
        connect(m_first, &QDateEdit::dateChanged, m_last, &QDateEdit::setMinimumDate);
        connect(block, &QPushButton::clicked, this,
                [this, &planActions] { planActions.block(days(), closeOrExplain()); });
        connect(takeBack, &QPushButton::clicked, this,
                [this, &planActions] { planActions.takeBack(days(), closeOrExplain()); });
    }

private:
    [[nodiscard]] DateRange days() const { return {m_first->date(), m_last->date()}; }

    QDateEdit* m_first;
    QDateEdit* m_last;
};

} // namespace

void PlanActions::askToBlock(QDate firstDay)
{
    (new BlockDaysDialog(*this, m_session.today(), firstDay, m_parent))->open();
}

} // namespace debrief::ui
