#include "ui/widgets/Controls.h"

#include "coach/wording/Display.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QCalendarWidget>
#include <QStyledItemDelegate>
#include <QTextCharFormat>
#include <QWheelEvent>

namespace debrief::ui {
namespace {

template <typename Control>
class WithoutWheel : public Control {
public:
    WithoutWheel() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

QPushButton* makeButton(const QString& objectName, const QString& text, ButtonLook look)
{
    auto* button = named(new QPushButton(text), objectName);
    button->setProperty("look", lookUp<QString>(look, {{ButtonLook::Plain, "plain"},
                                                       {ButtonLook::Primary, "primary"},
                                                       {ButtonLook::Link, "link"},
                                                       {ButtonLook::Danger, "danger"}}));
    // The focus ring is for the keyboard; a click leaves none behind.
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    // In a group, Tab stops at the chosen button, and the arrows go on from there.
    QObject::connect(button, &QPushButton::toggled, button, [button](bool isChecked) {
        if (isChecked && button->group() != nullptr) {
            for (QAbstractButton* member : button->group()->buttons()) {
                member->setAutoExclusive(true);
                member->setFocusPolicy(member == button ? Qt::TabFocus : Qt::NoFocus);
            }
        }
    });
    return button;
}

QPushButton* makeIconButton(const QString& objectName, const QString& iconName, const QString& purpose)
{
    QPushButton* button = makeButton(objectName, {}, ButtonLook::Link);
    button->setIcon(iconOf(iconName));
    button->setAccessibleName(purpose);
    button->setToolTip(tooltipOf(purpose));
    return button;
}

QCheckBox* makeCheckBox(const QString& objectName, const QString& text)
{
    auto* box = named(new QCheckBox(text), objectName);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return box;
}

QComboBox* makeComboBox(const QString& objectName, const QString& accessibleName)
{
    constexpr int mostVisibleItems = 16;
    QComboBox* box = named(new WithoutWheel<QComboBox>, objectName, accessibleName);
    // The default delegate ignores the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setMaxVisibleItems(mostVisibleItems);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return box;
}

QDateEdit* makeDateEdit(const QString& objectName, const QString& accessibleName, QDate day)
{
    constexpr int widthPx = 152;
    constexpr QSize calendarSize(308, 232);
    QDateEdit* edit = named(new WithoutWheel<QDateEdit>, objectName, accessibleName);
    edit->setCalendarPopup(true);
    edit->calendarWidget()->setMinimumSize(calendarSize);
    // Red means danger here, not a weekend.
    for (const Qt::DayOfWeek weekend : {Qt::Saturday, Qt::Sunday}) {
        edit->calendarWidget()->setWeekdayTextFormat(weekend, {});
    }
    edit->setDisplayFormat(QCoreApplication::translate("DateEdit", "d MMM yyyy"));
    edit->setDate(day);
    edit->setMinimumWidth(widthPx);
    return edit;
}

QWidget* captioned(const QString& caption, QWidget* control)
{
    return captioned(makeLabel(caption, Type::Caption, Ink::Muted), control);
}

QWidget* captioned(QLabel* caption, QWidget* control)
{
    return widgetOf(column({caption, control}, space::xs));
}

SegmentedControl::SegmentedControl(const QString& objectName, const QString& accessibleName, const QStringList& choices)
{
    named(this, objectName, accessibleName);
    setProperty("segmented", true);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setLayout(padded(row({}, 0), 2));
    for (int i = 0; i < choices.size(); ++i) {
        QPushButton* button = makeButton(objectName + QString::number(i), choices[i]);
        button->setCheckable(true);
        m_group.addButton(button, i);
        layout()->addWidget(button);
    }
    setCurrent(0);
    connect(&m_group, &QButtonGroup::idToggled, this, [this](int index, bool isChecked) {
        if (isChecked) {
            emit chosen(index);
        }
    });
}

void SegmentedControl::setCurrent(int index)
{
    const QSignalBlocker quiet(this);
    m_group.button(index)->setChecked(true);
}

NumberField::NumberField(const QString& objectName, const QString& accessibleName, ValueRange range)
    : m_range(range)
{
    constexpr int widthPx = 96;
    named(this, objectName, accessibleName);
    setFixedWidth(widthPx);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::commit);
}

void NumberField::setValue(std::optional<double> value)
{
    if (!isModified()) {
        setText(value ? QString::number(*value).replace('.', QLocale().decimalPoint()) : QString());
    }
}

void NumberField::commit()
{
    if (!isModified()) {
        return;
    }
    setModified(false);
    const std::optional<double> value = parse(text());
    if (text().trimmed().isEmpty() || (value && m_range.contains(*value))) {
        emit committed(value);
    } else {
        emit refused(tr("Type a number from %1 to %2, or leave the field empty.")
                         .arg(Display::number(m_range.low), Display::number(m_range.high)));
    }
}

std::optional<double> NumberField::parse(const QString& text)
{
    bool isNumber = false;
    const double value = QString(text).replace(QLocale().decimalPoint(), ".").toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace debrief::ui
