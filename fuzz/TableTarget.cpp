// Garmin's activity list and sleep report, Oura's two exports, Strava's list, Whoop's tables, and wellness.csv.

#include "demo/Nights.h"
#include "formats/table/WellnessTable.h"
#include "fuzz/Files.h"
#include "fuzz/Target.h"
#include "support/ServiceExports.h"

#include <QStringEncoder>

namespace debrief::fuzz {
namespace {

QByteArrayList tableSeeds()
{
    std::vector<demo::Night> nights = demo::nightsOf(demo::planCalendar(seedTime(), 1));
    nights.resize(3);
    const QByteArray ring = demo::ringExportOf(nights, seedTime());
    const QByteArray list =
        "Activity Type,Date,Favorite,Title,Distance,Calories,Time,Avg HR,Max HR,Aerobic TE,Avg Run Cadence,"
        "Total Ascent,Avg Stride Length,Steps,Min Temp,Max Temp,Avg Power,Avg Pace,Moving Time,Elapsed Time\n"
        R"(Trail Running,2026-03-29 02:10:05,false,"Hill, twice",16.00,"1,100",01:28:00,145,160,3.4,172,"1,200",1.06,)"
        R"("15,136",30.0,34.0,250,5:30,01:27:10,01:30:00)"
        "\n"
        R"(Pool Swim,3/4/2026 7:05 PM,false,Drills,"1,500",300,0:45,--,--,--,--,--,--,--,--,--,--,2:00,30:00,45:30:00)"
        "\n";
    const QByteArray strava = test::stravaHeader + test::stravaRowOf(demoActivities(1).front(),
                                                                     {"Hills", "Run", "Wet,\nwindy", "Blue", true});
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): a seed may span lines.
    return {
        ring,
        formats::table::writeWellnessTable(readContents(ring).value().wellness),
        list,
        strava,
        QByteArray(strava).replace("Activity", "Toiminto").replace("Filename", "Tiedosto"),
        "id,date,name,type,description,elapsed_time,distance,commute,gear,filename\n"
        "1,2019-01-02 10:00:00,A,Swim,,1800,1500.5,false,,\n",
        test::whoopCycles,
        QByteArray(test::whoopSleeps).replace("Cycle", "Ciclo").replace("Wake", "Despertar"),
        test::whoopWorkoutOf(seedTime().toSecsSinceEpoch(), 44, "Running"),
        readContents(list, {.dateOrder = DateOrder::DayFirst}).value().listed.at(0).original,
        "Typ;Data;Ulubiony;Tytuł;Dystans;Kalorie;Czas;Śr. tętno;Maks. tętno\r\n"
        "Bieganie;7 mars 2026 06:30;false;Rano;10,02;640;00:55:07,4;139;152\r\n"
        "Rower;46088,5;false;\"a \"\"b\"\"\";1.040;640;28:30:00;139;152\r\n",
        "date,Total Sleep Time,Deep Sleep Time,Average HRV,Lowest Resting Heart Rate\n"
        "3/4/2026,28800,5400,61,47.0\n3/5/2026,None,None,None,None\n\"3/6/2026,27000,4000,58,48\"\n",
        "Datum;Score;Ruhepuls;Body Battery;Qualität;Dauer;Schlafbedarf;Schlafenszeit;Aufstehzeit\n"
        "14.03.2026;81;51;58;Gut;7 Std. 30 Min.;8 Std. 10 Min.;22:40;6:25\n",
        "Sleep\n\nDate,Score,Resting Heart Rate,Quality,Duration\n2026年3月14日,８１,51,Good,7h 30min\n",
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
            .encode(u"date\thrv_ms\tsleep_duration_hours\ttraining_readiness_level\n20260302\t55,5\t7:30\tlow\n"),
    };
    // NOLINTEND(bugprone-suspicious-missing-comma)
}

void checkTable(const QByteArray& input)
{
    Result<FileContents> contents = checkFile(input);
    if (contents && contents->question) {
        contents = checkFile(input, {.units = Units::Imperial, .dateOrder = DateOrder::MonthFirst});
        require(!contents || !contents->question, "no question that has been answered");
    }
    if (contents && !contents->wellness.empty()) {
        const Result<FileContents> again = readContents(formats::table::writeWellnessTable(contents->wellness));
        require(again && again->wellness == contents->wellness, "days that an export brings back");
    }
}

} // namespace

Target tableTarget()
{
    return {tableSeeds, checkTable};
}

} // namespace debrief::fuzz
