#include "services/import/ImportReport.h"

#include "coach/wording/Display.h"

#include <QCoreApplication>

namespace debrief {

namespace {

class ImportWords {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    static QString workoutDates(const std::set<QDate>& days)
    {
        return days.size() == 1 ? tr("The training is from %1.").arg(Display::date(*days.begin()))
                                : tr("The training runs from %1 to %2.")
                                      .arg(Display::date(*days.begin()), Display::date(*days.rbegin()));
    }

    static QString remarks(const RemarkCounts& counts)
    {
        return tr("From Strava's list: titles %1, notes %2, workouts with shoes %3, races %4.")
            .arg(counts.titles)
            .arg(counts.notes)
            .arg(counts.shoes)
            .arg(counts.races);
    }

    static QStringList nights(const ImportReport& report)
    {
        using enum WellnessField;
        const auto daysWith = [&](WellnessField field) {
            const auto days = report.daysWithValue.find(field);
            return days == report.daysWithValue.end() ? 0 : static_cast<int>(days->second.size());
        };
        const QDate first = *report.wellnessDays.begin();
        const QDate last = *report.wellnessDays.rbegin();
        const QString counts = first == last
                                   ? tr("The wellness values are from %1.").arg(Display::date(first))
                                   : tr("Of the %1 days from %2 to %3, the files have sleep for %4, HRV for %5 and "
                                        "resting heart rate for %6.")
                                         .arg(first.daysTo(last) + 1)
                                         .arg(Display::date(first), Display::date(last))
                                         .arg(daysWith(SleepHours))
                                         .arg(daysWith(HrvMs))
                                         .arg(daysWith(RestingHeartRate));
        QStringList sentences{counts};
        if (first != last && daysWith(StressLevel) + daysWith(BodyBatteryStart) + daysWith(ReadinessScore) > 0) {
            sentences << tr("They have stress for %1, Body Battery for %2 and training readiness for %3.")
                             .arg(daysWith(StressLevel))
                             .arg(daysWith(BodyBatteryStart))
                             .arg(daysWith(ReadinessScore));
        }
        return sentences;
    }
};

} // namespace

ImportReport& ImportReport::operator+=(const ImportReport& more)
{
    added += more.added;
    known += more.known;
    wasCancelled = wasCancelled || more.wasCancelled;
    otherGarminFiles += more.otherGarminFiles;
    remarkCounts = {remarkCounts.titles + more.remarkCounts.titles, remarkCounts.notes + more.remarkCounts.notes,
                    remarkCounts.shoes + more.remarkCounts.shoes, remarkCounts.races + more.remarkCounts.races};
    workoutDays.insert(more.workoutDays.begin(), more.workoutDays.end());
    for (const auto& [field, days] : more.daysWithValue) {
        daysWithValue[field].insert(days.begin(), days.end());
    }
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
    if (!workoutDays.empty()) {
        sentences << ImportWords::workoutDates(workoutDays);
    }
    if (remarkCounts != RemarkCounts{}) {
        sentences << ImportWords::remarks(remarkCounts);
    }
    if (!wellnessDays.empty()) {
        sentences << ImportWords::nights(*this);
    }
    if (otherGarminFiles > 0) {
        sentences << QCoreApplication::translate(
            "Import", "Skipped %n file(s) of Garmin's export with all-day monitoring, settings and the like.", nullptr,
            otherGarminFiles);
    }
    return sentences;
}

} // namespace debrief
