#include "domain/CorrectionFields.h"
#include "ui/log/ShoeActions.h"
#include "ui/widgets/FormDialog.h"

namespace debrief::ui {
namespace {

class ShoeDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ShoeDialog)

public:
    ShoeDialog(Session& session, const std::optional<ShoeUse>& use, QWidget* parent)
        : FormDialog("shoeDialog", use ? tr("Edit a pair") : tr("Add a pair"), parent)
        , m_session(session)
        , m_use(use.value_or(ShoeUse{}))
        , m_from(makeDateEdit("pairDefaultFrom", tr("Default from"), m_use.defaultSince.value_or(session.today())))
    {
        m_name->setMaxLength(longestShoeName);
        m_name->setText(m_use.shoe.name);
        m_earlier->setText(wholeUnitsOf(m_use.shoe.earlierM));
        m_limit->setText(wholeUnitsOf(m_use.shoe.limitM));
        m_default->setChecked(!use || use->defaultSince);
        m_from->setMaximumDate(session.today().addDays(1));
        m_from->setEnabled(m_default->isChecked());

        QPushButton* remove = makeButton("removePair", tr("Remove"), ButtonLook::Danger);
        QPushButton* save = makeButton("savePair", tr("Save"), ButtonLook::Primary);
        const QString unit = session.display().longDistanceUnit();
        layOut(column({captioned(tr("Name"), m_name),
                       row({{captioned(tr("Distance outside this log (%1)").arg(unit), m_earlier), 1},
                            {captioned(tr("Remind me at (%1)").arg(unit), m_limit), 1}}),
                       row({m_default, m_from, spring()}),
                       makeParagraph(tr("Every run from that day on gets this pair, unless you give it another."),
                                     Type::Caption, Ink::Muted)},
                      space::m),
               remove, save);
        remove->setVisible(use.has_value());
        connect(m_default, &QCheckBox::toggled, m_from, &QWidget::setEnabled);
        connect(remove, &QPushButton::clicked, this,
                [this] { ShoeActions::remove(m_session, m_use.shoe.name, closeOrExplain()); });
        connect(save, &QPushButton::clicked, this, &ShoeDialog::savePair);
        m_name->setFocus();
    }

private:
    [[nodiscard]] QString wholeUnitsOf(double metres) const
    {
        return QString::number(std::llround(metres / m_session.display().longDistanceUnitM()));
    }

    /// What was not retyped is not rounded. What is no number fits no range, and so is refused with the range.
    [[nodiscard]] double metresIn(const QLineEdit& field, double shownM) const
    {
        const QString text = field.text().trimmed();
        const double typed = text.isEmpty() ? 0 : NumberField::parse(text).value_or(-1);
        return text == wholeUnitsOf(shownM) ? shownM : typed * m_session.display().longDistanceUnitM();
    }

    void savePair()
    {
        const QString name = m_name->text().simplified();
        const bool isNew = m_use.shoe.name.isEmpty();
        const auto hasThatName = [&](const ShoeUse& use) {
            return use.shoe.name.compare(name, Qt::CaseInsensitive) == 0;
        };
        if (isNew && std::ranges::any_of(shoeUseIn(m_session.logbook()), hasThatName)) {
            showError(tr("There is already a pair \"%1\".").arg(name));
            return;
        }
        ShoeActions::change(m_session, isNew ? name : m_use.shoe.name,
                            {.name = isNew || name == m_use.shoe.name ? std::nullopt : std::optional(name),
                             .earlierM = metresIn(*m_earlier, m_use.shoe.earlierM),
                             .limitM = metresIn(*m_limit, m_use.shoe.limitM),
                             .isDefault = m_default->isChecked(),
                             .defaultFrom = m_from->date()},
                            tr("Saved: %1").arg(name), closeOrExplain());
    }

    Session& m_session;
    ShoeUse m_use;
    QLineEdit* m_name = named(new QLineEdit, "pairName", tr("Name"));
    QLineEdit* m_earlier = named(new QLineEdit, "pairEarlier", tr("Distance outside this log"));
    QLineEdit* m_limit = named(new QLineEdit, "pairLimit", tr("Distance for the reminder"));
    QCheckBox* m_default = makeCheckBox("pairIsDefault", tr("Default from"));
    QDateEdit* m_from;
};

} // namespace

void ShoeActions::edit(Session& session, const std::optional<ShoeUse>& use, QWidget* parent)
{
    (new ShoeDialog(session, use, parent))->open();
}

} // namespace debrief::ui
