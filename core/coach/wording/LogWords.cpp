#include "coach/wording/LogWords.h"

namespace debrief {

QString LogWords::period(QDate start, CalendarUnit unit)
{
    const QLocale locale;
    if (unit != CalendarUnit::Week) {
        return unit == CalendarUnit::Month ? locale.toString(start, tr("MMMM yyyy")) : QString::number(start.year());
    }
    const QDate last = periodAround(start, unit).last;
    const QString dayFormat = tr("d MMM");
    //: A week: its first day, its last day, and the year of the last.
    return tr("%1 – %2 %3")
        .arg(locale.toString(start, dayFormat), locale.toString(last, dayFormat), QString::number(last.year()));
}

QString LogWords::amount(double value, VolumeMeasure measure, std::optional<Sport> sport, const Display& display)
{
    switch (measure) {
    case VolumeMeasure::Distance:
        return value == 0 && sport != Sport::Swimming ? display.wholeDistance(0)
                                                      : display.distance(value, sport.value_or(Sport::Running));
    case VolumeMeasure::Time:
        return Display::duration(value);
    case VolumeMeasure::Ascent:
        return display.height(value);
    case VolumeMeasure::Load:
        break;
    }
    return Display::number(value);
}

QString LogWords::extent(const Volume& volume, Sport sport, const Display& display)
{
    return volume.distanceM > 0 ? display.distance(volume.distanceM, sport) : Display::duration(volume.durationS);
}

QString LogWords::againstPrevious(const VolumeToDate& volume, CalendarUnit unit, VolumeMeasure measure,
                                  std::optional<Sport> sport, const Display& display)
{
    if (!volume.previous) {
        return {};
    }
    return lookUp<QString>(unit, {{CalendarUnit::Week, tr("%1 at this point of the week before")},
                                  {CalendarUnit::Month, tr("%1 at this point of the month before")},
                                  {CalendarUnit::Year, tr("%1 at this point of the year before")}})
        .arg(amount(volume.previous->amount(measure), measure, sport, display));
}

QString LogWords::criticalName(Sport sport)
{
    return sport == Sport::Running ? tr("Critical speed") : tr("Critical power");
}

QString LogWords::critical(const DurationCurve& curve, Sport sport, const Display& display)
{
    if (!curve.critical) {
        return tr("To find it, Debrief needs two all-out efforts in this period: one of about 3 minutes, and one of 20 "
                  "or more, such as a race.");
    }
    const QString output = display.output(curve.critical->output, sport);
    if (sport == Sport::Running) {
        return tr("Up to about %1 your effort can settle. Any faster, and you draw on a reserve of about %2.")
            .arg(output, Display::metres(std::round(curve.critical->reserve / 10) * 10));
    }
    return tr("Up to about %1 your effort can settle. Any harder, and you draw on a reserve of about %2 kJ.")
        .arg(output, Display::number(curve.critical->reserve / 1000));
}

QString LogWords::shoeDistance(const ShoeUse& use, const Display& display)
{
    const QString total = display.wholeDistance(use.totalM());
    return use.shoe.isRetired ? total : tr("%1 of %2").arg(total, display.wholeDistance(use.shoe.limitM));
}

QString LogWords::shoeState(const ShoeUse& use)
{
    if (use.shoe.isRetired) {
        return tr("Retired");
    }
    if (use.isWornOut()) {
        return tr("Past their limit");
    }
    return use.isNearlyWornOut() ? tr("Near their limit") : QString();
}

QString LogWords::shoeDefault(const ShoeUse& use)
{
    return use.defaultSince ? tr("Default since %1").arg(Display::date(*use.defaultSince)) : QString();
}

QString LogWords::shoeReminder(const ShoeUse& use, const Display& display)
{
    return tr("“%1” have done %2, and their limit is %3. It may be time for a new pair.")
        .arg(use.shoe.name, display.wholeDistance(use.totalM()), display.wholeDistance(use.shoe.limitM));
}

} // namespace debrief
