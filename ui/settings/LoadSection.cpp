#include "ui/settings/SettingsSection.h"

namespace debrief::ui {
namespace {

class LoadSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(LoadSection)

public:
    explicit LoadSection(Session& session)
        : SettingsSection(session, "load", tr("Load"),
                          tr("How workouts turn into fitness and fatigue. Both apply to your whole history."))
    {
        m_start->setPlaceholderText(tr("Automatic"));
        addSetting(tr("Load model"),
                   tr("By thresholds, an hour at threshold is 100. Garmin's Training Effect gives far higher figures."),
                   m_method);
        addSetting(tr("Starting fitness"),
                   tr("Your fitness (CTL) before the first workout here, if another app told you."), m_start);
        watch(m_start);
        connect(m_method, &SegmentedControl::chosen, this, [this](int index) {
            savePreference(
                [index](Preferences& preferences) { preferences.loadBasis = static_cast<LoadBasis>(index); });
        });
        connect(m_start, &NumberField::committed, this, [this](std::optional<double> fitness) {
            savePreference([fitness](Preferences& preferences) { preferences.startingFitness = fitness; });
        });
    }

private:
    void refresh() override
    {
        const Preferences& preferences = session().logbook().profile.preferences;
        m_method->setCurrent(static_cast<int>(preferences.loadBasis));
        m_start->setValue(preferences.startingFitness);
    }

    SegmentedControl* m_method =
        new SegmentedControl("loadModel", tr("Load model"), {tr("Thresholds"), tr("Training Effect")});
    NumberField* m_start = new NumberField("startingFitness", tr("Starting fitness"), startingFitnessRange);
};

} // namespace

SettingsSection* makeLoadSection(Session& session)
{
    return new LoadSection(session);
}

} // namespace debrief::ui
