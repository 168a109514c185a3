#include "formats/clean/Steps.h"

#include "formats/clean/Continuity.h"

namespace debrief::formats::clean {

std::vector<Step> stepsOf(const Activity& activity)
{
    const Samples& samples = activity.samples;
    Continuity continuity(activity);
    std::vector<Step> steps(samples.size());
    double reachedM = 0;
    double reachedS = 0;
    bool isUnbroken = false;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        isUnbroken = isUnbroken && continuity.followsOn(i);
        if (const double distanceM = samples.distanceM.raw(i); !std::isnan(distanceM)) {
            steps[i] = {distanceM - reachedM, isUnbroken ? samples.elapsedS[i] - reachedS : 0};
            reachedM = distanceM;
            reachedS = samples.elapsedS[i];
            isUnbroken = true;
        }
    }
    return steps;
}

void setDistance(Samples& samples, std::span<const Step> steps)
{
    double totalM = 0;
    samples.distanceM = Channel::generate(steps.size(), [&](std::size_t i) {
        totalM += steps[i].metres;
        return std::isnan(samples.distanceM.raw(i)) ? Channel::missing : totalM;
    });
}

std::vector<Span> spansOf(std::span<const Step> steps)
{
    constexpr double spanS = 10;
    std::vector<Span> spans;
    for (std::size_t last = 0; last + 1 < steps.size();) {
        std::size_t first = last;
        double metres = 0;
        double seconds = 0;
        while (seconds < spanS && last + 1 < steps.size()) {
            if (const Step& step = steps[++last]; step.seconds > 0) {
                metres += step.metres;
                seconds += step.seconds;
            } else if (seconds == 0) {
                first = last;
            }
        }
        if (seconds > 0) {
            spans.push_back({first, last, metres, seconds});
        }
    }
    return spans;
}

double meanIn(const Channel& channel, const Span& span)
{
    double sum = 0;
    int count = 0;
    for (std::size_t i = span.first + 1; i <= span.last; ++i) {
        if (const double value = channel.raw(i); !std::isnan(value)) {
            sum += value;
            ++count;
        }
    }
    return count > 0 ? sum / count : Channel::missing;
}

double movingSpeedMps(std::span<const Span> spans, double share)
{
    std::vector<double> speedsMps;
    speedsMps.reserve(spans.size());
    for (const Span& span : spans) {
        if (span.speedMps() >= slowestMovingMps) {
            speedsMps.push_back(span.speedMps());
        }
    }
    return quantileOf(std::move(speedsMps), share);
}

double quantileOf(std::vector<double> values, double share)
{
    if (values.empty()) {
        return 0;
    }
    const auto at = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

} // namespace debrief::formats::clean
