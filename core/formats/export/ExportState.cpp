#include "formats/export/ExportState.h"

#include "domain/CorrectionFields.h"
#include "domain/SettingFields.h"
#include "formats/JsonFile.h"

namespace debrief {
namespace {

constexpr int exportVersion = 2;
/// It comes first, and tells the file from other JSON.
constexpr const char* exportVersionKey = "a_debrief_export";

QByteArray hashIn(const InputJson& text)
{
    return QByteArray::fromHex(textOf(text).toLatin1());
}

/// nlohmann would cast a number of any size.
int countIn(const InputJson& object, const char* key)
{
    return static_cast<int>(std::clamp<double>(object.value(key, 0.0), 0, std::numeric_limits<int>::max()));
}

template <typename Value>
Json datedList(const std::map<QDate, Value>& values)
{
    Json list = Json::array();
    for (const auto& [day, value] : values) {
        list.emplace_back(value)["date"] = day;
    }
    return list;
}

template <typename Value>
void readDatedList(const InputJson& object, const char* key, std::map<QDate, Value>& values)
{
    for (const InputJson& item : object.value(key, InputJson::array_t())) {
        values[item.at("date").get<QDate>()] = item.get<Value>();
    }
}

Json weatherList(const std::map<WeatherPlace, WeatherHours>& places)
{
    Json list = Json::array();
    for (const auto& [place, hours] : places) {
        for (const auto& [unixS, weather] : hours) {
            list.push_back({{"latitude", place.latitudeDeg()},
                            {"longitude", place.longitudeDeg()},
                            {"unix_hour", unixS / utcHourS},
                            {"temperature_c", weather.temperatureC},
                            {"dew_point_c", weather.dewPointC},
                            {"humidity_percent", weather.humidityPercent},
                            {"wind_m_s", weather.windMps},
                            {"sun_w_m2", weather.sunWPerM2}});
        }
    }
    return list;
}

/// What cannot be true is left out, and is fetched again.
std::map<WeatherPlace, WeatherHours> readWeatherList(const InputJson& object)
{
    std::map<WeatherPlace, WeatherHours> places;
    for (const InputJson& item : object.value("weather", InputJson::array_t())) {
        const auto value = [&](const char* key) { return numberOf(member(item, key)); };
        const auto place = WeatherPlace::around(item.at("latitude").get<double>(), item.at("longitude").get<double>());
        const auto weather = believedWeather({item.at("temperature_c").get<double>(), value("dew_point_c"),
                                              value("humidity_percent"), value("wind_m_s"), value("sun_w_m2")});
        const std::int64_t unixS = countIn(item, "unix_hour") * utcHourS;
        if (place && weather && unixS > 0 && unixS < utcMidnightOf(latestDay())) {
            places[*place][unixS] = *weather;
        }
    }
    return places;
}

} // namespace

void to_json(Json& json, const DatedThreshold& threshold)
{
    json = {{"kind", threshold.kind}, {"from", threshold.from}, {"value", threshold.value}};
}

void from_json(const InputJson& json, DatedThreshold& threshold)
{
    threshold = {json.at("kind").get<ThresholdKind>(), json.at("from").get<QDate>(), json.at("value").get<double>()};
}

void to_json(Json& json, const WorkoutType& type)
{
    json = {{"sport", type.sport}, {"kind", type.kind}};
}

void from_json(const InputJson& json, WorkoutType& type)
{
    type = {json.value("sport", type.sport), json.value("kind", type.kind)};
}

void to_json(Json& json, const Race& race)
{
    json = {{"date", race.day},
            {"distance_m", race.distanceM},
            {"name", race.name},
            {"goal_s", race.goalS},
            {"priority", race.priority}};
}

void from_json(const InputJson& json, Race& race)
{
    race = {json.at("date").get<QDate>(), json.at("distance_m").get<double>(), json.value("name", race.name),
            json.value("goal_s", race.goalS), json.value("priority", race.priority)};
}

void to_json(Json& json, const CheckIn& checkIn)
{
    json = {{"feel", checkIn.feel}, {"pain", checkIn.pain}, {"where", checkIn.painPlace}};
}

void from_json(const InputJson& json, CheckIn& checkIn)
{
    const auto rating = [&](const char* key) {
        return member(json, key).is_null() ? std::nullopt : std::optional(countIn(json, key));
    };
    checkIn = {rating("feel"), rating("pain"), json.value("where", checkIn.painPlace)};
}

void to_json(Json& json, const DayChange& change)
{
    json = {{"change", change.kind}};
    if (change.swappedWith.isValid()) {
        json["swapped_with"] = change.swappedWith;
    }
    if (const auto& session = change.session) {
        json.update({{"type", session->type}, {"shape", session->shape}, {"minutes", session->durationMin}});
    }
}

void from_json(const InputJson& json, DayChange& change)
{
    change = {.kind = json.at("change").get<DayChangeKind>(), .swappedWith = json.value("swapped_with", QDate())};
    if (json.contains("type")) {
        change.session = {json.at("type").get<WorkoutType>(), json.value("shape", SessionShape::Steady),
                          countIn(json, "minutes")};
    }
}

void to_json(Json& json, const Shoe& shoe)
{
    json = {
        {"name", shoe.name}, {"earlier_m", shoe.earlierM}, {"limit_m", shoe.limitM}, {"is_retired", shoe.isRetired}};
}

void from_json(const InputJson& json, Shoe& shoe)
{
    shoe = {json.at("name").get<QString>(), json.value("earlier_m", shoe.earlierM), json.value("limit_m", shoe.limitM),
            json.value("is_retired", shoe.isRetired)};
}

void to_json(Json& json, const ExportedRecording& recording)
{
    json = {{"original", recording.originalHash.toHex().toStdString()},
            {"part", recording.part},
            {"origin", recording.origin},
            {"name", recording.name}};
}

void from_json(const InputJson& json, ExportedRecording& recording)
{
    recording = {hashIn(member(json, "original")), countIn(json, "part"), json.value("origin", recording.origin),
                 json.value("name", recording.name)};
}

void to_json(Json& json, const ExportedWorkout& workout)
{
    json = {
        {"recordings", workout.recordings}, {"is_deleted", workout.isDeleted}, {"is_kept_apart", workout.isKeptApart}};
    for (const CorrectionField& field : correctionFields()) {
        json[field.key] = field.read(workout.edits);
    }
    if (!workout.declinedKeys.empty()) {
        json["declined"] = workout.declinedKeys;
    }
}

void from_json(const InputJson& json, ExportedWorkout& workout)
{
    workout = {json.value("recordings", workout.recordings),
               {},
               json.value("is_deleted", false),
               json.value("is_kept_apart", false),
               json.value("declined", workout.declinedKeys)};
    readFields(correctionFields(), json, workout.edits);
}

void from_json(const InputJson& json, Profile& profile)
{
    for (const SettingField& field : settingFields()) {
        if (field.scope == SettingScope::Athlete) {
            field.write(profile.preferences, member(member(json, "preferences"), field.key));
        }
    }
    profile.thresholds = json.value("thresholds", profile.thresholds);
    profile.races = json.value("races", profile.races);
    profile.illDays = json.value("ill_days", profile.illDays);
    readDatedList(json, "check_ins", profile.checkIns);
    readDatedList(json, "day_changes", profile.dayChanges);
    profile.shoes = json.value("shoes", profile.shoes);
    for (const InputJson& pair : json.value("default_shoes", InputJson::array_t())) {
        profile.defaultShoes[pair.at("from").get<QDate>()] = pair.at("name").get<QString>();
    }
    for (const InputJson& ceiling : json.value("ceilings", InputJson::array_t())) {
        profile.ceilingsMin[ceiling.at("type").get<WorkoutType>()] = countIn(ceiling, "minutes");
    }
    if (!member(json, "week").empty()) {
        profile.week = json.at("week").get<TrainingWeek>();
    }
}

bool isExportState(QByteArrayView bytes)
{
    constexpr qsizetype headBytes = 64;
    return bytes.first(std::min(bytes.size(), headBytes)).contains('"' + QByteArray(exportVersionKey) + '"');
}

QByteArray writeExportState(const ExportState& state)
{
    const Profile& profile = state.profile;
    Json json{{exportVersionKey, exportVersion},
              {"database", state.identity.toHex().toStdString()},
              {"thresholds", profile.thresholds},
              {"garmin_thresholds", state.garminThresholds},
              {"races", profile.races},
              {"ill_days", profile.illDays},
              {"check_ins", datedList(profile.checkIns)},
              {"day_changes", datedList(profile.dayChanges)},
              {"week", profile.week ? Json(*profile.week) : Json::array()},
              {"shoes", profile.shoes},
              {"default_shoes", Json::array()},
              {"ceilings", Json::array()}};
    for (const auto& [from, name] : profile.defaultShoes) {
        json["default_shoes"].push_back({{"from", from}, {"name", name}});
    }
    for (const auto& [type, minutes] : profile.ceilingsMin) {
        json["ceilings"].push_back({{"type", type}, {"minutes", minutes}});
    }
    for (const SettingField& field : settingFields()) {
        if (field.scope == SettingScope::Athlete) {
            json["preferences"][field.key] = field.read(profile.preferences);
        }
    }
    json["workouts"] = state.workouts;
    json["advised"] = datedList(state.advised);
    if (!state.weather.empty()) {
        json["weather_credit"] = QStringLiteral("%1, %2, CC BY 4.0").arg(weatherCredit, weatherHomePage);
        json["weather"] = weatherList(state.weather);
    }
    return bytesOf(json, 4) + '\n';
}

Result<ExportState> readExportState(const QByteArray& bytes)
{
    return formats::parseJsonFile(bytes).and_then([](const InputJson& json) -> Result<ExportState> {
        if (numberOf(member(json, exportVersionKey)) > exportVersion) {
            return fail(ErrorCode::Unsupported,
                        QCoreApplication::translate("Export",
                                                    "This export was made by a newer version of Debrief. Update "
                                                    "Debrief to get its settings and notes back."));
        }
        try {
            ExportState state{hashIn(member(json, "database")), json.get<Profile>(),
                              json.value("garmin_thresholds", std::vector<DatedThreshold>()),
                              json.value("workouts", std::vector<ExportedWorkout>()), readWeatherList(json)};
            readDatedList(json, "advised", state.advised);
            return state;
        } catch (const InputJson::exception&) {
            return fail(ErrorCode::Damaged,
                        QCoreApplication::translate("Export", "The export's list of settings and notes is damaged."));
        }
    });
}

} // namespace debrief
