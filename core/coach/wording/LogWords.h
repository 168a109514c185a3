#pragma once

#include "analysis/log/ShoeUse.h"
#include "analysis/log/Volume.h"
#include "analysis/performance/DurationCurve.h"
#include "coach/wording/Display.h"

namespace debrief {

/// Words for totals, curves and shoes.
class LogWords {
    Q_DECLARE_TR_FUNCTIONS(LogWords)

public:
    /// "22 Jun – 28 Jun 2026", "June 2026" or "2026".
    [[nodiscard]] static QString period(QDate start, CalendarUnit unit);
    /// With its unit. Without a sport, a distance is in kilometres or miles.
    [[nodiscard]] static QString amount(double value, VolumeMeasure measure, std::optional<Sport> sport,
                                        const Display& display);
    /// The distance or, without one, the time.
    [[nodiscard]] static QString extent(const Volume& volume, Sport sport, const Display& display);
    /// "812.0 km at this point of the year before". Empty without an earlier period.
    [[nodiscard]] static QString againstPrevious(const VolumeToDate& volume, CalendarUnit unit, VolumeMeasure measure,
                                                 std::optional<Sport> sport, const Display& display);

    [[nodiscard]] static QString criticalName(Sport sport);
    /// What the critical speed or power means, or what it would take to find one.
    [[nodiscard]] static QString critical(const DurationCurve& curve, Sport sport, const Display& display);

    /// "412 km of 700 km"
    [[nodiscard]] static QString shoeDistance(const ShoeUse& use, const Display& display);
    /// Retired, worn out, nearly so, or empty.
    [[nodiscard]] static QString shoeState(const ShoeUse& use);
    /// Empty for any pair but the default.
    [[nodiscard]] static QString shoeDefault(const ShoeUse& use);
    [[nodiscard]] static QString shoeReminder(const ShoeUse& use, const Display& display);
};

} // namespace debrief
