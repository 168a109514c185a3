#include "ui/settings/Sections.h"
#include "ui/weather/WeatherSyncer.h"

#include <QDesktopServices>

namespace debrief::ui {
namespace {

class WeatherSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(WeatherSection)

public:
    explicit WeatherSection(Session& session)
        : SettingsSection(session, "weatherSection", tr("Weather"),
                          tr("With it, heat and wind count in comparisons, and the forecast adjusts your paces."))
        , m_syncer(WeatherSyncer::of(session))
    {
        addSettings(SettingGroup::Weather);
        QPushButton* licence = makeButton("weatherLicence", QStringLiteral("CC BY 4.0"), ButtonLook::Link);
        add(row({{column({m_state, m_failure}, 2), 1}, m_fetch, m_delete}));
        add(row({{makeParagraph(tr("Weather data by Open-Meteo.com, free for non-commercial use. Debrief interpolates "
                                   "between its hours."),
                                Type::Caption, Ink::Muted),
                  1},
                 licence}));
        setEnabled(!session.isDemo());
        connect(&m_syncer, &WeatherSyncer::changed, this, &WeatherSection::showState);
        connect(m_fetch, &QPushButton::clicked, &m_syncer, &WeatherSyncer::fetch);
        connect(m_delete, &QPushButton::clicked, this, [this] { save(forgetWeather); });
        connect(licence, &QPushButton::clicked, this,
                [] { QDesktopServices::openUrl(QUrl("https://creativecommons.org/licenses/by/4.0/")); });
    }

private:
    void refresh() override
    {
        SettingsSection::refresh();
        showState();
    }

    void showState()
    {
        const Logbook& logbook = session().logbook();
        const bool isOn = logbook.profile.preferences.fetchesWeather;
        m_state->setText(weatherCoverageOf(logbook).text());
        showText(m_failure, m_syncer.failure());
        m_fetch->setVisible(isOn);
        m_fetch->setEnabled(!m_syncer.isFetching());
        m_fetch->setText(m_syncer.isFetching() ? tr("Fetching…") : tr("Fetch now"));
        m_delete->setVisible(!isOn && hasAnyWeather(logbook));
    }

    WeatherSyncer& m_syncer;
    QLabel* m_state = named(makeParagraph(), "weatherState");
    QLabel* m_failure = named(makeParagraph({}, Type::Body, Ink::Caution), "weatherFailure");
    QPushButton* m_fetch = makeButton("fetchWeather", {});
    QPushButton* m_delete = makeButton("deleteWeather", tr("Delete the weather"), ButtonLook::Danger);
};

} // namespace

SettingsSection* makeWeatherSection(Session& session)
{
    return new WeatherSection(session);
}

} // namespace debrief::ui
