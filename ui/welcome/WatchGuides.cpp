#include "ui/welcome/WatchGuides.h"

#include <QCoreApplication>

namespace debrief::ui {
namespace {

class GuideWords {
    Q_DECLARE_TR_FUNCTIONS(WatchGuides)

public:
    static std::vector<WatchGuide> all()
    {
        const QString dropZip = tr("Drop the zip on this window, just as it came.");
        const QString awaitMail = tr("Download the zip when the e-mail with its link arrives.");
        const auto orSync = [](const QString& remark) -> QString {
            return remark + u'\n' + tr("Or connect through intervals.icu, and new workouts arrive by themselves.");
        };
        return {
            {QStringLiteral("Garmin"),
             {tr("Choose Connect Garmin, and make a key on the page that opens."),
              tr("Paste the key. Your workouts and sleep then arrive every day.")},
             tr("Or plug the watch in by USB, or drop the zip from Export Your Data on garmin.com."),
             Service::Garmin},
            {QStringLiteral("Strava"),
             {tr("On strava.com, open Settings, then My Account, and ask to download your account."), awaitMail,
              dropZip},
             tr("Your titles, notes, shoes, races and manual entries come with it.")},
            {tr("Apple Health"),
             {tr("In the Health app, tap your picture, then Export All Health Data."),
              tr("Send the zip to this computer, by AirDrop or through Files."), dropZip},
             tr("It brings workouts with their routes, and your sleep, HRV and resting heart rate.")},
            {QStringLiteral("Polar"),
             {tr("Sign in at account.polar.com, and choose Download your data."), awaitMail, dropZip},
             orSync(tr("It brings workouts with their routes, and your sleep and nightly HRV.")),
             Service::Intervals},
            {QStringLiteral("Coros"),
             {tr("In the Coros Training Hub, open the activity list and export your data as FIT."), awaitMail, dropZip},
             orSync(tr("It brings your workouts, but no sleep.")),
             Service::Intervals},
            {QStringLiteral("Suunto"),
             {tr("Ask Suunto for a copy of your data, or save a workout as FIT in the Suunto app."),
              tr("Drop the zip or the files on this window.")},
             orSync(tr("It brings your workouts, but no sleep.")),
             Service::Intervals},
            {QStringLiteral("Whoop"),
             {tr("In the Whoop app, open App Settings, then Data Export."), awaitMail, dropZip},
             tr("It brings sleep, HRV and workouts without their pace. Add your watch's files for that.")},
            {QStringLiteral("Oura"),
             {tr("In Oura's Membership Hub, ask for an export of your data."), dropZip},
             tr("Or connect Oura, and each night arrives by itself. Workouts come from your watch."),
             Service::Oura},
            {tr("Other"),
             {tr("Export your workouts from any app as FIT, TCX or GPX files."),
              tr("Drop the files, their folder or an archive of them on this window.")},
             orSync(tr("A workout that comes from two sources counts once.")),
             Service::Intervals},
        };
    }
};

} // namespace

std::vector<WatchGuide> watchGuides()
{
    return GuideWords::all();
}

} // namespace debrief::ui
