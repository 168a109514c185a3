#pragma once

#include "domain/SettingFields.h"
#include "ui/session/View.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/FieldEditor.h"

namespace debrief::ui {

/// One subject on the Settings page: a title and its purpose beside a card of controls. Changes save at once.
class SettingsSection : public View {
public:
    SettingsSection(Session& session, const QString& objectName, const QString& title, const QString& purpose);

    /// A control for each of the group's rows.
    void addSettings(SettingGroup group);

protected:
    void refresh() override;

    void add(QLayout* content);
    /// A name and a line of help, with the control on the right.
    void addSetting(const QString& name, const QString& help, QWidget* control);

    // A failure shows under the controls.
    void save(Session::Edit work);
    void savePreference(std::function<void(Preferences&)> change); ///< `change` runs on a worker.
    void showError(const QString& reason);

    /// Shows the field's refusals, and commits it if the window closes first.
    void watch(NumberField* field);
    /// A saved value, with a button that removes it. The status bar then offers Undo.
    [[nodiscard]] QLayout* removableRow(const QString& name, const QString& detail, Session::Edit remove,
                                        Session::Edit restore);

private:
    QBoxLayout* m_body;
    QLabel* m_error;
    std::vector<std::pair<const SettingField*, FieldEditor*>> m_editors;
};

} // namespace debrief::ui
