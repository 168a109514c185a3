#include "ui/settings/SettingsSection.h"

namespace debrief::ui {
namespace {

class DisplaySection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(DisplaySection)

public:
    explicit DisplaySection(Session& session)
        : SettingsSection(session, "display", tr("Display"), tr("Like every setting, these are saved at once."))
    {
        addSetting(tr("Units"), tr("Kilometres and metres, or miles and feet."), m_units);
        addSetting(tr("Appearance"), tr("System follows your desktop."), m_appearance);
        addSetting(tr("Language"),
                   session.isDemo() ? tr("Leave the demo to change it.") : tr("The window opens again in it."),
                   m_language);
        m_language->setEnabled(!session.isDemo());
        connect(m_language, &SegmentedControl::chosen, this, [this](int index) {
            savePreference([index](Preferences& preferences) { preferences.language = static_cast<Language>(index); });
        });
        connect(m_units, &SegmentedControl::chosen, this, [this](int index) {
            savePreference([index](Preferences& preferences) { preferences.units = static_cast<Units>(index); });
        });
        connect(m_appearance, &SegmentedControl::chosen, this, [this](int index) {
            savePreference(
                [index](Preferences& preferences) { preferences.appearance = static_cast<Appearance>(index); });
        });
    }

private:
    void refresh() override
    {
        const Preferences& preferences = session().logbook().profile.preferences;
        m_units->setCurrent(static_cast<int>(preferences.units));
        m_appearance->setCurrent(static_cast<int>(preferences.appearance));
        m_language->setCurrent(static_cast<int>(preferences.language));
    }

    SegmentedControl* m_units = new SegmentedControl("units", tr("Units"), {tr("Metric"), tr("Imperial")});
    SegmentedControl* m_appearance =
        new SegmentedControl("appearance", tr("Appearance"), {tr("System"), tr("Light"), tr("Dark")});
    // Each in its own words, so that it can be found from the other.
    SegmentedControl* m_language =
        new SegmentedControl("language", tr("Language"), {tr("System"), "English", "日本語"});
};

} // namespace

SettingsSection* makeDisplaySection(Session& session)
{
    return new DisplaySection(session);
}

} // namespace debrief::ui
