#include "coach/why/Answers.h"
#include "coach/wording/RaceWords.h"
#include "coach/wording/RepeatWords.h"
#include "coach/wording/Sentences.h"
#include "coach/wording/Writers.h"

#include <QLocale>

#include <algorithm>
#include <set>

namespace debrief::why {
namespace {

class ExplanationWords {
    Q_DECLARE_TR_FUNCTIONS(ExplanationWords)

public:
    ExplanationWords(const Explanation& explanation, Units units)
        : m_found(explanation)
        , m_terms(explanation.metric, explanation.sport, units)
    {
    }

    [[nodiscard]] QString headline() const
    {
        if (!m_found.actual) {
            return tr("This workout gives no figure for %1.").arg(m_terms.subject());
        }
        if (m_found.race) {
            return RaceWords(*m_found.race, m_terms.display()).result();
        }
        if (m_found.repeats && m_found.metric == mainMetric()) {
            return RepeatWords(*m_found.repeats, m_found.sport, m_terms.display()).summary();
        }
        return againstUsual();
    }

    [[nodiscard]] Metric mainMetric() const { return m_found.sport == Sport::Cycling ? Metric::Power : Metric::Pace; }

    [[nodiscard]] QString againstUsual() const
    {
        if (!m_found.usual) {
            return tr("%1, with too few workouts before it to say what is usual.").arg(m_terms.figure(*m_found.actual));
        }
        const QString actual = m_terms.figure(*m_found.actual);
        const QString usual = m_terms.figure(*m_found.usual);
        // "Your usual" is the cards' word for the last few of one kind, and must mean nothing else.
        const bool isOfItsKind = m_found.outcome == Outcome::HardEfforts || m_found.outcome == Outcome::Race;
        if (actual == usual || std::round(10 * *m_found.changePercent) == 0) {
            return (isOfItsKind ? tr("The same as your usual: %1.") : tr("The same as your recent average: %1."))
                .arg(actual);
        }
        return (isOfItsKind ? tr("%1 than your usual: %2 against %3.")
                            : tr("%1 than your recent average: %2 against %3."))
            .arg(m_terms.shift(*m_found.changePercent), actual, usual);
    }

    [[nodiscard]] QString body() const
    {
        switch (m_found.outcome) {
        case Outcome::NoMetric:
            return tr("Debrief explains runs, rides and swims of eight minutes or more that recorded the measure.");
        case Outcome::TooFewWorkouts:
            return tr("Too few workouts yet to say why: it takes %1 comparable ones in the year before.")
                .arg(fewestForPredictor);
        case Outcome::NewSetting:
            return newSetting();
        case Outcome::Race:
            return race();
        case Outcome::HardEfforts:
            return hardEfforts();
        case Outcome::Explained:
            break;
        }
        std::vector<Part> named = m_found.parts;
        std::erase_if(named, [](const Part& part) { return !part.isNotable(); });
        std::ranges::stable_sort(named, {}, [](const Part& part) { return -std::abs(part.percent); });
        QStringList sentences;
        for (const Part& part : named) {
            sentences << writePart(part, m_terms);
        }
        return paragraph(sentences + QStringList{rest(named.empty())} + aboutFactors());
    }

    [[nodiscard]] QString basis() const
    {
        const int count = m_found.basis.usualCount;
        if (m_found.outcome == Outcome::Race) {
            return tr(
                "A race is held against your other races. What your everyday workouts show does not reach that far.");
        }
        if (m_found.outcome == Outcome::HardEfforts) {
            return count > 0
                       ? tr("Your usual is the middle of your last %n workout(s) with efforts of about this length.",
                            nullptr, count)
                       : QString();
        }
        return paragraph(
            {count > 0 ? tr("Your recent average is over %1 steady workouts of any kind.").arg(count) : QString(),
             m_terms.basis(m_found.basis), aboutNights()});
    }

private:
    [[nodiscard]] QString newSetting() const
    {
        if (m_found.outOfReach.empty()) {
            return tr("Too few workouts like this one to say why: it takes %1 earlier ones on this surface.")
                .arg(fewestOfASetting);
        }
        QStringList names;
        std::ranges::transform(m_found.outOfReach, std::back_inserter(names),
                               [](Cause cause) { return Terms::nameOf(cause); });
        return tr("Too unlike your other workouts to say why. Far beyond any in the year before: %1.")
            .arg(QLocale().createSeparatedList(names));
    }

    [[nodiscard]] QString race() const
    {
        if (!m_found.race) {
            return {};
        }
        const RaceWords words(*m_found.race, m_terms.display());
        return paragraph({words.previousBest(), words.goal(), words.expectation(), words.pacing(), words.slowdown(),
                          words.hills(), words.heat(), words.buildUp()});
    }

    [[nodiscard]] QString hardEfforts() const
    {
        QStringList sentences;
        if (m_found.repeats) {
            const RepeatWords words(*m_found.repeats, m_found.sport, m_terms.display());
            sentences << (m_found.usual && m_found.metric == mainMetric() ? againstUsual() : QString())
                      << words.evenness() << words.rest();
        }
        return paragraph(sentences << tr("Hard efforts are done to a plan, so they are held against similar ones."));
    }

    /// A template for the rest and the spread. What the athlete reported stands beside it, without the blame.
    [[nodiscard]] QString unusualRest() const
    {
        constexpr double leastToldPain = 3;
        constexpr double usualFeel = 3;
        if (m_found.wasIll) {
            return tr("It was %1 than expected, beyond your normal spread of %2. You marked yourself ill, which may "
                      "well be why.");
        }
        const auto reported = [this](Factor factor) {
            const auto found = m_found.factors.find(factor);
            return found == m_found.factors.end() ? std::nullopt : std::optional(found->second);
        };
        if ((*m_found.unexplainedPercent > 0) == isWorseHigher(m_found.metric)) {
            if (reported(Factor::IllDays) > 0) {
                return tr("It was %1 than expected, beyond your normal spread of %2. You had lately been ill.");
            }
            if (reported(Factor::Pain) >= leastToldPain) {
                return tr("It was %1 than expected, beyond your normal spread of %2. You had reported pain.");
            }
            if (reported(Factor::Feel).value_or(usualFeel) < usualFeel) {
                return tr("It was %1 than expected, beyond your normal spread of %2. You felt low that morning.");
            }
        }
        return tr("It was %1 than expected, beyond your normal spread of %2, and nothing recorded says why.");
    }

    [[nodiscard]] QString rest(bool isAll) const
    {
        const QString spread = m_terms.size(*m_found.spreadPercent);
        if (m_found.isRestUnusual()) {
            return unusualRest().arg(m_terms.shift(*m_found.unexplainedPercent), spread);
        }
        return (isAll ? tr("Nothing unusual: no cause stands out, and your normal spread is %1 either way.")
                      : tr("The rest is within your normal spread of %1."))
            .arg(spread);
    }

    [[nodiscard]] QStringList aboutFactors() const
    {
        QStringList sentences;
        std::set<Story> cleared;
        bool anyHolds = false;
        for (const auto& [factor, trial] : m_found.trials) {
            anyHolds = anyHolds || trial.evidence == Evidence::Holds;
            if (trial.evidence == Evidence::EffortUnknown) {
                return {tr("Without a measure of effort, an easy day cannot be told from a bad one, so sleep and load "
                           "were not tested.")};
            }
            if (trial.evidence == Evidence::WithinChance) {
                cleared.insert(traitsOf(factor).story);
            } else if (trial.evidence == Evidence::Holds && !m_found.factors.contains(factor)) {
                sentences << tr("%1 usually matters for you, but is unknown for this day.").arg(Terms::nameOf(factor));
            }
        }
        if (!anyHolds && !cleared.empty()) {
            QStringList stories;
            std::ranges::transform(cleared, std::back_inserter(stories), Terms::inSentence);
            sentences << tr("Tested, with no clear link to %1 so far: %2.")
                             .arg(m_terms.subject(), stories.join(tr(", ", "between the items of a list")));
        }
        return sentences;
    }

    [[nodiscard]] QString aboutNights() const
    {
        const bool hasNights = std::ranges::any_of(m_found.trials, [](const auto& each) {
            return traitsOf(each.first).field && each.second.evidence != Evidence::TooFew;
        });
        return hasNights || m_found.outcome != Outcome::Explained
                   ? QString()
                   : tr("Testing sleep and HRV takes %1 workouts with the night before recorded.").arg(fewestForFactor);
    }

    const Explanation& m_found;
    Terms m_terms;
};

} // namespace

QString Answer::text() const
{
    return paragraph({headline, body});
}

Answer writeExplanation(const Explanation& explanation, Units units)
{
    const ExplanationWords words(explanation, units);
    return {words.headline(), words.body(), words.basis()};
}

QString writePart(const Part& part, const Terms& terms)
{
    const QString shift = terms.shift(part.percent);
    if (!part.interval) {
        return QCoreApplication::translate("Why", "%1 made it about %2.").arg(Terms::departureOf(part), shift);
    }
    // Told in the direction of the effect: "1.2% faster (0.5 to 1.9)".
    const auto [low, high] = part.percent < 0 ? ValueRange{-part.interval->high, -part.interval->low} : *part.interval;
    const QString cause = Terms::departureOf(part);
    const QString contrast = terms.contrast(part);
    if (contrast.isEmpty()) {
        return QCoreApplication::translate("Why", "%1 made it %2 (%3 to %4).")
            .arg(cause, shift, Display::number(low, 1), Display::number(high, 1));
    }
    // A pulse can be high for a pace as well as because of it, and then it made nothing faster.
    return (part.cause == Cause(Condition::Effort)
                ? QCoreApplication::translate("Why", "%1, %2, would normally make it %3 (%4 to %5).")
                : QCoreApplication::translate("Why", "%1, %2, made it %3 (%4 to %5)."))
        .arg(cause, contrast, shift, Display::number(low, 1), Display::number(high, 1));
}

QString writeAdviceLine(const Outlook& outlook, Units units, QDate today)
{
    const AdviceCard card = writeAdvice(outlook, Display(units), today);
    if (card.day == today || card.day == today.addDays(1)) {
        return QCoreApplication::translate("Why", "%1: %2.").arg(card.title, card.action);
    }
    return QCoreApplication::translate("Why", "Advice for %1: %2.").arg(Display::date(card.day), card.action);
}

} // namespace debrief::why
