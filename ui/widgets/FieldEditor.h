#pragma once

#include "domain/Field.h"
#include "ui/widgets/UnitField.h"

namespace debrief::ui {

/// The control that a setting's or a correction's row calls for. Its object name is the row's key.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    enum class Look {
        Bare,      ///< Its name stands beside it, so a few choices are all shown.
        Captioned, ///< It carries its name, and takes little room.
    };

    FieldEditor(const FieldInfo& field, Look look);

    void showValue(const InputJson& value, const Display& display);
    /// Takes what is half typed.
    void commit();

signals:
    void edited(const debrief::InputJson& value);
    void refused(const QString& reason);

private:
    [[nodiscard]] QWidget* makeCheckBoxEditor(const FieldInfo& field);
    [[nodiscard]] QWidget* makeChoiceEditor(const FieldInfo& field, Look look);
    [[nodiscard]] QWidget* makeNumberEditor(const FieldInfo& field, Look look);
    [[nodiscard]] QWidget* makeTextEditor(const FieldInfo& field, Look look);

    std::function<void(const InputJson&, const Display&)> m_show;
    std::function<void()> m_commit = [] {};
};

} // namespace debrief::ui
