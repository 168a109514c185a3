#include "domain/SettingFields.h"

namespace debrief {

const std::vector<SettingField>& settingFields()
{
    using enum SettingGroup;
    using enum SettingScope;
    static const std::vector<SettingField> fields{
        {{&Preferences::units,
          {"units", QT_TRANSLATE_NOOP("Names", "Units"),
           QT_TRANSLATE_NOOP("Names", "Kilometres and metres, or miles and feet.")}},
         Display,
         Athlete},
        {{&Preferences::appearance,
          {"appearance", QT_TRANSLATE_NOOP("Names", "Appearance"),
           QT_TRANSLATE_NOOP("Names", "System follows your desktop.")}},
         Display,
         Athlete},
        {{&Preferences::language,
          {"language", QT_TRANSLATE_NOOP("Names", "Language"),
           QT_TRANSLATE_NOOP("Names", "The window opens again in it. The demo cannot change it.")}},
         Display,
         Athlete},
        {{&Preferences::loadBasis,
          {"load_model", QT_TRANSLATE_NOOP("Names", "Load from"),
           QT_TRANSLATE_NOOP(
               "Names",
               "By thresholds, an hour at threshold is 100. Garmin's Training Effect gives far higher figures.")}},
         Load,
         Athlete},
        {{&Preferences::startingFitness,
          {"starting_fitness",
           QT_TRANSLATE_NOOP("Names", "Starting fitness"),
           QT_TRANSLATE_NOOP("Names", "Your fitness (CTL) before the first workout here, if another app told you."),
           {0, 200}}},
         Load,
         Athlete},
        {{&Preferences::sleepNeedHours,
          {"sleep_need_hours",
           QT_TRANSLATE_NOOP("Names", "Sleep need"),
           QT_TRANSLATE_NOOP("Names", "Hours a night. Sleep debt is counted against it."),
           {5, 12}}},
         Sleep,
         Athlete},
        {{&Preferences::nightSource,
          {"night_source", QT_TRANSLATE_NOOP("Names", "Nights from"),
           QT_TRANSLATE_NOOP(
               "Names", "Devices measure differently, so only one is read. Automatic prefers a ring that you wear.")}},
         Sleep,
         Athlete},
        {{&Preferences::planAim,
          {"plan_aim", QT_TRANSLATE_NOOP("Names", "With no race"),
           QT_TRANSLATE_NOOP("Names", "A step up lengthens one run a week. Building raises the whole week.")}},
         Plan,
         Athlete},
        {{&Preferences::runDaysPerWeek,
          {"run_days",
           QT_TRANSLATE_NOOP("Names", "Running days a week"),
           QT_TRANSLATE_NOOP("Names", "Unless you set it, as many as in a good week of yours."),
           {2, 7}}},
         Plan,
         Athlete},
        {{&Preferences::longRunDay,
          {"long_run_day", QT_TRANSLATE_NOOP("Names", "Long run on"),
           QT_TRANSLATE_NOOP("Names", "Unless you set it, the day on which you mostly run farthest.")}},
         Plan,
         Athlete},
        {{&Preferences::mostWeeklyKm,
          {"most_weekly_km",
           QT_TRANSLATE_NOOP("Names", "Most in a week"),
           QT_TRANSLATE_NOOP("Names", "The plan builds to this distance, and no further."),
           {10, 300},
           FieldUnit::Kilometres}},
         Plan,
         Athlete},
        {{&Preferences::importsFromWatches,
          {"import_from_watches", QT_TRANSLATE_NOOP("Names", "Plugged-in watch"),
           QT_TRANSLATE_NOOP("Names", "Turn it off if other people charge their Garmin on this computer.")}},
         AutoImport,
         Computer},
        {{&Preferences::watchedFolder, {"watched_folder", QT_TRANSLATE_NOOP("Names", "Watched folder")}},
         Custom,
         Computer},
        {{&Preferences::showsMapTiles,
          {"map_tiles", QT_TRANSLATE_NOOP("Names", "Streets under the route"),
           QT_TRANSLATE_NOOP("Names", "They come from OpenStreetMap, which sees your IP address and the areas that you "
                                      "look at. Your route is not sent.")}},
         Map,
         Computer},
        {{&Preferences::mapTileUrl,
          {"map_tile_url", QT_TRANSLATE_NOOP("Names", "Tile address"),
           QT_TRANSLATE_NOOP("Names",
                             "Another server of OpenStreetMap tiles, with {z}, {x} and {y}. Empty for its own.")}},
         Custom,
         Computer},
        {{&Preferences::fetchesWeather,
          {"weather", QT_TRANSLATE_NOOP("Names", "Fetch the weather"),
           QT_TRANSLATE_NOOP("Names", "Open-Meteo sees your IP address, where your outdoor workouts began to about "
                                      "10 km, the height there, and in which months. It may keep that for 90 days. "
                                      "No route or time of day is sent.")}},
         SettingGroup::Weather,
         Computer},
        {{&Preferences::sendsPlanToIntervals,
          {"send_plan_to_intervals", QT_TRANSLATE_NOOP("Names", "Send it after each sync")}},
         Custom,
         Computer},
        {{&Preferences::llmProvider, {"llm_provider", QT_TRANSLATE_NOOP("Names", "Provider")}}, Custom, Computer},
        {{&Preferences::llmUrl, {"llm_url", QT_TRANSLATE_NOOP("Names", "Address")}}, Custom, Computer},
        {{&Preferences::llmModel, {"llm_model", QT_TRANSLATE_NOOP("Names", "Model")}}, Custom, Computer},
        {{&Preferences::sharesOuraApiDataWithAi,
          {"share_oura_api_data_with_ai", QT_TRANSLATE_NOOP("Names", "Share data from Oura's API"),
           QT_TRANSLATE_NOOP("Names",
                             "Oura's API agreement is reported to forbid giving its data to an AI model, so Debrief "
                             "withholds it and all that follows from it. Share it only if you have Oura's consent. "
                             "That includes intervals.icu's nights where Oura is linked there. Nights from Garmin or "
                             "from your own export file are not affected.")}},
         Sharing,
         Computer},
    };
    return fields;
}

const SettingField* findSetting(const QString& key)
{
    const auto found =
        std::ranges::find(settingFields(), key.toLower(), [](const SettingField& field) { return QString(field.key); });
    return found == settingFields().end() ? nullptr : &*found;
}

} // namespace debrief
