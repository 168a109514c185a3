#include "ui/settings/SettingsSection.h"

#include "services/athlete/Settings.h"
#include "ui/session/UndoableEdit.h"

namespace debrief::ui {

SettingsSection::SettingsSection(Session& session, const QString& objectName, const QString& title,
                                 const QString& purpose)
    : View(session)
    , m_body(column({}, space::m))
    , m_error(named(makeParagraph({}, Type::Body, Ink::Danger), objectName + "Error"))
{
    constexpr int purposeWidthPx = 224;
    named(this, objectName, title);
    m_error->hide();
    QWidget* heading = widgetOf(
        padded(column({makeParagraph(title, Type::Heading), makeParagraph(purpose, Type::Body, Ink::Muted), spring()},
                      space::xs),
               {0, space::xs, 0, 0}));
    heading->setFixedWidth(purposeWidthPx);
    setLayout(
        row({heading, {column({makeSurface(padded(column({m_body, m_error}, space::m), space::l)), spring()}, 0), 1}},
            space::xl));
}

void SettingsSection::addSettings(SettingGroup group)
{
    for (const SettingField& field : settingFields()) {
        if (field.group != group) {
            continue;
        }
        auto* editor = new FieldEditor(field, FieldEditor::Look::Bare);
        addSetting(field.label.text(), field.help.text(), editor);
        m_editors.emplace_back(&field, editor);
        connect(editor, &FieldEditor::edited, this, [this, &field](const InputJson& value) {
            savePreference([&field, value](Preferences& preferences) { field.write(preferences, value); });
        });
        connect(editor, &FieldEditor::refused, this, &SettingsSection::showError);
        connect(&session(), &Session::aboutToClose, editor, &FieldEditor::commit);
    }
}

void SettingsSection::refresh()
{
    for (const auto& [field, editor] : m_editors) {
        editor->showValue(field->read(session().logbook().profile.preferences), session().display());
    }
}

void SettingsSection::add(QLayout* content)
{
    m_body->addLayout(content);
}

void SettingsSection::addSetting(const QString& name, const QString& help, QWidget* control)
{
    if (m_body->count() > 0) {
        m_body->addWidget(makeRule());
    }
    control->setAccessibleDescription(help);
    add(row(
        {{column({makeParagraph(name, Type::Strong), makeParagraph(help, Type::Caption, Ink::Muted)}, 2), 1}, control},
        space::xl));
}

void SettingsSection::save(Session::Edit work)
{
    session().edit(std::move(work), this,
                   [this](const Result<>& result) { showError(result ? QString() : result.error().message); });
}

void SettingsSection::savePreference(std::function<void(Preferences&)> change)
{
    save([change = std::move(change)](Database& database) {
        return changeProfile(database, [&change](Profile& profile) {
            change(profile.preferences);
            return Result<>();
        });
    });
}

void SettingsSection::showError(const QString& reason)
{
    showText(m_error, reason);
}

void SettingsSection::watch(NumberField* field)
{
    connect(field, &NumberField::refused, this, &SettingsSection::showError);
    connect(&session(), &Session::aboutToClose, field, &NumberField::commit);
}

QLayout* SettingsSection::removableRow(const QString& name, const QString& detail, Session::Edit remove,
                                       Session::Edit restore)
{
    const QString purpose = QCoreApplication::translate("SettingsSection", "Remove %1").arg(dotted({name, detail}));
    QPushButton* button = makeIconButton("remove", "delete", purpose);
    const QString removed = QCoreApplication::translate("SettingsSection", "Removed: %1").arg(dotted({name, detail}));
    connect(button, &QPushButton::clicked, this,
            [this, remove = std::move(remove), restore = std::move(restore), removed] {
                editWithUndo(session(), remove, restore, removed);
            });
    return row({{makeParagraph(name), 1}, {makeParagraph(detail, Type::Body, Ink::Muted), 1}, button});
}

} // namespace debrief::ui
