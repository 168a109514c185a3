#include "assistant/ResultFigures.h"

#include "coach/factcheck/Phrases.h"
#include "domain/Lengths.h"

#include <numeric>
#include <set>

namespace debrief {
namespace {

enum class ResultUnit {
    None,
    Percent,
    Share,
    Days,
    Pace,
    Hours,
    Minutes,
    Seconds,
    Height,
    Metres,
    Milliseconds,
    HeartRate,
    Watts,
    Celsius,
    Load,
};

/// From the words of a field's name. Nothing for a name such as `value`, which takes the unit of what holds it.
std::optional<ResultUnit> unitOfKey(const QString& key)
{
    using enum ResultUnit;
    const auto words = [](const char* choices) {
        return check::Phrase(QStringLiteral("(?:^|_)(?:%1)(?:_|$)").arg(choices));
    };
    // The first that fits is taken.
    static const std::vector<std::pair<check::Phrase, ResultUnit>> rows{
        {words("percent|pct|percentage|drift|stability"), Percent},
        {words("adherence|share|efficiency_delta|efficiency_change|intensity_heavy"), Share},
        {words(
             "id|ids|score|p|correlation|efficiency|cadence|level|battery|count|total$|workouts|points|nights|priority|"
             "related|anomalies|swim_pace|hills|scatter|wind"),
         None},
        {words("days$|days_(?:to|since|of|off)|gap$"), Days},
        {words("ascent|descent|elevation"), Height},
        {words("m$|long_run_jump"), Metres},
        {words("pace|s_per_km"), Pace},
        {words("hours"), Hours},
        {words("min$|minutes|durations"), Minutes},
        {words("s$|seconds|timestamp|duration$"), Seconds},
        {words("hrv|ms"), Milliseconds},
        {words("hr|lthr|bpm|heart_rate"), HeartRate},
        {words("power|ftp|w$"), Watts},
        {words("temperature|heat|dew_point"), Celsius},
        {words("tsb|tss|ctl|atl|load"), Load},
        {words("sleep"), Hours},
    };
    const auto row = std::ranges::find_if(rows, [&](const auto& each) { return each.first.isIn(key); });
    return row == rows.end() ? std::nullopt : std::optional(row->second);
}

std::optional<double> numberAt(const Json& object, const char* key)
{
    const auto found = object.find(key);
    return found != object.end() && found->is_number() ? std::optional(found->get<double>()) : std::nullopt;
}

QString textAt(const Json& object, const char* key)
{
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? found->get<QString>() : QString();
}

QString plainNumber(double value)
{
    constexpr int mostDigits = 4;
    return std::abs(value) < 100 ? QLocale().toString(value + 0.0, 'g', mostDigits) : Display::number(value);
}

} // namespace

struct ResultFigures::Field {
    QString name;
    ResultUnit unit = ResultUnit::None;
    Sport sport = Sport::Running;
    bool isDifference = false;

    [[nodiscard]] Field child(const QString& key) const
    {
        static const check::Phrase difference("delta|change|deviation");
        return {name + '.' + key, unitOfKey(key).value_or(unit), sport, isDifference || difference.isIn(key)};
    }
};

ResultFigures::ResultFigures(Units units, int lastRef)
    : m_display(units)
    , m_lastRef(lastRef)
{
}

check::Placeholders ResultFigures::label(Json& result, const QString& tool)
{
    const QString ref = nextRef();
    addObject(result, {ref, unitOfKey(tool).value_or(ResultUnit::None)});
    result["ref"] = ref;
    return std::exchange(m_found, {});
}

void ResultFigures::addObject(Json& object, Field field)
{
    field.sport = fromKey<Sport>(textAt(object, "sport")).value_or(field.sport);
    // These say what the object's `value`, `usual` and the like measure. The last is the most exact.
    for (const char* key : {"performance_metric", "metric", "factor", "condition", "gauge", "flag", "unit"}) {
        if (const QString subject = textAt(object, key); !subject.isEmpty()) {
            field.unit = unitOfKey(subject).value_or(ResultUnit::None);
        }
    }
    const auto seconds = numberAt(object, "duration_s");
    if (const auto metres = numberAt(object, "distance_m"); seconds > 0.0 && metres > 0.0) {
        addNumber(metresPerKm * *seconds / *metres, field.child("avg_pace"));
    }
    for (const auto& item : object.items()) {
        static const check::Phrase numbered(R"(^z(\d)$|_(\d+)_?d(?:ays?)?(?:_|$))");
        const auto key = QString::fromStdString(item.key());
        const Field child = field.child(key);
        addValue(item.value(), child);
        if (const auto match = numbered.match(key); match.hasMatch()) {
            m_found[child.name + ".label"] = match.hasCaptured(1) ? tr("zone %1").arg(match.captured(1))
                                                                  : tr("%n day(s)", nullptr, match.captured(2).toInt());
        }
    }
}

void ResultFigures::addValue(Json& value, const Field& field)
{
    if (value.is_number()) {
        addNumber(value.get<double>(), field);
    } else if (value.is_string()) {
        const auto text = value.get<QString>();
        const auto day = parseDay(text.left(10));
        const QTime time = QTime::fromString(text.mid(11, 5), Qt::ISODate);
        m_found[field.name] = day && time.isValid()      ? Display::timeOfDay(time)
                              : day && text.size() == 10 ? Display::date(*day)
                                                         : text;
    } else if (value.is_object()) {
        addObject(value, field);
    } else if (value.is_array()) {
        addColumns(value, field);
        for (std::size_t index = 0; index < value.size(); ++index) {
            Field row = field;
            row.name = value[index].is_object() ? nextRef() : field.name + '.' + QString::number(index);
            // A list's name is no unit for its rows' fields: `days` holds loads.
            row.unit = value[index].is_object() && field.unit == ResultUnit::Days ? ResultUnit::None : field.unit;
            addValue(value[index], row);
            if (value[index].is_object()) {
                value[index]["ref"] = row.name;
            }
        }
    }
}

void ResultFigures::addColumns(const Json& rows, const Field& list)
{
    addNumber(static_cast<double>(rows.size()),
              {list.name + ".count", list.unit == ResultUnit::Days ? ResultUnit::Days : ResultUnit::None});
    std::map<QString, std::vector<double>> columns;
    std::set<QString> sports;
    for (const Json& row : rows) {
        sports.insert(textAt(row, "sport"));
        for (const auto& cell : row.items()) {
            if (const auto key = QString::fromStdString(cell.key()); cell.value().is_number() && unitOfKey(key)) {
                columns[key].push_back(cell.value().get<double>());
            }
        }
    }
    const Sport sport = sports.size() == 1 ? fromKey<Sport>(*sports.begin()).value_or(list.sport) : list.sport;
    for (const auto& [key, values] : columns) {
        const double sum = std::reduce(values.begin(), values.end());
        addNumber(sum, Field{.name = list.name + ".sum", .sport = sport}.child(key));
        addNumber(sum / static_cast<double>(values.size()),
                  Field{.name = list.name + ".mean", .sport = sport}.child(key));
        addNumber(values.back() - values.front(), Field{list.name + ".change", {}, sport, true}.child(key));
    }
}

void ResultFigures::addNumber(double value, const Field& field)
{
    constexpr double longestStrideM = 5;
    const double size = std::abs(value);
    const QString sign = value < 0 ? QLocale().negativeSign() : QString();
    m_found[field.name] = [&]() -> QString {
        switch (field.unit) {
        case ResultUnit::Percent:
            return tr("%1%").arg(Display::number(value, 1));
        case ResultUnit::Share:
            return Display::percent(value);
        case ResultUnit::Days:
            return tr("%n day(s)", nullptr, static_cast<int>(std::lround(value)));
        case ResultUnit::Pace:
            if (field.isDifference || value <= 0) {
                return sign + Display::clock(size * m_display.paceDistanceM(field.sport) / metresPerKm) + QChar::Nbsp +
                       m_display.paceUnit(field.sport);
            }
            return m_display.paceOrSpeed(metresPerKm / value, field.sport);
        case ResultUnit::Hours:
            return sign + Display::hours(size);
        case ResultUnit::Minutes:
            return sign + Display::duration(size * secondsPerMinute);
        case ResultUnit::Seconds:
            return sign + Display::lapTime(size);
        case ResultUnit::Height:
            return m_display.height(value);
        case ResultUnit::Metres:
            if (size < longestStrideM) {
                return Display::number(m_display.heightValue(value), 2) + QChar::Nbsp + m_display.heightUnit();
            }
            return sign + m_display.distance(size, field.sport);
        case ResultUnit::Milliseconds:
            return Display::milliseconds(value);
        case ResultUnit::HeartRate:
            return Display::heartRate(value);
        case ResultUnit::Watts:
            return Display::power(value);
        case ResultUnit::Celsius:
            // A difference in Fahrenheit has no 32 in it.
            return Display::number(m_display.temperatureValue(value) -
                                   (field.isDifference ? m_display.temperatureValue(0) : 0)) +
                   QChar::Nbsp + m_display.temperatureUnit();
        case ResultUnit::Load:
            return Display::number(value);
        case ResultUnit::None:
            break;
        }
        return plainNumber(value);
    }();
}

} // namespace debrief
