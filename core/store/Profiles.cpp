#include "store/Profiles.h"

#include "domain/SettingFields.h"
#include "store/Query.h"

namespace debrief {
namespace {

void forEachRow(Database& database, const char* sql, auto readRow)
{
    Query query(database, QLatin1String(sql));
    query.run();
    while (query.nextRow()) {
        readRow(query);
    }
}

Preferences loadPreferences(Database& database)
{
    Preferences preferences;
    forEachRow(database, "SELECT key, value FROM setting WHERE value NOT NULL", [&](Query& row) {
        const SettingField* field = findSetting(row.take<QString>());
        if (field == nullptr) {
            return; // A newer version's.
        }
        const Result<InputJson> value = field->parse(row.take<QString>());
        if (!value) {
            throwDamaged();
        }
        field->write(preferences, *value);
    });
    return preferences;
}

void storePreferences(Database& database, const Preferences& preferences)
{
    const Preferences stored = loadPreferences(database);
    for (const SettingField& field : settingFields()) {
        if (const InputJson value = field.read(preferences); value != field.read(stored)) {
            execute(database, QStringLiteral("INSERT OR REPLACE INTO setting VALUES (?, json_extract(?, '$'))"),
                    QString(field.key), QString::fromUtf8(bytesOf(value)));
        }
    }
}

void loadPlanInputs(Database& database, Profile& profile)
{
    forEachRow(database, "SELECT day, distance_m, name, goal_s, priority FROM race ORDER BY day", [&](Query& row) {
        Race& race = profile.races.emplace_back();
        row.read(race.day, race.distanceM, race.name, race.goalS, race.priority);
    });
    forEachRow(database, "SELECT day, feel, pain, pain_place FROM check_in", [&](Query& row) {
        CheckIn& checkIn = profile.checkIns[row.take<QDate>()];
        row.read(checkIn.feel, checkIn.pain, checkIn.painPlace);
    });
    forEachRow(database, "SELECT day, change, swapped_with, sport, kind, shape, minutes FROM day_change",
               [&](Query& row) {
                   DayChange& change = profile.dayChanges[row.take<QDate>()];
                   row.read(change.kind);
                   change.swappedWith = row.take<std::optional<QDate>>().value_or(QDate());
                   if (const auto sport = row.take<std::optional<Sport>>()) {
                       change.session = {.type = {*sport}};
                       row.read(change.session->type.kind, change.session->shape, change.session->durationMin);
                   }
               });
}

void storePlanInputs(Database& database, const Profile& profile)
{
    for (const auto& [day, distanceM, name, goalS, priority] : profile.races) {
        execute(database, QStringLiteral("INSERT OR REPLACE INTO race VALUES (?, ?, ?, ?, ?)"), day, distanceM, name,
                goalS, priority);
    }
    for (const auto& [day, checkIn] : profile.checkIns) {
        execute(database, QStringLiteral("INSERT INTO check_in VALUES (?, ?, ?, ?)"), day, checkIn.feel, checkIn.pain,
                checkIn.painPlace);
    }
    for (const auto& [day, change] : profile.dayChanges) {
        execute(database, QStringLiteral("INSERT INTO day_change (day, change, swapped_with) VALUES (?, ?, ?)"), day,
                change.kind, change.swappedWith.isValid() ? std::optional(change.swappedWith) : std::nullopt);
        if (const auto& session = change.session) {
            execute(database,
                    QStringLiteral("UPDATE day_change SET sport = ?, kind = ?, shape = ?, minutes = ? WHERE day = ?"),
                    session->type.sport, session->type.kind, session->shape, session->durationMin, day);
        }
    }
}

} // namespace

QStringList chosenPreferenceKeys(Database& database)
{
    QStringList keys;
    forEachRow(database, "SELECT key FROM setting", [&](Query& row) { keys << row.take<QString>(); });
    return keys;
}

Profile loadProfile(Database& database)
{
    Profile profile{.preferences = loadPreferences(database)};
    forEachRow(database, "SELECT kind, from_day, value FROM threshold ORDER BY from_day, kind", [&](Query& row) {
        DatedThreshold& threshold = profile.thresholds.emplace_back();
        row.read(threshold.kind, threshold.from, threshold.value);
    });
    forEachRow(database, "SELECT weekday, sport, kind FROM planned_day", [&](Query& row) {
        profile.week = profile.week.value_or(TrainingWeek{});
        auto& day = profile.week->at(row.take<int>() - 1);
        if (const auto sport = row.take<std::optional<Sport>>()) {
            day = WorkoutType{*sport, row.take<WorkoutKind>()};
        }
    });
    forEachRow(database, "SELECT sport, kind, minutes FROM ceiling", [&](Query& row) {
        WorkoutType type;
        row.read(type.sport, type.kind);
        row.read(profile.ceilingsMin[type]);
    });
    loadPlanInputs(database, profile);
    forEachRow(database, "SELECT day FROM ill_day", [&](Query& row) { profile.illDays.insert(row.take<QDate>()); });
    forEachRow(database, "SELECT name, earlier_m, limit_m, is_retired FROM shoe_pair ORDER BY rowid", [&](Query& row) {
        Shoe& shoe = profile.shoes.emplace_back();
        row.read(shoe.name, shoe.earlierM, shoe.limitM, shoe.isRetired);
    });
    forEachRow(database, "SELECT from_day, name FROM default_shoe", [&](Query& row) {
        const auto from = row.take<QDate>();
        profile.defaultShoes[from] = row.take<std::optional<QString>>().value_or(QString());
    });
    return profile;
}

void storeProfile(Database& database, const Profile& profile)
{
    for (const char* table : {"threshold", "planned_day", "ceiling", "race", "ill_day", "shoe_pair", "default_shoe",
                              "check_in", "day_change"}) {
        execute(database, QStringLiteral("DELETE FROM %1").arg(QLatin1String(table)));
    }
    storePreferences(database, profile.preferences);
    for (const auto& [kind, from, value] : profile.thresholds) {
        execute(database, QStringLiteral("INSERT OR REPLACE INTO threshold VALUES (?, ?, ?)"), kind, from, value);
    }
    for (int weekday = 1; profile.week && weekday <= daysPerWeek; ++weekday) {
        const auto& day = profile.week->at(weekday - 1);
        execute(database, QStringLiteral("INSERT INTO planned_day VALUES (?, ?, ?)"), weekday,
                day ? std::optional(day->sport) : std::nullopt, day ? std::optional(day->kind) : std::nullopt);
    }
    for (const auto& [type, minutes] : profile.ceilingsMin) {
        execute(database, QStringLiteral("INSERT INTO ceiling VALUES (?, ?, ?)"), type.sport, type.kind, minutes);
    }
    storePlanInputs(database, profile);
    for (const QDate day : profile.illDays) {
        execute(database, QStringLiteral("INSERT INTO ill_day VALUES (?)"), day);
    }
    for (const auto& [name, earlierM, limitM, isRetired] : profile.shoes) {
        execute(database, QStringLiteral("INSERT INTO shoe_pair VALUES (?, ?, ?, ?)"), name, earlierM, limitM,
                isRetired);
    }
    for (const auto& [from, name] : profile.defaultShoes) {
        execute(database, QStringLiteral("INSERT INTO default_shoe VALUES (?, ?)"), from,
                name.isEmpty() ? std::nullopt : std::optional(name));
    }
}

} // namespace debrief
