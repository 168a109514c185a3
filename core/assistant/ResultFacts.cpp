#include "assistant/ResultFacts.h"

#include "coach/factcheck/FactCheck.h"
#include "coach/factcheck/Mentions.h"
#include "coach/factcheck/Phrases.h"

#include <numeric>

namespace debrief {
namespace {

using check::Quantity;
using check::Role;
using check::Unit;

std::optional<Unit> unitOfKey(const QString& key)
{
    const auto words = [](const char* choices) {
        return check::Phrase(QStringLiteral("(?:^|_)(?:%1)(?:_|$)").arg(choices));
    };
    // The first that fits is taken.
    static const std::vector<std::pair<check::Phrase, Unit>> rows{
        {words("percent|pct|percentage|drift|stability"), {Quantity::Percent}},
        {words("id|score|r|p|correlation|z|efficiency$|cadence|level|battery"), {Quantity::Other}},
        {words("days$|nights|days_(?:to|since|of)"), {Quantity::Days}},
        {words("count|total$|workouts|size"), {Quantity::Count}},
        {words("pace"), {Quantity::Pace}},
        {words("hours"), {Quantity::Duration, secondsPerHour}},
        {words("min$|minutes|durations"), {Quantity::Duration, secondsPerMinute}},
        {words("s$|seconds"), {Quantity::Duration}},
        {words("km$"), {Quantity::Distance, 1000}},
        {words("m$"), {Quantity::Distance}},
        {words("hrv|ms"), {Quantity::Milliseconds}},
        {words("hr|lthr|bpm"), {Quantity::HeartRate}},
        {words("power|ftp"), {Quantity::Power}},
        {words("tsb"), {Quantity::Form}},
        {words("tss|ctl|atl"), {Quantity::Load}},
        {words("temperature"), {Quantity::Temperature}},
        {words("sleep"), {Quantity::Duration, secondsPerHour}},
    };
    const auto row = std::ranges::find_if(rows, [&](const auto& each) { return each.first.isIn(key); });
    return row == rows.end() ? std::nullopt : std::optional(row->second);
}

void addNumber(check::FactSheet& sheet, double value, const std::optional<Unit>& unit, Role role = Role::Any)
{
    sheet.add(Quantity::Other, value, role);
    if (unit) {
        sheet.add(unit->quantity, value * unit->scale, role);
        return;
    }
    // Such as a flag's `value`, whose unit depends on the flag.
    for (const Quantity quantity :
         {Quantity::Pace, Quantity::HeartRate, Quantity::Power, Quantity::Milliseconds, Quantity::Distance,
          Quantity::Days, Quantity::Count, Quantity::Form, Quantity::Load}) {
        sheet.add(quantity, value, role);
    }
    sheet.add(Quantity::Duration, value * secondsPerHour, role);
    sheet.add(Quantity::Percent, std::abs(value) <= 1 ? 100 * value : value, role);
}

void addColumns(const Json& list, check::FactSheet& sheet)
{
    sheet.add(Quantity::Count, list.size());
    sheet.add(Quantity::Days, list.size());
    sheet.add(Quantity::Other, list.size());
    std::map<std::string, std::vector<double>> columns;
    for (const Json& row : list) {
        for (const auto& cell : row.items()) {
            if (row.is_object() && cell.value().is_number()) {
                columns[cell.key()].push_back(cell.value().get<double>());
            }
        }
    }
    for (const auto& [key, values] : columns) {
        if (const auto unit = unitOfKey(QString::fromStdString(key)); unit && key != "id") {
            const double sum = std::reduce(values.begin(), values.end());
            addNumber(sheet, sum, unit);
            addNumber(sheet, sum / static_cast<double>(values.size()), unit);
            addNumber(sheet, values.back() - values.front(), unit, Role::Change);
        }
    }
}

void addPaceOf(const Json& object, check::FactSheet& sheet)
{
    const auto number = [&](const char* key) {
        return object.contains(key) && object.at(key).is_number() ? object.at(key).get<double>() : 0;
    };
    if (number("duration_s") > 0 && number("distance_m") > 0) {
        sheet.add(Quantity::Pace, 1000 * number("duration_s") / number("distance_m"));
        sheet.add(Quantity::Speed, number("distance_m") / number("duration_s"));
    }
}

void addText(const QString& text, check::FactSheet& sheet)
{
    if (const auto day = parseDay(text.left(10))) {
        sheet.add(Quantity::Date, check::dateFigure(*day));
        sheet.add(Quantity::Other, day->year());
        if (const QTime time = QTime::fromString(text.mid(11, 5), Qt::ISODate); time.isValid()) {
            sheet.add(Quantity::Duration, QTime(0, 0).secsTo(time)); // "At 7:30" reads as one.
        }
    } else {
        check::addFiguresOf(text, sheet);
    }
}

/// `unit` is that of the nearest key that names one.
void addValue(const Json& value, const std::optional<Unit>& unit, check::FactSheet& sheet)
{
    if (value.is_number()) {
        addNumber(sheet, value.get<double>(), unit);
    } else if (value.is_string()) {
        addText(QString::fromStdString(value.get<std::string>()), sheet);
    } else if (value.is_array()) {
        addColumns(value, sheet);
        for (const Json& item : value) {
            addValue(item, value.front().is_object() ? std::nullopt : unit, sheet);
        }
    } else if (value.is_object()) {
        addPaceOf(value, sheet);
        for (const auto& member : value.items()) {
            const auto own = unitOfKey(QString::fromStdString(member.key()));
            addValue(member.value(), own ? own : unit, sheet);
        }
    }
}

} // namespace

void addFactsOf(const Json& result, check::FactSheet& sheet)
{
    addValue(result, std::nullopt, sheet);
}

} // namespace debrief
