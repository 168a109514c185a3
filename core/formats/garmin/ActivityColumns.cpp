#include "formats/garmin/ActivityColumns.h"

#include <algorithm>

namespace debrief::formats::garmin {
namespace {

struct NamedColumn {
    table::Column ActivityColumns::*member;
    const char* names;
    table::Column position = std::nullopt;
};

constexpr std::array namedColumns{
    NamedColumn{&ActivityColumns::type,
                "Activity Type|Aktivitätstyp|Tipo de actividad|Aktivitetstyp|Aktivitetstype|Tipo de atividade|"
                "Activiteittype|Type d'activité|Tipo di attività|アクティビティタイプ",
                0},
    NamedColumn{&ActivityColumns::date, "Date|Datum|Fecha|Dato|Data|日付", 1},
    NamedColumn{&ActivityColumns::title, "Title|Titel|Título|Namn|Titre|Titolo|Tittel|タイトル", 3},
    NamedColumn{&ActivityColumns::distance,
                "Distance|Distanz|Distancia|Distans|Distância|Afstand|Distanza|Avstand|距離", 4},
    NamedColumn{&ActivityColumns::calories, "Calories|Kalorien|Calorías|Kalorier|Calorias|Calorieën|Calorie|カロリー",
                5},
    NamedColumn{&ActivityColumns::time, "Time|Zeit|Tiempo|Tid|Tempo|Tijd|Durée|タイム", 6},
    NamedColumn{&ActivityColumns::avgHeartRate,
                "Avg HR|Ø Herzfrequenz|Frecuencia cardiaca media|Medelpuls|Gennemsnitlig puls|FC Média|Gem. HS|"
                "Fréquence cardiaque moyenne|FC media|平均心拍数",
                7},
    NamedColumn{&ActivityColumns::maxHeartRate,
                "Max HR|Maximale Herzfrequenz|FC máxima|Maxpuls|Maks. puls|Max. HS|Fréquence cardiaque maximale|FC max|"
                "最大心拍数",
                8},
    NamedColumn{&ActivityColumns::movingTime,
                "Moving Time|Zeit in Bewegung|Tiempo en movimiento|Färdtid|Tid i bevægelse|Tempo em movimento|"
                "Tijd bewogen|Temps de déplacement|Tempo in movimento|移動時間"},
    NamedColumn{&ActivityColumns::elapsedTime,
                "Elapsed Time|Verstrichene Zeit|Tiempo transcurrido|Total tid|Tidsforbrug|Tempo decorrido|"
                "Verstreken tijd|Temps écoulé|Tempo trascorso|経過時間"},
    NamedColumn{&ActivityColumns::ascent,
                "Total Ascent|Elev Gain|Anstieg gesamt|Positiver Höhenunterschied|Ascenso total|Total stigning|"
                "Højdeforøgelse|Samlet stigning|Subida total|Totale stijging|Ascension totale|Ascesa totale|総上昇量"},
    NamedColumn{
        &ActivityColumns::strideLength,
        "Avg Stride Length|Ø Schrittlänge|Longitud media de zancada|Medelsteglängd|Gennemsnitlig skridtlængde|"
        "Comprimento médio da passada|Gem. staplengte|Longueur moyenne des foulées|Lunghezza media passo|平均歩幅"},
    NamedColumn{&ActivityColumns::steps, "Steps|Schritte|Pasos|Steg|Skridt|Passos|Stappen|Pas|Passi|ステップ"},
    NamedColumn{&ActivityColumns::aerobicEffect,
                "Aerobic TE|Aerober TE|TE aeróbico|Aerobisk Training Effect|Aerob TE|Aeroob TE|TE aérobie|TE aerobico|"
                "有酸素トレーニング効果"},
    NamedColumn{&ActivityColumns::avgPower,
                "Avg Power|Ø Leistung|Potencia media|Medelkraft|Potência média|Gem. vermogen|Puissance moyenne|"
                "Potenza media|平均パワー"},
    NamedColumn{&ActivityColumns::normalizedPower, "Normalized Power® (NP®)|Normalized Power"},
    NamedColumn{&ActivityColumns::groundContact,
                "Avg Ground Contact Time|Ø Bodenkontaktzeit|Tiempo medio de contacto con el suelo|"
                "Medeltid för markkontakt|Gem. grondcontacttijd|Temps de contact moyen avec le sol|平均接地時間"},
    NamedColumn{&ActivityColumns::minTemperature,
                "Min Temp|Minimale Temperatur|Temperatura mínima|Minsta temperatur|Min. temperatur|"
                "Température minimale|最低気温"},
    NamedColumn{&ActivityColumns::maxTemperature,
                "Max Temp|Maximale Temperatur|Temperatura máxima|Maximal temperatur|Maks. temperatur|"
                "Température maximale|最高気温"},
};

constexpr const char* cadenceNames =
    "Avg Run Cadence|Avg Bike Cadence|Avg Cadence|Ø Schrittfrequenz (Laufen)|Ø Trittfrequenz|Cadencia de carrera media|"
    "Cadencia media de pedaleo|Gennemsnit kadence løb|Cadência de corrida média|Gem. loopcadans|Gem. fietscadans|"
    "Cadence de course moyenne|Cadenza di corsa media|平均ピッチ";

/// Whether a start stands in the second column and a time in the seventh, below a row of names.
bool hasGarminsOrder(const table::Table& table)
{
    constexpr qsizetype fixedColumns = 9;
    const auto isActivity = [](const QStringList& cells) {
        return table::parseDate(cells[1]).time.isValid() && !table::possibleDurationsS(cells[6]).empty();
    };
    const QStringList& header = table.header();
    if (header.size() < fixedColumns || header.first(fixedColumns).contains(QString()) || isActivity(header)) {
        return false;
    }
    return !table.rows().empty() && isActivity(table.rows().front().cells);
}

} // namespace

std::optional<ActivityColumns> activityColumnsOf(const table::Table& table)
{
    const bool isInOrder = hasGarminsOrder(table);
    if (!isInOrder && !table.column(namedColumns.front().names)) {
        return std::nullopt;
    }
    ActivityColumns columns{.cadences = table.columns(cadenceNames)};
    bool isRearranged = false;
    for (const NamedColumn& each : namedColumns) {
        const table::Column found = columns.*each.member = table.column(each.names);
        isRearranged = isRearranged || (found && each.position && found != each.position);
    }
    // A name that is not known may stand for a missing column. Only a row that agrees makes its place trustworthy.
    const bool isEnglish = table.column("Activity Type").has_value();
    if (isInOrder && !isEnglish && (!isRearranged || !columns.type)) {
        for (const NamedColumn& each : namedColumns) {
            if (each.position) {
                columns.*each.member = each.position;
            }
        }
    }
    return columns.type && columns.date && columns.time ? std::optional(columns) : std::nullopt;
}

} // namespace debrief::formats::garmin
