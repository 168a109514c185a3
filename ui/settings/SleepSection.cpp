#include "coach/wording/Names.h"
#include "ui/settings/SettingsSection.h"

namespace debrief::ui {
namespace {

class SleepSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(SleepSection)

public:
    explicit SleepSection(Session& session)
        : SettingsSection(session, "sleep", tr("Sleep"),
                          tr("How your nights are read, if a ring or watch records them."))
    {
        m_need->setPlaceholderText(Display::number(Preferences().sleepNeedHours));
        addSetting(tr("Sleep need"), tr("Hours a night. Sleep debt is counted against it."), m_need);
        addSetting(tr("Nights from"),
                   tr("Devices measure differently, so only one is read. Automatic prefers a ring that you wear."),
                   m_source);
        watch(m_need);
        connect(m_need, &NumberField::committed, this, [this](std::optional<double> hours) {
            savePreference([hours](Preferences& preferences) {
                preferences.sleepNeedHours = hours.value_or(Preferences().sleepNeedHours);
            });
        });
        connect(m_source, &SegmentedControl::chosen, this, [this](int index) {
            savePreference([index](Preferences& preferences) {
                preferences.nightSource = index > 0 ? std::optional(static_cast<NightSource>(index - 1)) : std::nullopt;
            });
        });
    }

private:
    void refresh() override
    {
        const Preferences& preferences = session().logbook().profile.preferences;
        m_need->setValue(preferences.sleepNeedHours);
        m_source->setCurrent(preferences.nightSource ? static_cast<int>(*preferences.nightSource) + 1 : 0);
    }

    NumberField* m_need = new NumberField("sleepNeed", tr("Sleep need"), sleepNeedRangeHours);
    SegmentedControl* m_source = new SegmentedControl(
        "nightsFrom", tr("Nights from"),
        {tr("Automatic"), Names::of(NightSource::Oura), Names::of(NightSource::Garmin), Names::of(NightSource::Table)});
};

} // namespace

SettingsSection* makeSleepSection(Session& session)
{
    return new SleepSection(session);
}

} // namespace debrief::ui
