#include "benchmark/Archive.h"

#include "demo/Nights.h"
#include "demo/Simulation.h"
#include "domain/Utc.h"
#include "formats/fit/FitEncoder.h"
#include "services/import/Import.h"

#include <QTemporaryDir>

namespace debrief::bench {
namespace {

QString scratchPath(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString saveScratch(const QString& name, const QByteArray& bytes)
{
    QFile file(scratchPath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("%s", qPrintable(file.errorString()));
    }
    return file.fileName();
}

std::vector<Activity> simulatedRunOn(QDate day, demo::Plan plan)
{
    plan.start = QTime(7, 0);
    const demo::Condition condition{.ability = {.thresholdSpeedMps = 3.5},
                                    .temperatureC = demo::seasonalTemperatureC(day)};
    return demo::simulateDay({.date = day, .plans = {plan}}, condition, benchmarkNow());
}

QDate dayOfRun(qsizetype index)
{
    return benchmarkNow().date().addDays(-index * 365 / runsPerYear);
}

std::vector<Activity> easyRunOn(QDate day)
{
    return simulatedRunOn(day, demo::Repertoire::steadyRun(WorkoutKind::Easy, 60, demo::Terrain::Rolling));
}

} // namespace

QDateTime benchmarkNow()
{
    return {QDate(2026, 6, 30), QTime(12, 0), utcZone};
}

QStringList runFiles(int count)
{
    static QStringList paths;
    while (paths.size() < count) {
        const QDate day = dayOfRun(paths.size());
        paths << saveScratch(day.toString(Qt::ISODate) + ".fit", encodeFit(easyRunOn(day)));
    }
    return paths.first(count);
}

QStringList trackFiles(const char* ending, QByteArray (*write)(const Activity&))
{
    QStringList paths;
    while (paths.size() < runsPerYear) {
        const QDate day = dayOfRun(paths.size());
        paths << saveScratch(day.toString(Qt::ISODate) + ending, write(easyRunOn(day).at(0)));
    }
    return paths;
}

QString ultraFile()
{
    demo::Plan plan = demo::Repertoire::steadyRun(WorkoutKind::Long, 20 * 60, demo::Terrain::Trail);
    plan.steps.front().distanceM = 100'000;
    return saveScratch("ultra.fit", encodeFit(simulatedRunOn(benchmarkNow().date().addDays(-2), plan)));
}

QString freshDatabasePath()
{
    static int count = 0;
    return scratchPath(QString("%1.sqlite").arg(++count));
}

QString decadeDatabasePath()
{
    static const QString path = [] {
        const QString nights =
            saveScratch("sleepmodel.csv",
                        demo::ringExportOf(demo::nightsOf(demo::planCalendar(benchmarkNow(), 10)), benchmarkNow()));
        const auto database = Database::open(freshDatabasePath()).value();
        std::ignore = importPaths(*database, runFiles(runsPerDecade) << nights, {}).value();
        return database->path();
    }();
    return path;
}

} // namespace debrief::bench
