#include "fuzz/Files.h"

#include "analysis/samples/Measure.h"
#include "demo/Simulation.h"
#include "formats/Soundness.h"
#include "fuzz/Target.h"

namespace debrief::fuzz {
namespace {

void requireSound(const auto& value)
{
    const std::string broken = test::brokenPromise(value);
    require(broken.empty(), broken);
}

/// The store keeps a row as a file of its own, and reads that again whenever the analysis changes.
void checkListed(const ListedActivity& listed)
{
    requireSound(listed.summary);
    const Result<FileContents> again = readContents(listed.original);
    require(again && again->listed.size() == 1, "a row that reads on its own");
    const auto totalsOf = [](const ActivitySummary& of) {
        return std::tie(of.sport, of.name, of.startUnixS, of.timerS, of.elapsedS, of.distanceM, of.ascentM,
                        of.avgHeartRateBpm, of.avgTemperatureC);
    };
    require(totalsOf(again->listed.front().summary) == totalsOf(listed.summary), "a row that reads the same again");
    require(again->listed.front().remarks == listed.remarks, "remarks that read the same again");
}

Activity thinned(Activity activity, std::size_t sampleCount)
{
    constexpr std::size_t everyNth = 7;
    constexpr std::size_t mostLaps = 3;
    const Samples whole = std::exchange(activity.samples, {});
    for (std::size_t i = 0; i < sampleCount && i * everyNth < whole.size(); ++i) {
        activity.samples.elapsedS.push_back(whole.elapsedS[i * everyNth]);
        for (const auto channel : allChannels) {
            (activity.samples.*channel).set(i, (whole.*channel).at(i * everyNth));
        }
    }
    activity.laps.resize(std::min(activity.laps.size(), mostLaps));
    return activity;
}

} // namespace

Result<FileContents> checkFile(const QByteArray& bytes, const ReadOptions& options)
{
    Result<FileContents> contents = readContents(bytes, options);
    if (!contents) {
        require(!contents.error().message.isEmpty(), "a refusal with a reason");
        return contents;
    }
    const bool givesNothing = contents->activities.empty() && contents->listed.empty() && contents->wellness.empty();
    require(givesNothing == (contents->question || !contents->skipReason.isEmpty()), "something read, or a reason");
    for (const Activity& activity : contents->activities) {
        requireSound(activity);
        requireSound(measure(activity));
    }
    std::ranges::for_each(contents->listed, checkListed);
    std::ranges::for_each(contents->wellness, checkDay);
    return contents;
}

void checkDay(const WellnessDay& day)
{
    requireSound(day);
}

std::vector<Activity> demoActivities(std::size_t sampleCount)
{
    constexpr std::size_t days = 14;
    const demo::Calendar calendar = demo::planCalendar(seedTime(), 1);
    const std::vector<demo::Condition> conditions = demo::conditionsOf(calendar);
    std::map<Sport, Activity> lastOfSport;
    for (std::size_t i = calendar.days.size() - days; i < calendar.days.size(); ++i) {
        for (const Activity& activity : demo::simulateDay(calendar.days[i], conditions[i], seedTime())) {
            lastOfSport[activity.summary.sport] = activity;
        }
    }
    std::vector<Activity> activities;
    activities.reserve(lastOfSport.size());
    for (const auto& [sport, activity] : lastOfSport) {
        activities.push_back(thinned(activity, sampleCount));
    }
    return activities;
}

QDateTime seedTime()
{
    return {QDate(2026, 6, 28), QTime(12, 0)};
}

} // namespace debrief::fuzz
