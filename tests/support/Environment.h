#pragma once

#include <QLocale>
#include <QStandardPaths>

namespace debrief::test {

/// Makes a test run the same on every machine, and keeps it away from the athlete's own data and display.
inline void fixEnvironment()
{
    qputenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=50");
    }
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    QStandardPaths::setTestModeEnabled(true);
}

} // namespace debrief::test
