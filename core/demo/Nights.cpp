#include "demo/Nights.h"

#include "analysis/recovery/Recovery.h"
#include "demo/Dice.h"

#include <algorithm>

namespace debrief::demo {
namespace {

constexpr double brokenNightShare = 0.07;
constexpr double lastShortNightHours = 5.4;
constexpr double unwornShare = 0.04;
constexpr int stagesPerHour = 3600 / Hypnogram::stepS;

/// From 0 to about 1: what yesterday's training leaves for the night.
double strainOf(const CalendarDay& day)
{
    if (day.isRace) {
        return 1.6;
    }
    return std::ranges::any_of(day.plans, [](const Plan& plan) { return plan.type.kind >= WorkoutKind::Long; }) ? 0.5
                                                                                                                : 0;
}

/// Cycles of about ninety minutes: deep sleep comes early in the night, and REM late.
std::vector<SleepStage> stagesOf(const Night& night)
{
    Dice dice(night.day, Stage::SleepStages);
    std::vector<SleepStage> stages;
    const auto isOver = [&] {
        return std::ssize(stages) - std::ranges::count(stages, SleepStage::Awake) >=
               std::lround(night.sleepHours * stagesPerHour);
    };
    const auto add = [&](SleepStage stage, double steps) {
        for (auto i = std::lround(steps); i > 0 && !isOver(); --i) {
            stages.push_back(stage);
        }
    };
    add(SleepStage::Awake, dice.between(1, 4));
    for (int cycle = 0; !isOver(); ++cycle) {
        add(SleepStage::Light, dice.between(3, 6));
        add(SleepStage::Deep, dice.between(5, 9) / (1 + cycle * cycle * 0.45));
        add(SleepStage::Light, dice.between(3, 7));
        add(SleepStage::Rem, dice.between(1, 3) + 1.1 * cycle);
        add(SleepStage::Awake, dice.between(0, 2.2));
    }
    stages.push_back(SleepStage::Awake);
    return stages;
}

QString ringRowOf(const Night& night, const QDateTime& end)
{
    const Hypnogram course{.stages = stagesOf(night)};
    const auto inBedS = std::ssize(course.stages) * Hypnogram::stepS;
    const auto asleepS = inBedS - std::lround(secondsIn(course, SleepStage::Awake));
    QString phases;
    for (const SleepStage stage : course.stages) {
        phases += QString::number(static_cast<int>(stage) + 1);
    }
    return QStringList{night.day.toString(Qt::ISODate),
                       QStringLiteral("long_sleep"),
                       isoTime(end.addSecs(-inBedS)),
                       isoTime(end),
                       QString::number(asleepS),
                       QString::number(secondsIn(course, SleepStage::Deep)),
                       QString::number(secondsIn(course, SleepStage::Rem)),
                       QString::number(100 * asleepS / inBedS),
                       QString::number(std::lround(night.hrvMs)),
                       QString::number(std::lround(night.lowestBpm)),
                       phases}
        .join(QLatin1Char(';'));
}

} // namespace

std::vector<Night> nightsOf(const Calendar& calendar)
{
    const auto lastTrained = std::find_if(calendar.days.rbegin(), calendar.days.rend(),
                                          [](const CalendarDay& day) { return !day.plans.empty(); });
    std::vector<Night> nights;
    double strain = 0;
    double spell = 0; // Good and poor spells last some nights.
    for (const CalendarDay& day : calendar.days) {
        Dice dice(day.date, Stage::Night);
        const bool sleepsIn = day.isHoliday || day.isIll || day.date.dayOfWeek() >= Qt::Saturday;
        const double lostHours = dice.chance(brokenNightShare) ? dice.between(1.4, 2.6) : 0;
        const double usualHours = usualSleepHours + (sleepsIn ? 0.35 : 0) + dice.scatter(0.55);
        // The run that the demo opens on follows a short night, so that there is something to explain.
        const double hours = &day == &*lastTrained ? lastShortNightHours : usualHours - lostHours;
        spell = 0.5 * spell + dice.scatter(0.07);
        const double toll = strain + 0.25 * lostHours + (day.isIll ? 2.6 : 0);
        nights.push_back(
            {.day = day.date,
             .wakeTime = (sleepsIn ? QTime(7, 30) : QTime(5, 55)).addSecs(static_cast<int>(dice.between(0, 1500))),
             .sleepHours = hours,
             .hrvMs = 64 * std::exp(spell + dice.scatter(0.14) - 0.15 * toll),
             .lowestBpm = 47.5 - 9 * spell + dice.scatter(1.3) + 2.8 * toll,
             // The last nights are the first thing that a visitor sees.
             .wasRingWorn = !dice.chance(unwornShare) || day.date.daysTo(calendar.days.back().date) <= 1});
        strain = strainOf(day);
    }
    return nights;
}

QByteArray ringExportOf(const std::vector<Night>& nights, const QDateTime& now)
{
    QString table = QStringLiteral("day;type;bedtime_start;bedtime_end;total_sleep_duration;deep_sleep_duration;"
                                   "rem_sleep_duration;efficiency;average_hrv;lowest_heart_rate;sleep_phase_5_min\n");
    for (const Night& night : nights) {
        if (const QDateTime end = inZoneOf(now, night.day, night.wakeTime); night.wasRingWorn && end <= now) {
            table += ringRowOf(night, end) + QLatin1Char('\n');
        }
    }
    return table.toUtf8();
}

} // namespace debrief::demo
