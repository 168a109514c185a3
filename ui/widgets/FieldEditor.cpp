#include "ui/widgets/FieldEditor.h"

#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

namespace debrief::ui {
namespace {

/// By their English names, so that a setting has the same control in every language.
bool fitSideBySide(std::span<const FieldChoice> choices)
{
    constexpr std::size_t mostChoices = 6;
    constexpr std::size_t mostLetters = 30;
    return choices.size() <= mostChoices && std::ranges::all_of(choices, [](const FieldChoice& choice) {
               return qstrlen(choice.label.source) <= mostLetters;
           });
}

} // namespace

FieldEditor::FieldEditor(const FieldInfo& field, Look look)
{
    QWidget* control = nullptr;
    if (field.type == FieldType::Number) {
        control = makeNumberEditor(field, look);
    } else if (field.type == FieldType::Text) {
        control = makeTextEditor(field, look);
    } else if (field.type == FieldType::Switch && look == Look::Captioned) {
        control = makeCheckBoxEditor(field);
    } else {
        control = makeChoiceEditor(field, look);
    }
    setLayout(row({{control, 0, qobject_cast<QCheckBox*>(control) != nullptr ? Qt::AlignLeft : Qt::Alignment()}}));
    findChild<QWidget*>(field.key)->setAccessibleDescription(field.help.text());
    if (look == Look::Captioned) {
        explain(findChild<QWidget*>(field.key), field.help.text());
    }
}

void FieldEditor::showValue(const InputJson& value, const Display& display)
{
    m_show(value, display);
}

void FieldEditor::commit()
{
    m_commit();
}

QWidget* FieldEditor::makeCheckBoxEditor(const FieldInfo& field)
{
    QCheckBox* box = makeCheckBox(field.key, field.label.text());
    connect(box, &QCheckBox::clicked, this, [this](bool isOn) { emit edited(isOn); });
    m_show = [box](const InputJson& value, const Display&) { box->setChecked(value == true); };
    return box;
}

QWidget* FieldEditor::makeChoiceEditor(const FieldInfo& field, Look look)
{
    QStringList names;
    QList<InputJson> values;
    const auto offer = [&](const QString& name, const InputJson& value) {
        names << name;
        values << value;
    };
    if (field.isOptional) {
        offer(tr("Automatic"), nullptr);
    }
    if (field.type == FieldType::Switch) {
        offer(tr("On"), true);
        offer(tr("Off"), false);
    }
    for (const FieldChoice& choice : field.choices) {
        offer(choice.label.text(), choice.key);
    }
    const auto choose = [this, values](int index) { emit edited(values.at(index)); };
    const auto indexOf = [values](const InputJson& value) {
        return static_cast<int>(std::ranges::find(values, value) - values.begin());
    };
    if (look == Look::Bare && fitSideBySide(field.choices)) {
        auto* segments = new SegmentedControl(field.key, field.label.text(), names);
        connect(segments, &SegmentedControl::chosen, this, choose);
        m_show = [=](const InputJson& value, const Display&) { segments->setCurrent(indexOf(value)); };
        return segments;
    }
    QComboBox* box = makeComboBox(field.key, field.label.text());
    box->addItems(names);
    connect(box, &QComboBox::activated, this, choose);
    m_show = [=](const InputJson& value, const Display&) { box->setCurrentIndex(indexOf(value)); };
    return look == Look::Bare ? box : captioned(field.label.text(), box);
}

QWidget* FieldEditor::makeNumberEditor(const FieldInfo& field, Look look)
{
    auto* number = new UnitField(field.key, field.label.text(), field.range);
    number->setPlaceholderText(field.isOptional && field.unit == FieldUnit::None ? tr("Automatic") : QString());
    number->onEntry([this, number](const QString& reason) {
        if (reason.isEmpty()) {
            emit edited(number->si());
        } else {
            emit refused(reason);
        }
    });
    QLabel* symbol = look == Look::Bare && field.unit == FieldUnit::Kilometres ? makeLabel() : nullptr;
    m_show = [number, symbol, unit = field.unit](const InputJson& value, const Display& display) {
        if (symbol != nullptr) {
            symbol->setText(display.longDistanceUnit());
        }
        if (unit == FieldUnit::Celsius) {
            number->setUnit(UnitField::temperatureIn(display));
        }
        if (unit == FieldUnit::Kilometres) {
            number->setUnit(UnitField::kilometresIn(display));
        }
        number->setSi(numberOf(value));
    };
    m_commit = [number] { number->commit(); };
    if (look == Look::Captioned) {
        number->setMinimumWidth(0);
        number->setMaximumWidth(QWIDGETSIZE_MAX);
    }
    if (symbol != nullptr) {
        return widgetOf(row({number, symbol}));
    }
    return look == Look::Bare ? number : number->withCaption();
}

QWidget* FieldEditor::makeTextEditor(const FieldInfo& field, Look look)
{
    QLineEdit* line = named(new QLineEdit, field.key, field.label.text());
    line->setMaxLength(static_cast<int>(field.range.high));
    m_commit = [this, line] {
        if (line->isModified()) {
            line->setModified(false);
            emit edited(line->text().trimmed());
        }
    };
    connect(line, &QLineEdit::editingFinished, this, m_commit);
    m_show = [line](const InputJson& value, const Display&) {
        if (!line->isModified()) {
            line->setText(textOf(value));
        }
    };
    return look == Look::Bare ? line : captioned(field.label.text(), line);
}

} // namespace debrief::ui
