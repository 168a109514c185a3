#include "coach/why/Answers.h"
#include "coach/wording/Sentences.h"

#include <QLocale>

#include <algorithm>

namespace debrief::why {
namespace {

class LinkWords {
    Q_DECLARE_TR_FUNCTIONS(LinkWords)

public:
    static QString judgement(const Link& link, const Terms& terms)
    {
        const QString name = Terms::nameOf(link.factor);
        const int count = link.trial.workoutCount;
        switch (link.trial.evidence) {
        case Evidence::Holds:
            return effect(link, terms);
        case Evidence::CreditedElsewhere:
            return tr("%1 goes with %2, but adds nothing to a factor that tells the same story better.")
                .arg(name, terms.subject());
        case Evidence::WithinChance:
            return (link.isSignificant()
                        ? tr("%1 seems linked to %2 in the raw figures, but not beyond chance once effort, hills, heat "
                             "and fitness are allowed for, over %n workout(s).",
                             nullptr, count)
                        : tr("%1 has not predicted %2 over %n workout(s).", nullptr, count))
                .arg(name, terms.subject());
        case Evidence::NoVariation:
            return tr("%1 has hardly varied on its own, so its effect cannot be told.").arg(name);
        case Evidence::EffortUnknown:
            return tr("%1 cannot be tested without a measure of effort, such as heart rate.").arg(name);
        case Evidence::TooFew:
            break;
        }
        return tr("%1 is known for %n workout(s); judging it takes %2 comparable ones.", nullptr, count)
            .arg(name)
            .arg(fewestForFactor);
    }

    static Answer summary(const Links& links, const Terms& terms)
    {
        QStringList names;
        int tested = 0;
        for (const Link& link : links.links) {
            tested += link.trial.slope ? 1 : 0;
            if (link.trial.evidence == Evidence::Holds) {
                names << Terms::nameOf(link.factor);
            }
        }
        const QString basis = terms.basis(links.basis);
        if (tested == 0) {
            return {tr("Too little to go by yet."),
                    tr("Testing a factor takes %1 workouts with a measure of effort, such as heart rate.")
                        .arg(fewestForFactor),
                    basis};
        }
        if (names.isEmpty()) {
            return {tr("Nothing has predicted %1 beyond the conditions.").arg(terms.subject()),
                    tr("Debrief tested %n factor(s). That is common, and a small effect can take a year to show.",
                       nullptr, tested),
                    basis};
        }
        return {tr("What predicts %1: %2.").arg(terms.subject(), QLocale().createSeparatedList(names)),
                tr("Debrief tested %n factor(s), allowing for effort, hills, heat and your changing fitness.", nullptr,
                   tested),
                basis};
    }

private:
    /// A change that people can picture.
    static double stepOf(Factor factor)
    {
        switch (traitsOf(factor).unit) {
        case FactorUnit::Hours:
            return traitsOf(factor).story == Story::Load ? 12 : 1;
        case FactorUnit::Bpm:
        case FactorUnit::Percent:
            return 5;
        case FactorUnit::Load:
            return 100;
        case FactorUnit::Rating:
        case FactorUnit::Days:
            return 2;
        default:
            return 10;
        }
    }

    static QString effect(const Link& link, const Terms& terms)
    {
        const FactorTraits traits = traitsOf(link.factor);
        const double step = stepOf(link.factor);
        const Estimate change = link.trial.slope->times(traits.harmsWhenHigh ? step : -step);
        const ValueRange range = change.times(change.value < 0 ? -1 : 1).interval();
        const bool isScore = traits.unit == FactorUnit::Score || traits.unit == FactorUnit::Balance ||
                             traits.unit == FactorUnit::Load || traits.unit == FactorUnit::Rating;
        return (traits.harmsWhenHigh ? tr("%1: with %2 more, %3 has been %4 (%5 to %6).")
                                     : tr("%1: with %2 less, %3 has been %4 (%5 to %6)."))
            .arg(Terms::nameOf(link.factor),
                 isScore ? tr("%1 points").arg(Display::number(step)) : Terms::figure(link.factor, step),
                 terms.subject(), terms.shift(change.value), Display::number(range.low, 1),
                 Display::number(range.high, 1));
    }
};

} // namespace

Answer writeLinks(const Links& links, Units units)
{
    return LinkWords::summary(links, Terms(links.metric, links.sport, units));
}

QString writeLink(const Link& link, const Terms& terms)
{
    return LinkWords::judgement(link, terms);
}

} // namespace debrief::why
