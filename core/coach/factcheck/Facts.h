#pragma once

#include "coach/review/CoachContext.h"

#include <map>
#include <set>

namespace debrief::check {

/// What a number measures. Values are in seconds, metres, seconds a kilometre, metres a second and degrees Celsius.
enum class Quantity {
    Duration,
    Distance,
    Pace,
    Speed,
    HeartRate,
    Power,
    Percent,
    Temperature,
    Milliseconds,
    Days,
    Count,
    Zone,
    Form,
    Load,
    Date,  ///< Month x 100 + day.
    Other, ///< A score, a ratio or a coefficient.
};

[[nodiscard]] inline double dateFigure(QDate day)
{
    return day.month() * 100 + day.day();
}

/// Whose number it is. A true number in the wrong place is a false statement, so each role needs its own kind of words.
enum class Role {
    Any,     ///< Needs none.
    Stated,  ///< Known only from Debrief's own wording of a card.
    Workout, ///< Of the workout under review.
    Graded,  ///< Its pace on the flat.
    Present, ///< Form, a flag's value, last night.
    Week,    ///< A mean or sum over several nights.
    Usual,
    Earlier,
    Change, ///< The size of a difference.
    Noise,  ///< The difference below which nothing has changed.
    Limit,  ///< A threshold or target.
    Plan,
};

struct Fact {
    Quantity quantity = Quantity::Other;
    double value = 0;
    Role role = Role::Any;
};

/// What can be said to have gone up or down.
enum class Subject { Output, HeartRate, Efficiency, Fitness, Form, Hrv, RestingHeartRate, Temperature };

struct Movement {
    Direction direction = Direction::Stable;
    double difference = 0; ///< Only its sign is read: which way a stable value leant.
};

enum class CardKind { Performance, HeartRate, Status, Tomorrow, EyesOn };

constexpr auto describe(CardKind /*tag*/)
{
    using enum CardKind;
    return std::to_array<EnumRow<CardKind>>({
        {Performance, "performance"},
        {HeartRate, "hr_efficiency"},
        {Status, "training_status"},
        {Tomorrow, "tomorrow"},
        {EyesOn, "eyes_on"},
    });
}

/// The computed advice, as far as words can contradict it.
struct Advice {
    std::optional<WorkoutType> type; ///< Nothing means rest.
    DurationLabel label = DurationLabel::Rest;
    Confidence confidence = Confidence::Low;
    std::set<FlagKind> flags;
    bool callsForEasingOff = false;
};

/// All that a text may say.
struct FactSheet {
    std::vector<Fact> facts;
    double paceDistanceM = 1000; ///< What a pace without a unit is for.

    // The rest is known only for a card.
    std::optional<CardKind> card;
    std::map<Subject, Movement> movements; ///< What is missing here was not compared.
    bool hasNights = false;
    std::optional<FormBand> band;
    ZoneVerdict zoneVerdict = ZoneVerdict::NotJudged;
    std::optional<Advice> advice; ///< Absent where it is withheld from the model.
    QString draft;                ///< Debrief's own wording, whose sentences need no check.

    [[nodiscard]] bool reviewsWorkout() const { return card == CardKind::Performance || card == CardKind::HeartRate; }

    void add(Quantity quantity, std::optional<double> value, Role role = Role::Any)
    {
        if (value) {
            facts.push_back({quantity, *value, role});
        }
    }
};

enum class FaultKind {
    WrongNumber,
    NoNights,
    Score,
    MeaningInNoise,
    WrongDirection,
    WrongAdvice,
    Cause,
    Diagnosis,
    Invented,  ///< About something that the package never holds.
    Malformed, ///< Empty, far too long, in another script than the draft, or holding a link or markup.
};

constexpr auto describe(FaultKind /*tag*/)
{
    using enum FaultKind;
    return std::to_array<EnumRow<FaultKind>>({
        {WrongNumber, "wrong_number"},
        {NoNights, "no_nights"},
        {Score, "score"},
        {MeaningInNoise, "meaning_in_noise"},
        {WrongDirection, "wrong_direction"},
        {WrongAdvice, "wrong_advice"},
        {Cause, "cause"},
        {Diagnosis, "diagnosis"},
        {Invented, "invented"},
        {Malformed, "malformed"},
    });
}

struct Fault {
    FaultKind kind = FaultKind::WrongNumber;
    QString words; ///< The offending ones, in lower case and with numbers in digits.
};

using Faults = std::vector<Fault>;

} // namespace debrief::check
