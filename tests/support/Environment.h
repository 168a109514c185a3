#pragma once

#include "platform/Platform.h"
#include "support/Abilities.h"

#include <QLocale>
#include <QStandardPaths>

namespace debrief::test {

/// Makes a test run the same on every machine, and keeps it away from the athlete's own data, keys, display and
/// network. A fake service puts its own address in the place of "none".
inline void fixEnvironment()
{
    prepareProcess();
    // Windows reads no such rule. Set its own zone to "W. Europe Standard Time".
    if (isUnix) {
        qputenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3");
    }
    qputenv("DEBRIEF_VOLUMES", "none");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("DEBRIEF_LOOPBACK_ONLY", "1");
    qputenv("DEBRIEF_NO_KEYRING", "1");
    qputenv("DEBRIEF_GARMIN_URL", "none");
    qputenv("DEBRIEF_OURA_URL", "none");
    qputenv("DEBRIEF_WEATHER_URL", "none");
    qputenv("DEBRIEF_INTERVALS_URL", "none");
    for (const char* key : {"GARMIN_PERSONAL_API_KEY", "DEBRIEF_OURA_CLIENT_ID", "DEBRIEF_OURA_CLIENT_SECRET",
                            "DEBRIEF_LLM_KEY", "DEBRIEF_INTERVALS_KEY"}) {
        qunsetenv(key);
    }
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=50");
    }
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    QStandardPaths::setTestModeEnabled(true);
}

} // namespace debrief::test
