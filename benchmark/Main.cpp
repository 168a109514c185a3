#include "services/Startup.h"

#include <QApplication>

#include <benchmark/benchmark.h>

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    debrief::setUpApplication();
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
