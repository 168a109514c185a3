#include "coach/why/Answers.h"
#include "coach/wording/Sentences.h"

#include <algorithm>

namespace debrief::why {
namespace {

class ProgressWords {
    Q_DECLARE_TR_FUNCTIONS(ProgressWords)

public:
    static Answer trend(const MetricTrend& found, Units units)
    {
        const Terms terms(found.metric, found.sport, units);
        const QString basis = terms.basis(found.basis);
        if (!found.course) {
            return {tr("Too few workouts to tell a trend."),
                    tr("It takes %1 comparable ones in the period. Try a longer one.").arg(fewestForPredictor), basis};
        }
        const QString first = terms.figure(found.points.front().fitted);
        const QString last = terms.figure(found.points.back().fitted);
        // The smaller change first, where both go one way.
        const bool falls = found.interval.high < 0;
        const QString low = terms.shift(falls ? found.interval.high : found.interval.low);
        const QString high = terms.shift(falls ? found.interval.low : found.interval.high);
        if (found.isContested) {
            return {tr("No clear change in %1.").arg(terms.subject()),
                    tr("Your speed at a given heart rate and your heart rate at a given speed point different ways, as "
                       "after a change of sensor or of how easy you go."),
                    basis};
        }
        if (found.course == Course::Stable) {
            return {tr("No clear change in %1.").arg(terms.subject()),
                    tr("At equal effort and conditions, any change lies between %1 and %2.").arg(low, high), basis};
        }
        const QString course =
            tr("At equal effort and conditions it went from %1 to %2: between %3 and %4.").arg(first, last, low, high);
        constexpr double mostByFitnessPercent = 20;
        if (!isInPoints(found.metric) && std::abs(found.changePercent) > mostByFitnessPercent) {
            return {
                tr("A very large change: %1 is %2.").arg(terms.subject(), terms.shift(found.changePercent)),
                paragraph({course, tr("Unless you are new to the sport or back from a break, fitness alone seldom "
                                      "does that: another sensor, or another way of training, may be part of it.")}),
                basis};
        }
        return {(found.course == Course::Improving ? tr("A real improvement: %1 is %2.") : tr("A step back: %1 is %2."))
                    .arg(terms.subject(), terms.shift(found.changePercent)),
                course, basis};
    }

    static QString title(const Record& record, Units units)
    {
        switch (record.kind) {
        case RecordKind::FastestRun:
            if (const double miles = record.extent / metresPerMile; std::abs(miles - std::round(miles)) < 0.001) {
                return Display(Units::Imperial).wholeDistance(record.extent);
            }
            return record.extent < recordDistancesM.front() ? Display::metres(record.extent)
                                                            : distance(record.extent, units);
        case RecordKind::BestEffort:
            return (record.sport == Sport::Running ? tr("Best %1, running") : tr("Best %1, riding"))
                .arg(Display::duration(record.extent));
        case RecordKind::Farthest:
            break;
        }
        if (record.sport == Sport::Running) {
            return tr("Longest run");
        }
        return record.sport == Sport::Cycling ? tr("Longest ride") : tr("Longest swim");
    }

    static QString newRecord(const Record& record, Units units)
    {
        const RecordText text = writeRecord(record, units);
        return record.kind == RecordKind::Farthest
                   ? tr("%1, your longest yet.").arg(text.value)
                   : tr("A new best (%1): %2, down from %3.").arg(text.title, text.value, text.previous);
    }

    static QString distance(double metres, Units units)
    {
        for (const auto& [raceM, name] : {std::pair(5000.0, tr("5K")),
                                          {10'000, tr("10K")},
                                          {halfMarathonM, tr("Half marathon")},
                                          {marathonM, tr("Marathon")}}) {
            if (std::abs(metres / raceM - 1) < 0.001) {
                return name;
            }
        }
        return Display(units).distance(metres, Sport::Running);
    }
};

} // namespace

Answer writeTrend(const MetricTrend& trend, Units units)
{
    return ProgressWords::trend(trend, units);
}

RecordText writeRecord(const Record& record, Units units)
{
    const auto figure = [&](double value) {
        if (record.kind == RecordKind::FastestRun) {
            return Display::clock(value);
        }
        return record.kind == RecordKind::Farthest ? Display(units).distance(value, record.sport)
                                                   : Display(units).output(value, record.sport);
    };
    return {ProgressWords::title(record, units), figure(record.value),
            record.previous ? figure(*record.previous) : QString()};
}

QString writeNewRecord(const Record& record, const Display& display)
{
    return ProgressWords::newRecord(record, display.units());
}

QString writeRaceDistance(double distanceM, Units units)
{
    return ProgressWords::distance(distanceM, units);
}

} // namespace debrief::why
