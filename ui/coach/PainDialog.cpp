#include "ui/coach/PainDialog.h"

#include "ui/widgets/FormDialog.h"

namespace debrief::ui {
namespace {

class PainDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(PainDialog)

public:
    PainDialog(const CheckIn& shown, QWidget* parent, PainAnswer answer)
        : FormDialog("painDialog", tr("Does something hurt?"), parent)
        , m_answer(std::move(answer))
    {
        m_place->setEditable(true);
        m_place->setInsertPolicy(QComboBox::NoInsert);
        m_place->addItems({tr("Foot"), tr("Ankle"), tr("Achilles"), tr("Calf"), tr("Shin"), tr("Knee"), tr("Hamstring"),
                           tr("Thigh"), tr("Hip"), tr("Lower back")});
        m_place->setCurrentIndex(-1);
        m_place->lineEdit()->setMaxLength(longestPainPlace);
        m_place->lineEdit()->setPlaceholderText(tr("Choose or type a place, if you like"));
        m_place->setEditText(shown.painPlace);

        QPushButton* takeBack = makeButton("takeBackPain", tr("Take it back"));
        QPushButton* save = makeButton("savePain", tr("Save"), ButtonLook::Primary);
        layOut(column({captioned(tr("Where"), m_place),
                       captioned(tr("How much, from 0 (it is gone) to 10 (the worst)"), makeScale(shown.pain)),
                       makeParagraph(tr("From 3, the plan drops hard and long runs. Above 5, or after a week, it drops "
                                        "running: have it seen."),
                                     Type::Caption, Ink::Muted)},
                      space::m),
               takeBack, save);
        // A first report is made by its number. Save is for a place that is added afterwards.
        takeBack->setVisible(shown.pain.has_value());
        save->setVisible(shown.pain.has_value());
        save->setEnabled(shown.pain.has_value());
        connect(takeBack, &QPushButton::clicked, this, [this] { report(std::nullopt); });
        connect(save, &QPushButton::clicked, this, [this, pain = shown.pain] { report(pain); });
    }

private:
    QWidget* makeScale(std::optional<int> chosen)
    {
        auto* scale = new QFrame;
        scale->setProperty("scale", true);
        scale->setLayout(row({}, space::xs));
        for (int pain = 0; pain <= painRange.high; ++pain) {
            QPushButton* button = makeButton(QString("pain%1").arg(pain), QString::number(pain));
            button->setCheckable(true);
            button->setChecked(pain == chosen);
            scale->layout()->addWidget(button);
            connect(button, &QPushButton::clicked, this, [this, pain] { report(pain); });
        }
        return scale;
    }

    void report(std::optional<int> pain)
    {
        m_answer(pain, pain ? m_place->currentText().simplified() : QString());
        accept();
    }

    PainAnswer m_answer;
    QComboBox* m_place = makeComboBox("painPlace", tr("Where"));
};

} // namespace

void openPainDialog(const CheckIn& shown, QWidget* parent, PainAnswer answer)
{
    (new PainDialog(shown, parent, std::move(answer)))->open();
}

} // namespace debrief::ui
