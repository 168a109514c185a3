#pragma once

#include "ui/session/Session.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace debrief::ui {

/// Under a workout's figures: its weather or, until the athlete agrees, the offer of it.
class WeatherLine : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(WeatherLine)

public:
    explicit WeatherLine(Session& session);

    void showWorkout(const Workout& workout);

private:
    Session& m_session;
    QLabel* m_text;
    QPushButton* m_agree;
};

/// The link that the weather's licence asks for. It shows while the log has any weather.
[[nodiscard]] QWidget* makeWeatherCredit(Session& session);

} // namespace debrief::ui
