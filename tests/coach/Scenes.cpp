#include "coach/Scenes.h"

#include "coach/review/Cards.h"
#include "coach/wording/Sentences.h"

namespace debrief::test {
namespace {

using enum Direction;

constexpr double speedAt(int minutes, double seconds)
{
    return 1000 / (minutes * 60 + seconds);
}

Scene sceneOfRun(WorkoutKind kind, double distanceM, double speedMps, double heartRateBpm, double tss)
{
    Scene scene;
    CoachContext& context = scene.context;
    context.outing = {.day = QDate(2026, 6, 24),
                      .sport = Sport::Running,
                      .classification = Classification{kind, KindSource::Detected},
                      .durationS = distanceM / speedMps,
                      .tss = tss,
                      .distanceM = distanceM,
                      .mainDistanceM = distanceM,
                      .speedMps = speedMps,
                      .output = speedMps,
                      .heartRateBpm = heartRateBpm};
    context.entry.thresholds[ThresholdKind::Lthr] = Threshold{170, ThresholdSource::Athlete};
    context.zoneVerdict = ZoneVerdict::Right;
    context.outlook.situation = {
        .day = QDate(2026, 6, 25),
        .schedule = {.source = WeekSource::Inferred, .doneInSevenDays = 5, .plannedPerWeek = 5},
        .daysOfHistory = 200};
    context.outlook.confidence = {Confidence::High, ConfidenceReason::ClearSignals};
    return scene;
}

/// Of five earlier outputs and heart rates, the first are the medians.
void compareScene(Scene& scene, const std::array<double, 5>& outputs, Direction output,
                  const std::array<double, 5>& pulses, Direction pulse)
{
    CoachContext& context = scene.context;
    for (int i = 0; i < 5; ++i) {
        Outing& earlier = context.comparison.similar.emplace_back(context.outing);
        earlier.day = earlier.day.addDays(qint64{4} * (i - 5));
        earlier.output = outputs.at(i);
        earlier.heartRateBpm = pulses.at(i);
        if (earlier.repeats) {
            earlier.repeats->rate = earlier.repeats->workOutput = outputs.at(i);
        }
    }
    context.comparison.output = Delta{*comparedOutput(context.outing), outputs[0], output};
    context.comparison.heartRateBpm = Delta{*context.outing.heartRateBpm, pulses[0], pulse};
}

void setSceneForm(Scene& scene, double tsb, FormTrend trend, double weekAgo)
{
    scene.context.outlook.situation.fatigue = Fatigue{
        .tsb = tsb, .ctl = 52.4, .atl = 52.4 - tsb, .band = bandOf(tsb), .trend = trend, .tsbSevenDaysAgo = weekAgo};
}

void planEasyRun(Scene& scene, DurationLabel label, int minutes, PlanReason reason)
{
    scene.context.outlook.prescription = {.type = WorkoutType{},
                                          .label = label,
                                          .durationMin = minutes,
                                          .reason = reason,
                                          .output = ValueRange{speedAt(5, 45), speedAt(5, 25)},
                                          .heartRateCapBpm = 152};
}

Scene steadyScene()
{
    Scene scene = sceneOfRun(WorkoutKind::Easy, 10'200, speedAt(5, 28), 147, 58);
    compareScene(scene, {speedAt(5, 31), speedAt(5, 35), speedAt(5, 33), speedAt(5, 29), speedAt(5, 31)}, Stable,
                 {149, 150, 146, 151, 148}, Stable);
    setSceneForm(scene, -4.3, FormTrend::Stable, -5.6);
    scene.context.outlook.prescription = {.type = WorkoutType{Sport::Running, WorkoutKind::Tempo},
                                          .label = DurationLabel::Standard,
                                          .durationMin = 50,
                                          .reason = PlanReason::Routine,
                                          .output = ValueRange{speedAt(4, 45), speedAt(4, 35)}};
    return scene;
}

Scene fasterScene()
{
    Scene scene = sceneOfRun(WorkoutKind::Tempo, 12'000, speedAt(4, 38), 163, 86);
    scene.context.outing.zones = ZoneSeconds{300, 336, 600, 2100, 0};
    compareScene(scene, {speedAt(4, 52), speedAt(4, 55), speedAt(4, 54), speedAt(4, 50), speedAt(4, 49)}, Higher,
                 {164, 165, 162, 166, 164}, Stable);
    scene.context.comparison.efficiencyTrendShare = 0.046;
    setSceneForm(scene, 7.2, FormTrend::Improving, -3.1);
    planEasyRun(scene, DurationLabel::Standard, 45, PlanReason::Routine);
    return scene;
}

Scene tiredScene()
{
    Scene scene = sceneOfRun(WorkoutKind::Easy, 8400, speedAt(5, 47), 156, 49);
    CoachContext& context = scene.context;
    context.outing.temperatureC = 27;
    compareScene(scene, {speedAt(5, 30), speedAt(5, 27), speedAt(5, 29), speedAt(5, 32), speedAt(5, 36)}, Lower,
                 {145, 143, 144, 147, 149}, Higher);
    context.comparison.temperatureC = Delta{27, 18, Higher};
    context.zoneVerdict = ZoneVerdict::TooHard;
    setSceneForm(scene, -14.2, FormTrend::Declining, -6.4);
    context.outlook.situation.recovery = Recovery{.sleepHours = {5.5, 6.25, 7, Normal{7.5, {7, 8}}},
                                                  .hrvMs = {41, 49, 7, Normal{58, {51, 66}}},
                                                  .restingBpm = {54, 52, 7, Normal{51, {49, 53}}},
                                                  .sleepNeedHours = 8,
                                                  .sleepDebtHours = 12.25,
                                                  .wasShortNight = true,
                                                  .isShortOfSleep = true,
                                                  .hrvTrend = HrvTrend::Declining,
                                                  .hrvDecliningDays = 4,
                                                  .hrvThreeNightMs = 43,
                                                  .isHrvDeclining = true,
                                                  .restingTrend = PulseTrend::Stable};
    context.outlook.situation.flags = {{FlagKind::HrvDeclining, 2, 43, 51}, {FlagKind::SleepDebt, 3, 6.25, 7.5}};
    planEasyRun(scene, DurationLabel::Short, 30, PlanReason::UrgentFlags);
    return scene;
}

Scene rideScene()
{
    Scene scene = sceneOfRun(WorkoutKind::Easy, 45'000, 45'000.0 / 5400, 138, 97);
    scene.context.outing.sport = Sport::Cycling;
    scene.context.outing.output = 212;
    compareScene(scene, {195, 190, 193, 198, 201}, Higher, {137, 135, 139, 136, 140}, Stable);
    setSceneForm(scene, -23.4, FormTrend::Declining, -11.8);
    scene.context.outlook.situation.flags = {{FlagKind::HighFatigue, 1, -23.4, -20},
                                             {FlagKind::VolumeSpike, 2, 612, 540}};
    scene.context.outlook.prescription = {.reason = PlanReason::UrgentFlags};
    return scene;
}

Scene milesScene()
{
    Scene scene = sceneOfRun(WorkoutKind::Long, 21'082, 1609.344 / 540, 142, 128);
    scene.units = Units::Imperial;
    const auto perMile = [](double seconds) { return 1609.344 / seconds; };
    compareScene(scene, {perMile(546), perMile(552), perMile(541), perMile(549), perMile(544)}, Stable,
                 {150, 152, 149, 151, 148}, Lower);
    scene.context.entry.workout.recording.figures.heartRateDriftPercent = 3.1;
    setSceneForm(scene, -8.3, FormTrend::Stable, -9.4);
    scene.context.outlook.situation.recovery = Recovery{.sleepHours = {7.75, 7.6, 7, Normal{7.5, {7, 8}}},
                                                        .hrvMs = {62, 60, 7, Normal{59, {52, 67}}},
                                                        .sleepNeedHours = 8,
                                                        .hrvTrend = HrvTrend::Stable};
    return scene;
}

Scene firstScene()
{
    Scene scene = sceneOfRun(WorkoutKind::Easy, 5000, speedAt(6, 18), 151, 34);
    scene.context.outlook.situation.schedule = {.doneInSevenDays = 1};
    scene.context.outlook.situation.daysOfHistory = 1;
    scene.context.outlook.confidence = {};
    planEasyRun(scene, DurationLabel::Standard, 30, PlanReason::Routine);
    scene.context.outlook.prescription.output.reset();
    return scene;
}

Scene repeatsScene()
{
    Scene scene = sceneOfRun(WorkoutKind::Intervals, 9600, speedAt(5, 0), 158, 79);
    scene.context.outing.repeats = RepeatSet{6, 180, speedAt(4, 5), speedAt(4, 5), {speedAt(4, 5), speedAt(4, 5)}};
    scene.context.outing.zones = ZoneSeconds{900, 660, 420, 600, 300};
    compareScene(scene, {speedAt(4, 8), speedAt(4, 12), speedAt(4, 6), speedAt(4, 10), speedAt(4, 7)}, Stable,
                 {152, 150, 153, 151, 154}, Higher);
    setSceneForm(scene, -11.4, FormTrend::Improving, -17.8);
    scene.context.outlook.situation.flags = {{FlagKind::IntensityHeavy, 3, 0.52, 0.40}};
    planEasyRun(scene, DurationLabel::Standard, 40, PlanReason::CautionFlag);
    return scene;
}

} // namespace

check::Draft Scene::draftOf(check::CardKind card) const
{
    using enum check::CardKind;
    const CoachCards cards = writeCards(context, units, context.outing.day);
    const EyesOnItem flag = cards.eyesOn.empty() ? EyesOnItem() : cards.eyesOn.front();
    const AdviceCard& advice = cards.tomorrow;
    const auto lines = lookUp<QStringList>(
        card, {{Performance, {cards.performance.insight, cards.performance.lastThree}},
               {HeartRate, {cards.heartRate.assessment, cards.heartRate.efficiencyTrend}},
               {Status, {cards.status.form, cards.status.adherence}},
               {Tomorrow, {advice.rationale, advice.action, advice.lead, advice.target}},
               {EyesOn, {paragraph({flag.action, flag.whyItMatters}), flag.title, flag.currentValue, flag.target}}});
    return check::draftOf(card, lines.first(), lines.mid(1));
}

const std::map<QString, Scene>& scenes()
{
    static const std::map<QString, Scene> all{
        {"steady", steadyScene()}, {"faster", fasterScene()}, {"tired", tiredScene()},    {"ride", rideScene()},
        {"miles", milesScene()},   {"first", firstScene()},   {"repeats", repeatsScene()}};
    return all;
}

} // namespace debrief::test
