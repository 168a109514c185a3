#include "benchmark/Archive.h"
#include "benchmark/TrackFiles.h"
#include "coach/planning/TrainingPlan.h"
#include "services/athlete/OpenLogbook.h"
#include "services/import/Import.h"
#include "tools/Registry.h"

#include <QFileInfo>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

namespace debrief::bench {
namespace {

void importFiles(benchmark::State& state, const QStringList& files)
{
    while (state.KeepRunning()) {
        const auto database = Database::open(freshDatabasePath()).value();
        state.counters["added"] = importPaths(*database, files, {}).value().added;
    }
    qint64 bytes = 0;
    for (const QString& file : files) {
        bytes += QFileInfo(file).size();
    }
    state.SetBytesProcessed(state.iterations() * bytes);
}

void importRuns(benchmark::State& state)
{
    importFiles(state, runFiles(static_cast<int>(state.range(0))));
}

void importTracks(benchmark::State& state, const char* ending, QByteArray (*write)(const Activity&))
{
    importFiles(state, trackFiles(ending, write));
}

void openDecade(benchmark::State& state)
{
    const auto database = Database::open(decadeDatabasePath()).value();
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(openLogbook(*database, OriginSet::all()));
    }
}

void planAYear(benchmark::State& state)
{
    Logbook logbook = openLogbook(*Database::open(decadeDatabasePath()).value(), OriginSet::all()).value();
    const QDate today = benchmarkNow().date();
    logbook.profile.races = {{today.addDays(farthestRaceDays), marathonM}};
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(makePlan(logbook, today));
    }
}

/// From opening the database to the result.
void answer(benchmark::State& state, const char* tool, const char* arguments)
{
    const QString path = decadeDatabasePath();
    while (state.KeepRunning()) {
        const auto result = callTool(tool, Json::parse(arguments), *Database::open(path).value(), OriginSet::all(),
                                     benchmarkNow().date());
        if (!result) {
            state.SkipWithError(qPrintable(result.error().message));
        }
    }
}

BENCHMARK(importRuns)->Arg(runsPerYear)->Arg(runsPerDecade)->Iterations(1)->MeasureProcessCPUTime()->UseRealTime();
BENCHMARK_CAPTURE(importTracks, gpx, ".gpx", connectGpxOf)->Iterations(1)->MeasureProcessCPUTime()->UseRealTime();
BENCHMARK_CAPTURE(importTracks, tcx, ".tcx", connectTcxOf)->Iterations(1)->MeasureProcessCPUTime()->UseRealTime();
BENCHMARK(openDecade);
BENCHMARK(planAYear);
BENCHMARK_CAPTURE(answer, cards, "get_coach_cards", "{}");
BENCHMARK_CAPTURE(answer, why, "analyze_performance_why", R"({"performance_metric": "avg_pace"})");
BENCHMARK_CAPTURE(answer, form, "detect_form_anomalies_summary", R"({"activity_id": 1})");

} // namespace
} // namespace debrief::bench
