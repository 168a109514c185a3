#include "formats/strava/StravaColumns.h"

namespace debrief::formats::strava {
namespace {

using table::Column;
using table::Table;

struct StravaColumn {
    Column StravaColumns::*member;
    const char* names;
    qsizetype position; ///< Since 2023, in every language.
};

constexpr const char* englishIdNames = "Activity ID|id";
constexpr const char* fileColumnNames = "Filename|Dateiname|Nombre del archivo|Nom du fichier|ファイル名";
constexpr qsizetype filePosition = 12;

// Where a name occurs twice, the first is taken: the list has a second "Type" far to the right.
constexpr std::array stravaColumns{
    StravaColumn{&StravaColumns::id, "Activity ID|id|Aktivitäts-ID|ID de actividad|ID de l'activité|アクティビティID",
                 0},
    StravaColumn{&StravaColumns::date,
                 "Activity Date|date|Aktivitätsdatum|Fecha de la actividad|Date de l'activité|アクティビティ実行日", 1},
    StravaColumn{&StravaColumns::name,
                 "Activity Name|name|Name der Aktivität|Nombre de la actividad|Nom de l'activité|アクティビティ名", 2},
    StravaColumn{&StravaColumns::type,
                 "Activity Type|Aktivitätsart|Tipo de actividad|Type d'activité|アクティビティタイプ", 3},
    StravaColumn{&StravaColumns::description,
                 "Activity Description|description|Aktivitätsbeschreibung|Descripción de la actividad|"
                 "Description de l'activité|アクティビティの説明",
                 4},
    StravaColumn{&StravaColumns::elapsedS, "Elapsed Time|Verstrichene Zeit|Tiempo transcurrido|Temps écoulé|経過時間",
                 5},
    StravaColumn{&StravaColumns::shownDistance, "Distance|Distanz|Distancia|距離", 6},
    StravaColumn{&StravaColumns::maxHeartRate, "Max Heart Rate|Max. Herzfrequenz", 7},
    StravaColumn{&StravaColumns::privateNote, "Activity Private Note", 10},
    StravaColumn{&StravaColumns::gear, "Activity Gear|Aktivitätsausrüstung", 11},
    StravaColumn{&StravaColumns::movingS,
                 "Moving Time|Bewegungszeit|Tiempo en movimiento|Durée de déplacement|移動時間", 16},
    StravaColumn{&StravaColumns::ascentM, "Elevation Gain|Höhenzunahme", 20},
    StravaColumn{&StravaColumns::avgHeartRate, "Average Heart Rate|Durchschnittliche Herzfrequenz", 31},
    StravaColumn{&StravaColumns::effort, "Perceived Exertion|Gefühlte Anstrengung", 43},
};

/// Told by the file's column, or by the two names that come again ten and eleven columns on.
bool hasUsualOrder(const Table& table)
{
    const QStringList& header = table.header();
    if (header.size() <= filePosition) {
        return false;
    }
    const auto namesAFile = [](const table::Row& row) { return row.cells[filePosition].startsWith(u"activities/"); };
    const bool repeats = header.size() > 17 && header[5] == header[15] && header[6] == header[17] &&
                         header[5] != header[6] && !header[5].isEmpty() && header[5].front().isLetter();
    return repeats || table.column(fileColumnNames) == filePosition || std::ranges::any_of(table.rows(), namesAFile);
}

/// The metres stand in the second column of that name, which lists from before 2020 lack.
void findMetres(const Table& table, StravaColumns& columns)
{
    const std::vector<qsizetype> distances = table.columns("Distance|Distanz|Distancia|距離");
    if (distances.size() > 1) {
        columns.distanceM = distances.back();
    } else if (table.column("id")) {
        // Early in 2019, when the names were short.
        std::swap(columns.distanceM, columns.shownDistance);
        columns.type = table.column("type");
        columns.gear = table.column("gear");
    }
}

} // namespace

std::optional<StravaColumns> stravaColumnsOf(const Table& table)
{
    constexpr qsizetype metresPosition = 17;
    const bool isByPosition = !table.column(englishIdNames) && hasUsualOrder(table);
    StravaColumns columns{
        .competition = table.column(
            "Competition|Wettkampf|Wettbewerb|Competición|Compétition|Competição|Gara|Wedstrijd|レース|競技")};
    for (const StravaColumn& each : stravaColumns) {
        columns.*each.member = isByPosition ? table.columnAt(each.position) : table.column(each.names);
    }
    if (isByPosition) {
        columns.distanceM = table.columnAt(metresPosition);
    } else {
        findMetres(table, columns);
    }
    const bool isOfStrava = isByPosition || table.column(fileColumnNames);
    return isOfStrava && columns.id && columns.date && columns.type && columns.elapsedS ? std::optional(columns)
                                                                                        : std::nullopt;
}

bool isActivityList(const Table& firstRows)
{
    return stravaColumnsOf(firstRows).has_value();
}

} // namespace debrief::formats::strava
