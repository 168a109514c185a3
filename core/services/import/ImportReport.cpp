#include "services/import/ImportReport.h"

#include "domain/WellnessMerge.h"

#include <QCoreApplication>

namespace debrief {

GarminCoverage GarminCoverage::of(const std::vector<WellnessDay>& wellness, QDate today)
{
    GarminCoverage coverage;
    for (const WellnessDay& day : withGarminDaysJoined(wellness)) {
        if (sourceOf(day.origin) == NightSource::Garmin && daysEnding(today, days).contains(day.day)) {
            coverage.sleep += day[WellnessField::SleepHours] ? 1 : 0;
            coverage.hrv += day[WellnessField::HrvMs] ? 1 : 0;
            coverage.stress += day[WellnessField::StressLevel] ? 1 : 0;
            coverage.bodyBattery += day[WellnessField::BodyBatteryStart] ? 1 : 0;
            coverage.readiness += day[WellnessField::ReadinessScore] ? 1 : 0;
        }
    }
    return coverage;
}

QString GarminCoverage::sentence() const
{
    return QCoreApplication::translate("Import", "Of the last %1 days, Garmin has sleep for %2, HRV for %3, stress for "
                                                 "%4, Body Battery for %5 and training readiness for %6.")
        .arg(days)
        .arg(sleep)
        .arg(hrv)
        .arg(stress)
        .arg(bodyBattery)
        .arg(readiness);
}

ImportReport& ImportReport::operator+=(const ImportReport& more)
{
    added += more.added;
    known += more.known;
    wasCancelled = wasCancelled || more.wasCancelled;
    otherGarminFiles += more.otherGarminFiles;
    coverage = more.coverage ? more.coverage : coverage;
    wellnessDays.insert(more.wellnessDays.begin(), more.wellnessDays.end());
    for (const auto list :
         {&ImportReport::skipped, &ImportReport::failed, &ImportReport::warnings, &ImportReport::notes}) {
        std::ranges::copy(more.*list, std::back_inserter(this->*list));
    }
    return *this;
}

QString ImportReport::summary() const
{
    const QString counts =
        wasCancelled ? QCoreApplication::translate(
                           "Import", "Cancelled. So far %1 added, %2 already known, %3 skipped, %4 failed.")
                     : QCoreApplication::translate("Import", "%1 added, %2 already known, %3 skipped, %4 failed.");
    QStringList sentences{counts.arg(added).arg(known).arg(std::ssize(skipped) + otherGarminFiles).arg(failed.size())};
    if (const auto days = static_cast<int>(wellnessDays.size()); days > 0) {
        sentences << QCoreApplication::translate("Import", "Read sleep and wellness for %n day(s).", nullptr, days);
    }
    return sentences.join(u' ');
}

QStringList ImportReport::remarks() const
{
    QStringList sentences;
    if (otherGarminFiles > 0) {
        sentences << QCoreApplication::translate(
            "Import", "Skipped %n file(s) of Garmin's export with all-day monitoring, settings and the like.", nullptr,
            otherGarminFiles);
    }
    if (coverage) {
        sentences << coverage->sentence();
    }
    return sentences;
}

} // namespace debrief
