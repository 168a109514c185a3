#include "demo/Simulation.h"

#include "demo/Course.h"
#include "demo/Watch.h"

#include <algorithm>

namespace debrief::demo {
namespace {

double expectedDistanceM(const Plan& plan, const Condition& condition)
{
    constexpr double rideMpsAtFtp = 9.4;
    const double fullMps = plan.type.sport == Sport::Cycling ? rideMpsAtFtp : condition.ability.thresholdSpeedMps;
    double distanceM = 0;
    for (const Step& step : plan.steps) {
        // Against the air, a rider's speed goes with the cube root of their power.
        distanceM +=
            step.durationS * fullMps * (plan.type.sport == Sport::Cycling ? std::cbrt(step.intensity) : step.intensity);
    }
    return distanceM;
}

/// The ways in which a real recording is untidy, drawn for one day.
struct Mess {
    explicit Mess(QDate day)
        : dice(day, Stage::Mess)
        , leavesTimerOn(dice.chance(0.5))
        , forgetsLaps(dice.chance(0.3))
        , gpsLeapAtS(dice.chance(0.04) ? std::round(dice.between(300, 1200)) : -1)
    {
    }

    Dice dice;
    bool leavesTimerOn;
    bool forgetsLaps;
    double gpsLeapAtS;
    Wander gpsShare{0.04, 6};
};

class Outing {
public:
    Outing(const Plan& plan, const Condition& condition, const QDateTime& start, Dice& dice)
        : m_plan(plan)
        , m_dice(dice)
        , m_day(start.date())
        , m_course(plan, expectedDistanceM(plan, condition))
        , m_body(plan, condition, dice)
        , m_mess(start.date())
        , m_watch(plan, start, m_mess.forgetsLaps && plan.steps.size() > 1)
    {
    }

    Activity carryOut() &&
    {
        for (Step step : m_plan.steps) {
            if (m_plan.endsAtHome) {
                step.durationS *= mostOverrun;
                step.distanceM = m_course.lengthM() * (1 + m_mess.dice.scatter(0.004));
            }
            const double endS = m_watch.timerS() + step.durationS;
            const double endM = m_watch.distanceM() + step.distanceM.value_or(std::numeric_limits<double>::infinity());
            while (m_watch.timerS() < endS && m_watch.distanceM() < endM) {
                meetTrafficLight();
                moveOneSecond(step);
                lapByDistance();
            }
            m_watch.endLap(step.role, false);
        }
        Activity activity = std::move(m_watch).save();
        if (m_plan.terrain != Terrain::Indoor) {
            activity.samples.route = m_course.fixesOf(activity.samples, m_day);
        }
        return activity;
    }

private:
    void meetTrafficLight()
    {
        constexpr double lightsPerHour = 1.5;
        constexpr double shortestStopS = 12;
        if (m_plan.crossesTown() && m_stops < mostStops && m_watch.timerS() > secondsPerMinute &&
            m_dice.chance(lightsPerHour / secondsPerHour)) {
            const auto seconds = static_cast<int>(m_dice.between(shortestStopS, longestStopS));
            wait(seconds);
            ++m_stops;
        }
    }

    void wait(int seconds)
    {
        if (!m_mess.leavesTimerOn) {
            m_body.standStill(seconds);
            m_watch.pause(seconds);
            return;
        }
        m_body.standStill(0);
        for (int second = 0; second < seconds; ++second) {
            record({}, m_course.at(m_watch.distanceM()));
        }
    }

    void moveOneSecond(const Step& step)
    {
        const Course::Spot spot = m_course.at(m_watch.distanceM());
        record(m_body.move(step.intensity, spot.grade), spot);
    }

    void record(const Motion& motion, const Course::Spot& spot)
    {
        constexpr double warmingPerHourC = 1;
        constexpr double gpsLeapM = 180;
        const bool isOutdoors = m_plan.terrain != Terrain::Indoor;
        const bool leaps = m_plan.crossesTown() && m_watch.timerS() == m_mess.gpsLeapAtS;
        m_watch.record({
            .motion = motion,
            .heartRateBpm = m_body.beat(motion.effort),
            .temperatureC = m_body.temperatureC() + warmingPerHourC * m_watch.timerS() / secondsPerHour,
            .altitudeM = isOutdoors ? std::optional(spot.altitudeM + m_barometerNoise.next(m_dice)) : std::nullopt,
            .gpsErrorM =
                (leaps ? gpsLeapM : 0) + (isOutdoors ? motion.speedMps * m_mess.gpsShare.next(m_mess.dice) : 0),
        });
    }

    void lapByDistance()
    {
        const double lapM = m_plan.type.sport == Sport::Cycling ? 5000 : 1000;
        if (m_plan.steps.size() == 1 && m_watch.distanceM() >= lapM * (m_autoLaps + 1)) {
            m_watch.endLap(LapRole::Active, true);
            ++m_autoLaps;
        }
    }

    const Plan& m_plan;
    Dice& m_dice;
    QDate m_day;
    Course m_course;
    Body m_body;
    Mess m_mess;
    Watch m_watch;
    Wander m_barometerNoise{0.15, 600};
    int m_stops = 0;
    int m_autoLaps = 0;
};

} // namespace

std::vector<Activity> simulateDay(const CalendarDay& day, const Condition& condition, const QDateTime& now)
{
    constexpr int breakS = 11 * 60;
    Dice dice(day.date, Stage::Workout);
    std::vector<Activity> activities;
    QDateTime end;
    for (const Plan& plan : day.plans) {
        const QDateTime start = plan.start.isValid() ? inZoneOf(now, day.date, plan.start) : end.addSecs(breakS);
        activities.push_back(Outing(plan, condition, start, dice).carryOut());
        end = start.addSecs(static_cast<qint64>(activities.back().summary.elapsedS));
    }
    return activities;
}

} // namespace debrief::demo
