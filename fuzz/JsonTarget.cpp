// Garmin's, Polar's and Debrief's own exports, the replies of the services and the models; and stored figures.

#include "analysis/samples/Measure.h"
#include "analysis/weather/WeatherCost.h"
#include "formats/TypedWorkout.h"
#include "formats/export/ExportState.h"
#include "fuzz/Files.h"
#include "fuzz/Target.h"
#include "remote/garmin/GarminReplies.h"
#include "remote/intervals/IntervalsReplies.h"
#include "remote/llm/Dialect.h"
#include "remote/oura/OuraClient.h"
#include "remote/weather/WeatherClient.h"
#include "store/FiguresCodec.h"
#include "support/ServiceExports.h"

namespace debrief::fuzz {
namespace {

QByteArray exportStateSeed()
{
    const QDate day = seedTime().date();
    ExportState state{.profile = {.thresholds = {{ThresholdKind::Ftp, day, 250}},
                                  .week = TrainingWeek{WorkoutType{}},
                                  .ceilingsMin = {{WorkoutType{}, 60}},
                                  .races = {{day, 10'000}},
                                  .illDays = {day}}};
    state.workouts.push_back({.recordings = {{.originalHash = "hash", .name = "Hills"}},
                              .edits = {.kind = WorkoutKind::Race, .manualTss = 80, .note = "Windy"},
                              .declinedKeys = {"shoe"}});
    state.weather[{525, 134}][utcMidnightOf(day)] = {17.4, 9, 60, 2, 300};
    return writeExportState(state).simplified();
}

QByteArrayList jsonSeeds()
{
    return {
        exportStateSeed(),
        test::polarSession,
        test::olderPolarSession,
        test::polarSleep,
        test::polarRecovery,
        writeTypedWorkout({seedTime(), Sport::Running, 1800, 6000, 4, "Hills"}, seedTime()),
        encodeFigures(measure(demoActivities(400).front())),
        R"([{"summarizedActivitiesExport":[{"name":"Hills","activityType":"trail_running","startTimeGmt":1.7724318E12,
"startTimeLocal":1772464200000,"duration":2640000.0,"elapsedDuration":2700000,"distance":800000,"elevationGain":4000,
"avgHr":145,"maxHr":170,"avgDoubleCadence":172,"aerobicTrainingEffect":3.1,"minTemperature":9,"maxTemperature":12}]}])",
        R"([{"calendarDate":"2026-03-02","deepSleepSeconds":7200,"lightSleepSeconds":18000,"remSleepSeconds":3600,
"awakeSleepSeconds":900,"sleepScores":{"overallScore":80}},{"calendarDate":"2026-03-02","restingHeartRate":49,
"allDayStress":{"aggregatorList":[{"type":"TOTAL","averageStressLevel":30,"restDuration":28800}]},
"bodyBattery":{"bodyBatteryStatList":[{"bodyBatteryStatType":"SLEEPEND","statsValue":86}]}}])",
        R"([{"calendarDate":"2026-03-03","timestamp":"2026-03-03T06:00:00.0","inputContext":"AFTER_WAKEUP_RESET",
"score":55,"level":"LOW","recoveryTime":1440},{"calendarDate":"2026-03-02","metrics":[{"type":"HRV","value":61}]}])",
        R"([{"activityId":7,"activityName":"Hills","activityType":{"typeKey":"running"},"duration":2640.5,
"startTimeGMT":"2026-03-02 06:10:00","startTimeLocal":"2026-03-02 07:10:00","distance":8000,"averageHR":145}])",
        R"([{"calendarDate":"2026-03-02","sleepTimeSeconds":27000,"deepSleepSeconds":5400,"remSleepSeconds":3600,
"awakeSleepSeconds":600,"sleepEndTimestampGMT":1772431800000,"lastNightAvg":55,"heartRate":{"restingValue":49}},
{"bodyBatteryValueDescriptorDTOList":[{"bodyBatteryValueDescriptorKey":"timestamp",
"bodyBatteryValueDescriptorIndex":0}],"bodyBatteryValuesArray":[[1772431700000,80]]},
{"sport":"RUNNING","maxHeartRateUsed":190}])",
        R"([{"day":"2026-03-02","type":"long_sleep","bedtime_start":"2026-03-01T23:10:00.120+01:00",
"total_sleep_duration":24600,"average_hrv":61,"lowest_heart_rate":47,"sleep_phase_5_min":"4213"},
{"day":"2026-03-02","type":"sleep","total_sleep_duration":900,"deep_sleep_duration":60}])",
        R"([{"id":"i501","source":"MANUAL","type":"TrailRun","name":"Hills","start_date":"2026-03-02T06:10:00Z","race":true,
"start_date_local":"2026-03-02T07:10:00","moving_time":2640,"elapsed_time":2700,"distance":8000.5,"icu_rpe":6},
{"id":"2026-03-02","restingHR":51,"tempRestingHR":false,"hrv":62.5,"sleepSecs":26400},
{"id":7,"external_id":"debrief-1","workout_doc":{"steps":[{"reps":5,"steps":[{},{}]}]},"push_errors":[{"message":"No"}]},
{"oura_scope":"daily","coros_upload_workouts":true,"sportSettings":[{"types":["Run"],"lthr":170,"threshold_pace":4}]}])",
        R"({"utc_offset_seconds":0,"hourly_units":{"wind_speed_10m":"km/h"},"hourly":{"temperature_2m":[17.4,null,30],
"time":[1782864000,1782867600,"2026-07-01T02:00"],"dew_point_2m":[9,9,null],"relative_humidity_2m":[null,60,60],
"wind_speed_10m":[7,8,40],"shortwave_radiation":[0,10,900]}})",
        R"({"content":[{"type":"text","text":"{}"}],"stop_reason":"end_turn",
"choices":[{"message":{"content":"{}","refusal":null},"finish_reason":"stop"}]})",
    };
}

void checkExportState(const QByteArray& input)
{
    if (const Result<ExportState> state = readExportState(input)) {
        const QByteArray written = writeExportState(*state);
        require(readExportState(written).map(writeExportState).value_or("") == written,
                "a state that an export brings back");
    }
}

void checkGarminRows(const InputJson::array_t& rows)
{
    const QDate today = seedTime().date();
    for (const InputJson& row : rows) {
        if (const auto activity = readGarminActivity(row)) {
            require(activity->id > 0 && activity->day.isValid(), "a listed activity with an id and a day");
            checkFile(activity->totals);
        }
        for (const WellnessDay& day : {readGarminNight(row, rows), readGarminHrv(row), readGarminDay(row, today)}) {
            if (day.day.isValid() && !day.isEmpty()) {
                checkDay(day);
            }
        }
    }
    for (const DatedThreshold& threshold : readGarminZones(rows, today)) {
        require(plausibleRange(threshold.kind).contains(threshold.value), "a human threshold");
    }
}

void checkIntervalsRows(const InputJson::array_t& rows)
{
    for (const InputJson& row : rows) {
        if (const auto activity = readIntervalsActivity(row)) {
            require(activity->day.isValid() && QUrl::toPercentEncoding(activity->id) == activity->id.toUtf8() &&
                        !activity->id.contains(u'.'),
                    "a listed activity with a day, and an id that stays in its place in a path");
            require(activity->totals.isEmpty() || readContents(activity->totals).has_value(), "totals that read");
        }
        if (const WellnessDay night = readIntervalsNight(row); night.day.isValid() && !night.isEmpty()) {
            checkDay(night);
        }
        if (const auto listed = readIntervalsEvent(row)) {
            require(!listed->pushErrors.join(u' ').contains(u'\n'), "a service's words on one line");
        }
        for (const auto& [sport, thresholds] : readIntervalsAccount(row).thresholds) {
            require(thresholds.heartRateBpm.value_or(1) > 0, "a threshold to divide by");
        }
    }
}

void checkOuraRows(const InputJson::array_t& rows)
{
    std::vector<SleepPeriod> periods;
    for (const InputJson& row : rows) {
        if (SleepPeriod period = sleepPeriodFromApi(row); period.day.isValid()) {
            periods.push_back(std::move(period));
        }
    }
    std::ranges::for_each(nightsFromPeriods(periods, Origin::OuraApi), checkDay);
}

void checkWeatherReply(const InputJson& reply)
{
    const QDate day(2026, 7, 1);
    const WeatherHours hours = readWeatherReply(reply, {day, day}).value_or(WeatherHours{});
    for (const auto& [unixS, weather] : hours) {
        require(utcDayOf(unixS) == day && believedWeather(weather) == weather, "a possible hour that was asked for");
        require(ValueRange{1, 1.5}.contains(
                    WeatherTolerance(std::span<const Entry>()).costOf(weatherAt(hours, unixS + 1)).factor()),
                "a cost that weather can have");
    }
}

void checkJson(const QByteArray& input)
{
    const QByteArray figures = encodeFigures(decodeFigures(input).value_or(Figures{}));
    require(encodeFigures(decodeFigures(figures).value()) == figures, "figures that the store brings back");

    const InputJson json = parseJson(input);
    if (!json.is_structured()) {
        // Polar's files may hold it, though JSON may not.
        if (input.contains("NaN")) {
            checkFile(input);
        }
        return;
    }
    checkFile(input);
    checkExportState(input);
    checkGarminRows(itemsOf(json));
    checkIntervalsRows(itemsOf(json));
    checkOuraRows(itemsOf(json));
    checkWeatherReply(json);
    for (const LlmProvider provider : {LlmProvider::Anthropic, LlmProvider::OpenAi}) {
        const RawChatReply reply = dialectOf(provider).read(parseJson(input));
        require(reply.ending == ChatEnding::Complete || reply.text.isEmpty(), "no text from an unfinished reply");
    }
}

} // namespace

Target jsonTarget()
{
    return {jsonSeeds, checkJson};
}

} // namespace debrief::fuzz
