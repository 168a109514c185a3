#include "ui/weather/WeatherLine.h"

#include "coach/wording/WeatherWords.h"
#include "domain/SettingFields.h"
#include "domain/WeatherPlace.h"
#include "services/weather/WeatherSync.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QDesktopServices>

namespace debrief::ui {

WeatherLine::WeatherLine(Session& session)
    : m_session(session)
    , m_text(new ElidedLabel(Type::Caption, Ink::Muted))
    , m_agree(makeButton("addWeather", tr("Add the weather"), ButtonLook::Link))
{
    setObjectName("weatherLine");
    m_agree->setFont(fontOf(Type::Overline));
    explain(m_agree, findSetting("weather")->help.text());
    setLayout(row({m_text, m_agree, spring()}));
    connect(m_agree, &QPushButton::clicked, this,
            [&session] { session.edit([](Database& database) { return allowWeather(database, true); }); });
}

void WeatherLine::showWorkout(const Workout& workout)
{
    const bool offers = !workout.weather && weatherPlaceOf(workout) && !m_session.isDemo() &&
                        !m_session.logbook().profile.preferences.fetchesWeather;
    m_agree->setVisible(offers);
    setVisible(offers || workout.weather);
    if (workout.weather) {
        m_text->setText(dotted(WeatherWords(m_session.display()).facts(*workout.weather)));
        explain(m_text,
                m_session.isDemo()
                    ? tr("Simulated, like the athlete.")
                    : tr("From Open-Meteo's weather model, for the middle of the workout. If it was warmer or cooler "
                         "where you were, type the temperature under Note and corrections."));
    } else {
        m_text->setText(
            tr("Debrief can allow for heat and wind. Open-Meteo will see where you train, to about 10 km."));
        explain(m_text, m_agree->accessibleDescription());
    }
}

QWidget* makeWeatherCredit(Session& session)
{
    QPushButton* credit = makeButton("weatherCredit", weatherCredit, ButtonLook::Link);
    credit->setFont(fontOf(Type::Caption));
    credit->hide();
    QObject::connect(credit, &QPushButton::clicked, [] { QDesktopServices::openUrl(QUrl(weatherHomePage)); });
    QObject::connect(&session, &Session::changed, credit,
                     [credit, &session] { credit->setVisible(!session.isDemo() && hasAnyWeather(session.logbook())); });
    return credit;
}

} // namespace debrief::ui
