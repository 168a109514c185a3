#include "services/athlete/Settings.h"
#include "ui/settings/Sections.h"

namespace debrief::ui {
namespace {

class MapSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(MapSection)

public:
    explicit MapSection(Session& session)
        : SettingsSection(session, "map", tr("Map"), tr("Routes are drawn without a network. Streets are optional."))
    {
        constexpr int addressWidthPx = 260;
        addSettings(SettingGroup::Map);
        m_address->setFixedWidth(addressWidthPx);
        addSetting(m_field.label.text(), m_field.help.text(), m_address);
        connect(m_address, &FieldEditor::edited, this, [this](const InputJson& value) {
            save([key = m_field.key, text = textOf(value)](Database& database) {
                return saveSettingText(database, key, text, {});
            });
        });
        connect(&session, &Session::aboutToClose, m_address, &FieldEditor::commit);
    }

private:
    void refresh() override
    {
        SettingsSection::refresh();
        m_address->showValue(m_field.read(session().logbook().profile.preferences), session().display());
    }

    const SettingField& m_field = *findSetting("map_tile_url");
    FieldEditor* m_address = new FieldEditor(m_field, FieldEditor::Look::Bare);
};

} // namespace

SettingsSection* makeMapSection(Session& session)
{
    return new MapSection(session);
}

} // namespace debrief::ui
