#include "store/Profiles.h"

#include "store/Query.h"

namespace debrief {
namespace {

/// Calls `visit` with the key of each preference, and that field of each of `preferences`.
void forEachPreference(auto visit, auto&... preferences)
{
    visit("units", preferences.units...);
    visit("appearance", preferences.appearance...);
    visit("load_model", preferences.loadBasis...);
    visit("starting_fitness", preferences.startingFitness...);
    visit("sleep_need_hours", preferences.sleepNeedHours...);
    visit("night_source", preferences.nightSource...);
    visit("watched_folder", preferences.watchedFolder...);
    visit("import_from_watches", preferences.importsFromWatches...);
    visit("language", preferences.language...);
    visit("llm_provider", preferences.llmProvider...);
    visit("llm_url", preferences.llmUrl...);
    visit("llm_model", preferences.llmModel...);
    visit("share_oura_api_data_with_ai", preferences.sharesOuraApiDataWithAi...);
}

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
    const auto load = [&](const char* key, auto& field) {
        Query query(database, QStringLiteral("SELECT value FROM setting WHERE key = ?"));
        if (query.run(QString::fromLatin1(key)).nextRow()) {
            query.read(field);
        }
    };
    forEachPreference(load, preferences);
    return preferences;
}

void storePreferences(Database& database, const Preferences& preferences)
{
    const auto store = [&](const char* key, const auto& field, const auto& stored) {
        if (field != stored) {
            execute(database, QStringLiteral("INSERT OR REPLACE INTO setting VALUES (?, ?)"), QString::fromLatin1(key),
                    field);
        }
    };
    const Preferences stored = loadPreferences(database);
    forEachPreference(store, preferences, stored);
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
    forEachRow(database, "SELECT day, distance_m FROM race ORDER BY day", [&](Query& row) {
        Race& race = profile.races.emplace_back();
        row.read(race.day, race.distanceM);
    });
    forEachRow(database, "SELECT day FROM ill_day", [&](Query& row) { profile.illDays.insert(row.take<QDate>()); });
    return profile;
}

void storeProfile(Database& database, const Profile& profile)
{
    for (const char* table : {"threshold", "planned_day", "ceiling", "race", "ill_day"}) {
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
    for (const auto& [day, distanceM] : profile.races) {
        execute(database, QStringLiteral("INSERT OR REPLACE INTO race VALUES (?, ?)"), day, distanceM);
    }
    for (const QDate day : profile.illDays) {
        execute(database, QStringLiteral("INSERT INTO ill_day VALUES (?)"), day);
    }
}

} // namespace debrief
