#pragma once

#include "formats/fit/FitEncoder.h"
#include "services/athlete/OpenLogbook.h"
#include "services/athlete/Settings.h"
#include "services/import/Import.h"
#include "support/Recorder.h"
#include "support/XmlFiles.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {

/// Seven in the morning in Tokyo on 2 June 2026, while the computer is in central Europe.
inline constexpr std::int64_t tokyoMorningUnixS = 1'780'351'200;
inline constexpr int tokyoOffsetS = 9 * 3600;

/// What a watch in Tokyo records from `startMin` after that morning.
[[nodiscard]] inline Activity outingAt(double startMin, const std::vector<Stretch>& stretches,
                                       Sport sport = Sport::Running)
{
    Activity activity = record(stretches, sport, 60);
    activity.summary.startUnixS = tokyoMorningUnixS + std::llround(startMin * secondsPerMinute);
    activity.summary.utcOffsetS = tokyoOffsetS;
    return activity;
}

[[nodiscard]] inline QByteArray fitFileOf(const Activity& activity)
{
    return encodeFit({&activity, 1});
}

/// Activities.csv with these alone, and with no hint of their zone, units or pauses.
[[nodiscard]] inline QByteArray rowsOf(const std::vector<Activity>& activities, const char* timeFormat = "HH:mm:ss")
{
    QString text = "Activity Type,Date,Favorite,Title,Distance,Calories,Time,Avg HR,Max HR\n";
    for (const Activity& activity : activities) {
        const ActivitySummary& summary = activity.summary;
        text +=
            QString("%1,%2,false,From the list,%3,0,%4,140,150\n")
                .arg(keyOf(summary.sport),
                     localTime(summary.startUnixS, summary.utcOffsetS).toString(QString("yyyy-MM-dd ") + timeFormat),
                     QString::number(*summary.distanceM / 1000, 'f', 2),
                     QTime(0, 0).addSecs(static_cast<int>(summary.timerS)).toString());
    }
    return text.toUtf8();
}

/// A summary in the account export.
[[nodiscard]] inline QByteArray summaryJsonOf(const Activity& activity)
{
    const ActivitySummary& summary = activity.summary;
    return QString(R"([{"summarizedActivitiesExport": [{"activityType": "%1", "startTimeGmt": %2, )"
                   R"("startTimeLocal": %3, "duration": %4, "distance": %5}]}])")
        .arg(keyOf(summary.sport))
        .arg(summary.startUnixS * 1000)
        .arg((summary.startUnixS + *summary.utcOffsetS) * 1000)
        .arg(std::llround(summary.timerS * 1000))
        .arg(std::llround(*summary.distanceM * 100))
        .toUtf8();
}

[[nodiscard]] inline Result<> savePreferences(Database& database, const Preferences& preferences)
{
    return changeProfile(database, [&](Profile& profile) {
        profile.preferences = preferences;
        return Result<>();
    });
}

/// An empty database, and a folder to import from.
class ImportBench {
public:
    ImportBench() { QDir().mkpath(inbox()); }

    [[nodiscard]] QString inbox() const { return m_folder.filePath("inbox"); }

    QString put(const QString& name, const QByteArray& bytes) const
    {
        QFile file(inbox() + '/' + name);
        QDir().mkpath(QFileInfo(file).path());
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        return file.fileName();
    }

    ImportReport importFrom(const QString& path, const Task& task = {}) const
    {
        return importPaths(*database, {path}, task, options).value();
    }

    ImportReport importBytes(const QByteArray& bytes) { return importFrom(put(QString::number(++m_fileCount), bytes)); }

    [[nodiscard]] Logbook logbook() const { return openLogbook(*database, OriginSet::all()).value(); }

    [[nodiscard]] std::vector<Workout> workouts() const
    {
        std::vector<Workout> all;
        const Logbook opened = logbook();
        std::ranges::transform(opened.entries, std::back_inserter(all), &Entry::workout);
        return all;
    }

private:
    QTemporaryDir m_folder;
    int m_fileCount = 0;

public:
    ImportOptions options{.clock = [] { return QDateTime({2026, 6, 28}, {12, 0}); }};
    std::unique_ptr<Database> database = Database::open(m_folder.filePath("log.sqlite")).value();
};

} // namespace debrief::test
