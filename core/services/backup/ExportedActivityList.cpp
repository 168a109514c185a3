#include "services/backup/ExportedActivityList.h"

#include "formats/table/Csv.h"

#include <QRegularExpression>

namespace debrief {
namespace {

/// Every version's list starts with these columns.
constexpr QByteArrayView activityListHeader = "id,start_time,sport,surface,kind,name,duration_s,distance_m,ascent_m,"
                                              "avg_hr,avg_power_w,tss,tss_method,note";

/// A spreadsheet takes a cell that starts with one of these signs for a formula, unless an apostrophe leads. One that
/// splits at semicolons or tabs sees no quotes round our cell, and starts a cell after each, and after a line break.
QString asSpreadsheetText(QString text)
{
    static const QRegularExpression formulaStart(
        QStringLiteral(R"(^(?=[\t\r])|(?<![^;\t\r\n])(?=[\p{Z}\f\x0B"]*+[-=+@－＝＋＠]))"));
    return text.replace(formulaStart, QStringLiteral("'"));
}

} // namespace

QByteArray activityListOf(const Logbook& logbook)
{
    const auto number = [](std::optional<double> value) { return value ? QString::number(*value, 'f', 1) : QString(); };
    // Without the byte-order mark, Excel reads UTF-8 as the local code page.
    QByteArray text = "\xEF\xBB\xBF" + activityListHeader.toByteArray() + ",shoe\n";
    for (const Entry& entry : logbook.entries) {
        const ActivitySummary& summary = entry.summary();
        const bool hasKind = entry.classification && entry.classification->source != KindSource::Assumed;
        text += formats::table::csvLine({QString::number(entry.workout.id), isoTime(entry.start), keyOf(summary.sport),
                                         knownSurface(summary.sport, summary.surface) ? keyOf(summary.surface) : "",
                                         hasKind ? keyOf(entry.classification->kind) : "",
                                         asSpreadsheetText(summary.name), number(summary.timerS),
                                         number(summary.distanceM), number(summary.ascentM), number(entry.heartRateBpm),
                                         number(summary.avgPowerW), number(entry.load.tss), keyOf(entry.load.method),
                                         asSpreadsheetText(entry.workout.edits.note), asSpreadsheetText(entry.shoe)});
    }
    return text;
}

bool isExportedActivityList(QByteArrayView bytes)
{
    return bytes.first(std::min(bytes.size(), 2 * activityListHeader.size())).contains(activityListHeader);
}

} // namespace debrief
