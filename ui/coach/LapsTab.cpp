#include "coach/wording/ExecutionWords.h"
#include "coach/wording/Names.h"
#include "coach/wording/RepeatWords.h"
#include "coach/wording/Sentences.h"
#include "coach/wording/StudyWords.h"
#include "ui/coach/BarTable.h"
#include "ui/coach/WorkoutTab.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

#include <QHeaderView>

namespace debrief::ui {
namespace {

/// A repeat, a split, a part or a lap.
struct LapRow : StretchFigures {
    QString name;
    QString step;
    std::optional<double> ascentM;
    std::optional<double> recoveryS;
    bool isWhole = true; ///< What is left after the last whole split is never called the fastest.
    QString planned;
    QString verdict;
};

/// One way to cut a workout up.
struct LapListing {
    QString heading; ///< Of the rows' names.
    std::vector<LapRow> rows;
    QString remark;
};

class LapsTab : public WorkoutTab {
    Q_DECLARE_TR_FUNCTIONS(LapsTab)

public:
    explicit LapsTab(Session& session)
        : WorkoutTab(session)
    {
        m_surface =
            makeSurface(padded(column({row({m_choice, {m_remark, 1}}, space::m), {m_table, 1}}, space::xs), space::s));
        setLayout(padded(column({m_surface, m_empty}), {0, space::s, 0, space::s}));
        explain(m_choice, tr("Repeats and parts are what Debrief found in the workout. Laps are your device's."));
        connect(m_choice, &SegmentedControl::chosen, this, [this](int index) {
            m_preferred = index;
            showListing();
        });
    }

private:
    static LapRow rowOf(const WorkoutPart& part, Sport sport)
    {
        constexpr double slowestJogMps = 1.5;
        // The pace of a rest that was spent standing or strolling says nothing.
        const bool hasMoved = part.kind != PartKind::Recovery || part.speedMps() >= slowestJogMps;
        return {{.durationS = part.durationS,
                 .distanceM = hasMoved ? part.distanceM : 0,
                 .gradedSpeedMps = sport == Sport::Running && hasMoved ? std::optional(part.output) : std::nullopt,
                 .heartRateBpm = part.heartRateBpm,
                 .powerW = sport == Sport::Cycling ? std::optional(part.output) : std::nullopt}};
    }

    /// Where the workout was a planned set of repeats.
    static const Execution* plannedRepeatsOf(const ShownWorkout& workout)
    {
        const auto& review = workout.planned;
        return review && review->execution && review->execution->core == SessionCore::Repeats ? &*review->execution
                                                                                              : nullptr;
    }

    static void addVerdict(LapRow& lap, const JudgedEffort& effort, const Execution& execution, Sport sport,
                           const Display& display)
    {
        const ExecutionWords words(execution, sport, display);
        lap.planned = words.step();
        lap.verdict = words.mark(effort);
        // The pace shown must be the one judged, which on a track is that of the round distance.
        if (lap.gradedSpeedMps && lap.distanceM > 0 && !execution.isGraded) {
            *lap.gradedSpeedMps *= effort.rate / lap.speedMps();
            lap.distanceM = effort.rate * lap.durationS;
        }
    }

    static LapListing repeatsOf(const ShownWorkout& workout, const Display& display)
    {
        const Entry& entry = workout.entry;
        const Sport sport = entry.summary().sport;
        const Execution* execution = plannedRepeatsOf(workout);
        std::vector<JudgedEffort> efforts = execution != nullptr ? execution->efforts : std::vector<JudgedEffort>();
        std::erase_if(efforts, [&](const JudgedEffort& effort) { return effort.workoutId != workout.id(); });
        // The lap button may have marked planned repeats that were too gentle to be found.
        std::vector<WorkoutPart> parts = entry.parts;
        if (efforts.size() > partsOfKind(parts, PartKind::Repeat).size()) {
            parts.clear();
            std::ranges::transform(efforts, std::back_inserter(parts), &JudgedEffort::part);
            parts = partsAround(parts, entry.figures().segments);
        }
        LapListing listing{tr("Repeat")};
        for (const WorkoutPart& part : parts) {
            if (part.kind == PartKind::Repeat) {
                LapRow& added = listing.rows.emplace_back(rowOf(part, sport));
                added.name = QString::number(listing.rows.size());
                const auto judged = std::ranges::find_if(efforts, [&](const JudgedEffort& effort) {
                    return ValueRange{part.startS, part.endS}.contains((effort.part.startS + effort.part.endS) / 2);
                });
                if (judged != efforts.end()) {
                    addVerdict(added, *judged, *execution, sport, display);
                }
            } else if (part.kind == PartKind::Recovery && !listing.rows.empty()) {
                listing.rows.back().recoveryS = part.durationS;
            }
        }
        if (!efforts.empty()) {
            listing.remark = ExecutionWords(*execution, sport, display).summary();
        } else if (const auto set = mainSetOf(entry.parts, sport)) {
            const RepeatWords words(*set, sport, display);
            listing.remark = paragraph({words.evenness(), words.rest()});
        }
        return listing;
    }

    static LapListing splitsOf(const Entry& entry, const Timeline& timeline, const Display& display)
    {
        const Sport sport = entry.summary().sport;
        // A pool's distance comes a length at a time, and its laps tell it better.
        if (sport == Sport::Swimming) {
            return {};
        }
        const int units = sport == Sport::Cycling ? 5 : 1;
        const double lengthM = units * display.longDistanceUnitM();
        const Ruler ruler(timeline, entry.summary());
        LapListing listing{display.longDistanceUnit(), {}, StudyWords(sport, display).halves(ruler)};
        for (int reached = 0; const StretchFigures& split : ruler.splits(lengthM)) {
            LapRow& added = listing.rows.emplace_back(LapRow{split});
            added.isWhole = split.distanceM > lengthM - 1;
            added.name = added.isWhole ? QString::number(reached += units)
                                       : Display::number(ruler.wholeM() / display.longDistanceUnitM(), 2);
        }
        return listing;
    }

    static LapListing partsOf(const Entry& entry)
    {
        LapListing listing{tr("Step")};
        for (int repeat = 0; const WorkoutPart& part : entry.parts) {
            listing.rows.push_back(rowOf(part, entry.summary().sport));
            listing.rows.back().name =
                part.kind == PartKind::Repeat ? tr("Repeat %1").arg(++repeat) : Names::of(part.kind);
        }
        return listing.rows.size() > 1 ? listing : LapListing{};
    }

    static LapListing lapsOf(const std::vector<Lap>& laps)
    {
        constexpr double briefestS = 20;
        LapListing listing{tr("Lap")};
        for (const Lap& lap : laps) {
            listing.rows.push_back({{.durationS = lap.timerS,
                                     .distanceM = lap.distanceM.value_or(0),
                                     .heartRateBpm = lap.avgHeartRateBpm,
                                     .powerW = lap.avgPowerW,
                                     .cadencePerMin = lap.avgCadencePerMin},
                                    QString::number(listing.rows.size() + 1),
                                    lap.role == LapRole::Active ? QString() : Names::of(lap.role),
                                    lap.ascentM,
                                    std::nullopt,
                                    lap.timerS >= briefestS});
        }
        return listing;
    }

    void showWorkout(const ShownWorkoutPtr& workout) override
    {
        const auto before = std::exchange(m_workout, workout);
        // A note that is being typed must not scroll the table back to its top.
        if (before && before->readingsKey() == workout->readingsKey()) {
            return;
        }
        const Display display(workout->units());
        const Result<WorkoutDetail>& detail = workout->detail;
        m_listings = {repeatsOf(*workout, display),
                      detail ? splitsOf(workout->entry, detail->timeline, display) : LapListing{},
                      partsOf(workout->entry), detail ? lapsOf(detail->laps) : LapListing{}};
        std::optional<int> shown;
        for (int i = 0; i < std::ssize(m_listings); ++i) {
            const bool hasRows = !m_listings[i].rows.empty();
            m_choice->findChild<QWidget*>(m_choice->objectName() + QString::number(i))->setVisible(hasRows);
            shown = hasRows && (!shown || i == m_preferred) ? i : shown;
        }
        m_choice->setCurrent(shown.value_or(0));
        m_surface->setVisible(shown.has_value());
        m_empty->setVisible(!shown);
        m_empty->set(tr("No splits or laps"), detail ? tr("This recording holds neither a distance over time nor laps. "
                                                          "Import the watch's own file, if there is one.")
                                                     : detail.error().message);
        showListing();
    }

    void showListing()
    {
        const LapListing& listing = m_listings.at(m_choice->current());
        const Sport sport = m_workout->entry.summary().sport;
        const Display display(m_workout->units());
        const StudyWords words(sport, display);
        const auto add = [&](const QString& title, const auto& textOf, const QString& method = {}) {
            BarTable::Column column{title, {}, method};
            for (const LapRow& lap : listing.rows) {
                column.cells << std::invoke(textOf, lap);
            }
            m_table->addColumn(column);
        };
        const auto ifKnown = [](auto field, auto format) {
            return [field, format](const LapRow& lap) { return lap.*field ? format(*(lap.*field)) : QString(); };
        };
        const auto pace = [&](double speedMps) { return words.pace(speedMps); };
        const auto speedOf = [](const LapRow& lap) { return lap.durationS > 0 ? lap.speedMps() : 0; };
        const bool isGraded = std::ranges::any_of(listing.rows, [&](const LapRow& lap) {
            return lap.gradedSpeedMps && pace(*lap.gradedSpeedMps) != pace(speedOf(lap));
        });
        const bool isSplits = &listing == &m_listings.at(1);

        m_remark->setText(listing.remark);
        m_table->clear();
        add(listing.heading, &LapRow::name);
        add(tr("Step"), &LapRow::step);
        if (!isSplits) {
            add(tr("Distance"),
                [&](const LapRow& lap) { return lap.distanceM > 0 ? words.distance(lap.distanceM) : QString(); });
        }
        if (!isSplits || !Display::usesPace(sport)) {
            add(tr("Time"), [](const LapRow& lap) { return Display::clock(lap.durationS); });
        }
        add(Display::usesPace(sport) ? tr("Pace") : tr("Speed"), [&](const LapRow& lap) { return pace(speedOf(lap)); });
        add(tr("Planned"), &LapRow::planned);
        add(tr("Verdict"), &LapRow::verdict);
        // There is no room for all three.
        const bool hasBars = !isGraded || std::ranges::all_of(listing.rows, &QString::isEmpty, &LapRow::planned);
        m_table->horizontalHeader()->setStretchLastSection(!hasBars);
        if (hasBars) {
            addBars(listing.rows, isGraded);
        }
        if (isGraded) {
            add(tr("Graded"), ifKnown(&LapRow::gradedSpeedMps, pace),
                tr("The pace that the same effort gives on the flat."));
        }
        add(tr("Rise"), ifKnown(&LapRow::riseM, [&](double metres) { return words.rise(metres); }),
            tr("The height at its end, less that at its start."));
        add(tr("Power"), ifKnown(&LapRow::powerW, &Display::power));
        add(tr("Heart rate"), ifKnown(&LapRow::heartRateBpm, &Display::heartRate));
        add(sport == Sport::Cycling || sport == Sport::Swimming ? tr("Cadence", "of pedals or strokes")
                                                                : tr("Cadence", "of steps"),
            ifKnown(&LapRow::cadencePerMin, [](double perMin) { return Display::number(perMin); }));
        add(tr("Ascent"), ifKnown(&LapRow::ascentM, [&](double metres) { return display.height(metres); }));
        add(Names::of(PartKind::Recovery), ifKnown(&LapRow::recoveryS, &Display::clock));
    }

    void addBars(const std::vector<LapRow>& rows, bool isGraded)
    {
        std::vector<BarTable::Bar> bars;
        double bestMps = 0;
        for (const LapRow& lap : rows) {
            bars.push_back({lap.durationS > 0 ? lap.speedMps() : 0, isGraded ? lap.gradedSpeedMps : std::nullopt});
            bestMps = std::max(bestMps, lap.isWhole ? bars.back().value : 0);
        }
        for (BarTable::Bar& bar : bars) {
            bar.isBest = bar.value == bestMps;
        }
        m_table->addBars(bars, isGraded
                                   ? tr("Longer is faster, and the fastest is darkest. The line marks the graded pace.")
                                   : tr("Longer is faster, and the fastest is darkest."));
    }

    BarTable* m_table = new BarTable("laps", tr("Splits and laps"));
    SegmentedControl* m_choice =
        new SegmentedControl("listing", tr("What to list"), {tr("Repeats"), tr("Splits"), tr("Parts"), tr("Laps")});
    QLabel* m_remark = named(makeParagraph({}, Type::Caption, Ink::Muted), "listingRemark");
    QWidget* m_surface = nullptr;
    EmptyState* m_empty = new EmptyState("stopwatch");
    ShownWorkoutPtr m_workout;
    std::vector<LapListing> m_listings; ///< One for each choice.
    int m_preferred = 0;
};

} // namespace

WorkoutTab* makeLapsTab(Session& session)
{
    return new LapsTab(session);
}

} // namespace debrief::ui
