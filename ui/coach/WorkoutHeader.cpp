#include "ui/coach/WorkoutHeader.h"

#include "analysis/logbook/Readings.h"
#include "coach/wording/Names.h"
#include "ui/coach/WorkoutActions.h"

namespace debrief::ui {
namespace {

/// A figure that is unknown takes no room.
template <typename Format>
void showFigure(StatTile* tile, std::optional<double> value, const Format& format, const QString& method)
{
    tile->setVisible(value > 0);
    if (value > 0) {
        tile->set(format(*value), method);
    }
}

QString ratingOf(const Entry& entry)
{
    const QStringList feelsFromWorst{WorkoutHeader::tr("Felt very weak"), WorkoutHeader::tr("Felt weak"),
                                     WorkoutHeader::tr("Felt normal"), WorkoutHeader::tr("Felt strong"),
                                     WorkoutHeader::tr("Felt very strong")};
    const auto effort = entry.workout.effort();
    return dotted({effort ? WorkoutHeader::tr("Effort %1 of 10").arg(Display::number(*effort)) : QString(),
                   feelsFromWorst.value(entry.figures().rating.feel.value_or(0) - 1)});
}

} // namespace

WorkoutHeader::WorkoutHeader()
    : m_title(named(new ElidedLabel(Type::Title), "workoutTitle"))
    , m_facts(named(new ElidedLabel(Type::Body, Ink::Muted), "workoutFacts"))
    , m_headline(named(makeParagraph({}, Type::Lead), "headline"))
    , m_ill(new Chip)
    , m_rating(named(new Chip, "rating"))
    , m_distance(named(new StatTile(tr("Distance")), "distanceTile"))
    , m_time(named(new StatTile(tr("Time")), "timeTile"))
    , m_pace(named(new StatTile({}), "paceTile"))
    , m_ascent(named(new StatTile(tr("Ascent")), "ascentTile"))
    , m_power(named(new StatTile(tr("Norm. power")), "powerTile"))
    , m_heartRate(named(new StatTile(tr("Heart rate")), "heartRateTile"))
    , m_load(named(new StatTile(tr("Load")), "loadTile"))
{
    QBoxLayout* figures = row({}, space::xs);
    for (StatTile* tile : {m_distance, m_time, m_pace, m_power, m_heartRate, m_ascent, m_load}) {
        figures->addWidget(tile);
    }
    setLayout(column({column({row({m_title, m_ill, m_rating, spring(), m_facts}), m_headline}, 2), figures}, space::m));
}

void WorkoutHeader::showWorkout(const ShownWorkout& workout)
{
    const Entry& entry = workout.entry;
    const ActivitySummary& summary = entry.summary();
    m_title->setText(titleOf(entry, workout.logbook->profile));
    m_title->setToolTip(tooltipOf(summary.name));
    m_facts->setText(dotted({m_title->text() == Names::of(entry) ? QString() : Names::of(entry),
                             summary.surface == Surface::Road ? QString() : Names::of(summary.surface), entry.shoe,
                             Display::date(entry.day), Display::timeOfDay(entry.start.time())}));
    m_rating->set(ratingOf(entry), Ink::Muted);
    m_ill->set(entry.workout.edits.wasIll ? tr("Ill") : QString(), Ink::Caution);
    showText(m_headline, workout.cards ? workout.cards->headline : QString());
    setInk(m_headline, workout.cards && workout.cards->tone == Tone::Celebratory ? Ink::Good : Ink::Text);
    showMotion(entry, Display(workout.units()));
    showEffort(entry);
}

void WorkoutHeader::showMotion(const Entry& entry, Display display)
{
    const ActivitySummary& summary = entry.summary();
    const Sport sport = summary.sport;
    const auto pace = [&](double speedMps) { return display.paceOrSpeed(speedMps, sport); };
    QString paceMethod = sport == Sport::Swimming ? tr("Over the time spent swimming, with rests left out.")
                                                  : tr("Over timer time, with pauses left out.");
    if (sport == Sport::Running && entry.output && !entry.figures().segments.empty()) {
        paceMethod =
            tr("While running, with pauses, standing and walking left out. On the flat, the same effort gives %1.")
                .arg(pace(*entry.output));
    }
    // Or it would seem to disagree with the distance and the time beside it.
    const bool leavesOutStops = movingSpeedMps(entry.workout) != trustedSpeedMps(entry.workout);
    const QString paceName = leavesOutStops ? tr("Running pace") : tr("Pace");
    m_pace->setName(Display::usesPace(sport) ? paceName : tr("Speed"));
    showFigure(m_pace, movingSpeedMps(entry.workout), pace, paceMethod);
    showFigure(
        m_distance, summary.distanceM, [&](double metres) { return display.distance(metres, sport); },
        entry.workout.edits.distanceKm || entry.workout.recording.origin == Origin::Typed
            ? tr("As you typed it.")
            : tr("As your device measured it."));
    showFigure(
        m_ascent, summary.ascentM, [&](double metres) { return display.height(metres); },
        tr("All climbing added up, as your device measured it."));
    m_time->set(
        Display::clock(summary.timerS),
        tr("Timer time, with pauses left out. From start to finish it took %1.").arg(Display::clock(summary.elapsedS)));
}

void WorkoutHeader::showEffort(const Entry& entry)
{
    const bool isRide = entry.summary().sport == Sport::Cycling;
    showFigure(m_power, isRide ? entry.figures().normalizedPowerW : std::nullopt, Display::power,
               tr("Normalized power: the steady power that would have cost as much, with surges weighted more."));
    showFigure(m_heartRate, trustedHeartRateBpm(entry.workout), Display::heartRate, tr("The average over timer time."));
    m_load->setName(entry.load.isEstimate ? tr("Load (estimate)") : tr("Load"));
    m_load->set(Display::number(entry.load.tss), Names::methodOf(entry.load));
}

} // namespace debrief::ui
