#include "formats/export/ExportState.h"

#include "formats/JsonFile.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace debrief {
namespace {

constexpr int exportVersion = 1;
/// Keys are written in order, so this one comes first.
constexpr const char* exportVersionKey = "a_debrief_export";

struct ExportedCeiling {
    WorkoutType type;
    int minutes = 0;
};

/// A profile's map, set and array as the lists that the file holds.
struct StateLists {
    std::vector<ExportedCeiling> ceilings;
    std::vector<QDate> illDays;
    std::vector<std::optional<WorkoutType>> week;
};

/// Names the fields of each record once, for writing and for reading.
template <typename Record>
void forEachStateField(Record& record, auto visit)
{
    using Plain = std::remove_const_t<Record>;
    if constexpr (std::is_same_v<Plain, DatedThreshold>) {
        visit("kind", record.kind);
        visit("from", record.from);
        visit("value", record.value);
    } else if constexpr (std::is_same_v<Plain, WorkoutType>) {
        visit("sport", record.sport);
        visit("kind", record.kind);
    } else if constexpr (std::is_same_v<Plain, ExportedCeiling>) {
        visit("type", record.type);
        visit("minutes", record.minutes);
    } else if constexpr (std::is_same_v<Plain, Race>) {
        visit("date", record.day);
        visit("distance_m", record.distanceM);
    } else if constexpr (std::is_same_v<Plain, Preferences>) {
        forEachExportedPreference(visit, record);
    } else if constexpr (std::is_same_v<Plain, ExportedRecording>) {
        visit("original", record.originalHash);
        visit("part", record.part);
        visit("origin", record.origin);
        visit("name", record.name);
    } else {
        visit("recordings", record.recordings);
        visit("kind", record.edits.kind);
        visit("was_ill", record.edits.wasIll);
        visit("has_bad_heart_rate", record.edits.hasBadHeartRate);
        visit("manual_tss", record.edits.manualTss);
        visit("temperature_c", record.edits.temperatureC);
        visit("note", record.edits.note);
        visit("is_deleted", record.isDeleted);
        visit("is_kept_apart", record.isKeptApart);
    }
}

void forEachStatePart(auto& state, auto& lists, auto visit)
{
    visit("database", state.identity);
    visit("preferences", state.profile.preferences);
    visit("thresholds", state.profile.thresholds);
    visit("garmin_thresholds", state.garminThresholds);
    visit("races", state.profile.races);
    visit("ceilings", lists.ceilings);
    visit("ill_days", lists.illDays);
    visit("week", lists.week);
    visit("workouts", state.workouts);
}

template <typename Value>
QJsonValue stateJsonOf(const Value& value)
{
    if constexpr (std::is_enum_v<Value>) {
        return QLatin1String(keyOf(value));
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, QString>) {
        return value;
    } else if constexpr (std::is_same_v<Value, QDate>) {
        return value.toString(Qt::ISODate);
    } else if constexpr (std::is_same_v<Value, QByteArray>) {
        return QString::fromLatin1(value.toHex());
    } else if constexpr (requires { value.has_value(); }) {
        return value ? stateJsonOf(*value) : QJsonValue();
    } else if constexpr (std::ranges::range<Value>) {
        QJsonArray list;
        for (const auto& element : value) {
            list << stateJsonOf(element);
        }
        return list;
    } else {
        QJsonObject object;
        forEachStateField(value, [&](const char* key, const auto& field) { object[key] = stateJsonOf(field); });
        return object;
    }
}

template <typename Value>
bool readStateScalar(const QJsonValue& json, Value& value)
{
    if constexpr (std::is_enum_v<Value>) {
        const auto known = fromKey<Value>(json.toString());
        value = known.value_or(value);
        return known.has_value();
    } else if constexpr (std::is_same_v<Value, QDate>) {
        value = parseDay(json.toString()).value_or(QDate());
        return value.isValid();
    } else if constexpr (std::is_same_v<Value, QByteArray>) {
        value = QByteArray::fromHex(json.toString().toLatin1());
        return !value.isEmpty();
    } else if constexpr (std::is_same_v<Value, int>) {
        value = json.toInt(-1);
        return value >= 0;
    } else {
        value = json.toVariant().value<Value>();
        return json.type() == QJsonValue(value).type();
    }
}

/// Returns whether it had the right shape.
template <typename Value>
bool readStateJson(const QJsonValue& json, Value& value)
{
    if constexpr (std::is_scalar_v<Value> || std::is_same_v<Value, QDate> || std::is_same_v<Value, QString> ||
                  std::is_same_v<Value, QByteArray>) {
        return readStateScalar(json, value);
    } else if constexpr (requires { value.has_value(); }) {
        return json.isNull() || readStateJson(json, value.emplace());
    } else if constexpr (std::ranges::range<Value>) {
        const QJsonArray list = json.toArray();
        return json.isArray() && std::all_of(list.begin(), list.end(), [&](const QJsonValue& element) {
                   return readStateJson(element, value.emplace_back());
               });
    } else {
        bool fits = true;
        forEachStateField(value, [&](const char* key, auto& field) { fits = fits && readStateJson(json[key], field); });
        return fits;
    }
}

} // namespace

bool isExportState(QByteArrayView bytes)
{
    constexpr qsizetype headBytes = 64;
    return bytes.first(std::min(bytes.size(), headBytes)).contains('"' + QByteArray(exportVersionKey) + '"');
}

QByteArray writeExportState(const ExportState& state)
{
    const Profile& profile = state.profile;
    StateLists lists{.illDays = {profile.illDays.begin(), profile.illDays.end()}};
    for (const auto& [type, minutes] : profile.ceilingsMin) {
        lists.ceilings.push_back({type, minutes});
    }
    if (profile.week) {
        lists.week.assign(profile.week->begin(), profile.week->end());
    }
    QJsonObject object{{exportVersionKey, exportVersion}};
    forEachStatePart(state, lists, [&](const char* key, const auto& part) { object[key] = stateJsonOf(part); });
    return QJsonDocument(object).toJson();
}

Result<ExportState> readExportState(const QByteArray& bytes)
{
    const Result<QJsonDocument> document = formats::parseJsonFile(bytes);
    if (!document) {
        return fail(document.error());
    }
    const QJsonValue json = document->object();
    if (json[exportVersionKey].toInt() > exportVersion) {
        return fail(ErrorCode::Unsupported,
                    QCoreApplication::translate("Export", "This export was made by a newer version of Debrief. Update "
                                                          "Debrief to get its settings and notes back."));
    }
    ExportState state;
    StateLists lists;
    bool fits = true;
    forEachStatePart(state, lists, [&](const char* key, auto& part) { fits = fits && readStateJson(json[key], part); });
    if (!fits || (!lists.week.empty() && lists.week.size() != daysPerWeek) ||
        std::ranges::any_of(state.workouts, [](const ExportedWorkout& one) { return one.recordings.empty(); })) {
        return fail(ErrorCode::Damaged,
                    QCoreApplication::translate("Export", "The export's list of settings and notes is damaged."));
    }
    state.profile.illDays = {lists.illDays.begin(), lists.illDays.end()};
    for (const auto& [type, minutes] : lists.ceilings) {
        state.profile.ceilingsMin[type] = minutes;
    }
    if (!lists.week.empty()) {
        std::ranges::copy(lists.week, state.profile.week.emplace().begin());
    }
    return state;
}

} // namespace debrief
