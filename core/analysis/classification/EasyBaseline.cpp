#include "analysis/classification/EasyBaseline.h"

#include "analysis/classification/Bouts.h"
#include "analysis/logbook/Readings.h"
#include "analysis/statistics/Statistics.h"
#include "domain/Time.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

constexpr int baselineDays = 42;
/// Someone who runs seldom needs more than four weeks to fill a sample.
constexpr std::size_t wantedRuns = 12;
constexpr int oldestBaselineDays = 365;
constexpr std::size_t fewestRuns = 3;
constexpr std::size_t fewestOnOwnSurface = 5;
constexpr double briefestRunningS = 480;

Surface settingOf(Surface surface)
{
    return surface == Surface::Track ? Surface::Road : surface;
}

/// The running that went on for five minutes or more, as repeats do not. A wait at a crossing does not break it.
std::vector<Segment> unbrokenRunning(const std::vector<Segment>& segments)
{
    constexpr double briefestStretchS = 300;
    constexpr double longestWaitS = 30;
    std::vector<Segment> running;
    running.reserve(segments.size());
    std::size_t first = 0;
    const auto endStretch = [&] {
        if (first < running.size() && running.back().endS() - running[first].startS < briefestStretchS) {
            running.resize(first);
        }
        first = running.size();
    };
    for (const Segment& segment : segments) {
        if (segment.movement == Movement::Moving) {
            if (!running.empty() && segment.startS - running.back().endS() > longestWaitS) {
                endStretch();
            }
            running.push_back(segment);
        }
    }
    endStretch();
    return running;
}

} // namespace

std::optional<EasyRunning> easyRunningIn(const Workout& run)
{
    constexpr double widestEasyShare = 1.08;
    const auto output = trustedOutput(run);
    const auto pulse = run.recording.figures.heartRateFollowsCadence ? std::nullopt : trustedHeartRateBpm(run);
    const std::vector<Segment>& segments = run.recording.figures.segments;
    if (!output || segments.empty()) {
        const double timerS = countedTimerS(run);
        return output && timerS >= briefestRunningS ? std::optional(EasyRunning{*output, pulse, timerS}) : std::nullopt;
    }
    const std::vector<Segment> running = unbrokenRunning(segments);
    std::vector<Weighted> efforts;
    efforts.reserve(running.size());
    double runningS = 0;
    for (const Segment& segment : running) {
        efforts.push_back({effortOf(segment, Sport::Running), segment.durationS});
        runningS += segment.durationS;
    }
    if (runningS < briefestRunningS) {
        return std::nullopt;
    }
    const double level = *weightedQuantile(std::move(efforts), 0.5);
    RunningMean easyPulse;
    for (const Segment& segment : running) {
        if (pulse && effortOf(segment, Sport::Running) <= widestEasyShare * level) {
            easyPulse.add(segment.heartRateBpm, segment.durationS);
        }
    }
    return EasyRunning{level, easyPulse.value(), runningS};
}

std::optional<EasyRunning> EasyBaseline::on(QDate day, Surface surface) const
{
    const QDate firstDay = day.addDays(-baselineDays);
    const QDate oldestDay = day.addDays(-oldestBaselineDays);
    const auto medianOf = [&](std::optional<Surface> setting, std::size_t fewest) -> std::optional<EasyRunning> {
        std::vector<Weighted> outputs;
        std::vector<Weighted> pulses;
        outputs.reserve(baselineDays);
        pulses.reserve(baselineDays);
        double runningS = 0;
        for (const Run& run : std::views::reverse(m_runs)) {
            if (run.day < (outputs.size() < wantedRuns ? oldestDay : firstDay)) {
                break;
            }
            if (!setting || run.surface == setting) {
                // A recording of repeats alone is short, and one long run is not the whole month.
                const double weight = std::min(run.easy.runningS, secondsPerHour);
                runningS += weight;
                outputs.push_back({run.easy.output, weight});
                if (run.easy.heartRateBpm) {
                    pulses.push_back({*run.easy.heartRateBpm, weight});
                }
            }
        }
        if (outputs.size() < fewest) {
            return std::nullopt;
        }
        return EasyRunning{*weightedQuantile(std::move(outputs), 0.5),
                           pulses.size() >= fewestRuns ? weightedQuantile(std::move(pulses), 0.5) : std::nullopt,
                           runningS};
    };
    const auto own = medianOf(settingOf(surface), fewestOnOwnSurface);
    return own ? own : medianOf(std::nullopt, fewestRuns);
}

void EasyBaseline::add(QDate day, Surface surface, const EasyRunning& easy)
{
    m_runs.push_back({day, settingOf(surface), easy});
}

} // namespace debrief
