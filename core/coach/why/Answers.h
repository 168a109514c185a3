#pragma once

#include "analysis/performance/MetricTrend.h"
#include "analysis/performance/Records.h"
#include "analysis/why/Links.h"
#include "analysis/why/Prediction.h"
#include "coach/why/FatigueCheck.h"
#include "coach/why/RacePlan.h"
#include "coach/why/Terms.h"

namespace debrief::why {

// Words for findings: translated, plain and ready to show. An empty string has nothing to say. They decide nothing.

struct Answer {
    QString headline;
    QString body;
    QString basis; ///< How much data it rests on.

    /// The headline and the body as one paragraph.
    [[nodiscard]] QString text() const;
};

[[nodiscard]] Answer writeExplanation(const Explanation& explanation, Units units);
/// "Less sleep, 5 h against 7 h 20 min, made it 1.2% slower (0.5 to 1.9)."
[[nodiscard]] QString writePart(const Part& part, const Terms& terms);
/// The Tomorrow card, or Today, in a line.
[[nodiscard]] QString writeAdviceLine(const Outlook& outlook, Units units, QDate today);
[[nodiscard]] Answer writePrediction(const Prediction& prediction, Units units);

[[nodiscard]] Answer writeLinks(const Links& links, Units units);
/// Follows the predictor's judgement, and says so where the raw figures suggest otherwise.
[[nodiscard]] QString writeLink(const Link& link, const Terms& terms);

[[nodiscard]] Answer writeFatigue(const FatigueCheck& check);
[[nodiscard]] Answer writeRacePlan(const RacePlan& plan, Units units);

[[nodiscard]] Answer writeTrend(const MetricTrend& trend, Units units);

struct RecordText {
    QString title;
    QString value;
    QString previous; ///< Only for a new record.
};

/// A sentence for a record that beat another.
[[nodiscard]] QString writeNewRecord(const Record& record, const Display& display);
[[nodiscard]] RecordText writeRecord(const Record& record, Units units);
/// "10K", "Marathon", or any other distance in the athlete's units.
[[nodiscard]] QString writeRaceDistance(double distanceM, Units units);

} // namespace debrief::why
