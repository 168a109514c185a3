#pragma once

#include "ui/theme/Theme.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace debrief::ui {

enum class ButtonLook { Plain, Primary, Link, Danger };

[[nodiscard]] QPushButton* makeButton(const QString& objectName, const QString& text,
                                      ButtonLook look = ButtonLook::Plain);
[[nodiscard]] QPushButton* makeIconButton(const QString& objectName, const QString& iconName, const QString& purpose);
[[nodiscard]] QCheckBox* makeCheckBox(const QString& objectName, const QString& text);

// Changes save at once, so these two ignore the wheel: scrolling a page must not alter a value.
[[nodiscard]] QComboBox* makeComboBox(const QString& objectName, const QString& accessibleName);
[[nodiscard]] QDateEdit* makeDateEdit(const QString& objectName, const QString& accessibleName, QDate day);

template <DescribedEnum Enum>
void addChoice(QComboBox& box, const QString& text, Enum value)
{
    box.addItem(text, keyOf(value));
}

/// Nothing for an item that was added as text alone, such as "Any".
template <DescribedEnum Enum>
[[nodiscard]] std::optional<Enum> choiceOf(const QComboBox& box)
{
    return fromKey<Enum>(box.currentData().toString());
}

/// A control under a small caption.
[[nodiscard]] QWidget* captioned(const QString& caption, QWidget* control);
[[nodiscard]] QWidget* captioned(QLabel* caption, QWidget* control);

/// A few choices side by side, of which one holds.
class SegmentedControl : public QFrame {
    Q_OBJECT

public:
    SegmentedControl(const QString& objectName, const QString& accessibleName, const QStringList& choices);

    [[nodiscard]] int current() const { return m_group.checkedId(); }
    void setCurrent(int index);

signals:
    /// By the athlete, not by setCurrent.
    void chosen(int index);

private:
    QButtonGroup m_group;
};

/// A number that may be left empty. It is committed on Enter or on leaving the field, and only if it is in range.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    NumberField(const QString& objectName, const QString& accessibleName, ValueRange range);

    /// Leaves alone what the athlete is still typing.
    void setValue(std::optional<double> value);
    void commit();

    /// Reads a decimal point as well as the locale's own mark. Digits are never grouped: "21,1" cannot become 211.
    [[nodiscard]] static std::optional<double> parse(const QString& text);

signals:
    void committed(std::optional<double> value);
    void refused(const QString& reason);

private:
    ValueRange m_range;
};

} // namespace debrief::ui
