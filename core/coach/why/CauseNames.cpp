#include "coach/why/Terms.h"

namespace debrief::why {
namespace {

/// A cause's name, and how it reads when above and when below the usual.
struct CauseWords {
    const char* name;
    const char* above;
    const char* below;
};

/// In the order of Factor.
constexpr std::array<CauseWords, allOf<Factor>().size()> factorWords{{
    {QT_TRANSLATE_NOOP("Causes", "Sleep"), QT_TRANSLATE_NOOP("Causes", "More sleep"),
     QT_TRANSLATE_NOOP("Causes", "Less sleep")},
    {QT_TRANSLATE_NOOP("Causes", "Sleep score"), QT_TRANSLATE_NOOP("Causes", "Better sleep"),
     QT_TRANSLATE_NOOP("Causes", "Poorer sleep")},
    {QT_TRANSLATE_NOOP("Causes", "Sleep debt"), QT_TRANSLATE_NOOP("Causes", "More sleep debt"),
     QT_TRANSLATE_NOOP("Causes", "Less sleep debt")},
    {QT_TRANSLATE_NOOP("Causes", "Sleep efficiency"), QT_TRANSLATE_NOOP("Causes", "Sounder sleep"),
     QT_TRANSLATE_NOOP("Causes", "More broken sleep")},
    {QT_TRANSLATE_NOOP("Causes", "REM sleep"), QT_TRANSLATE_NOOP("Causes", "More REM sleep"),
     QT_TRANSLATE_NOOP("Causes", "Less REM sleep")},
    {QT_TRANSLATE_NOOP("Causes", "Deep sleep"), QT_TRANSLATE_NOOP("Causes", "More deep sleep"),
     QT_TRANSLATE_NOOP("Causes", "Less deep sleep")},
    {QT_TRANSLATE_NOOP("Causes", "Stress the day before"), QT_TRANSLATE_NOOP("Causes", "More stress the day before"),
     QT_TRANSLATE_NOOP("Causes", "Less stress the day before")},
    {QT_TRANSLATE_NOOP("Causes", "Peak stress the day before"), QT_TRANSLATE_NOOP("Causes", "Higher peak stress"),
     QT_TRANSLATE_NOOP("Causes", "Lower peak stress")},
    {QT_TRANSLATE_NOOP("Causes", "Calm time the day before"), QT_TRANSLATE_NOOP("Causes", "More calm time"),
     QT_TRANSLATE_NOOP("Causes", "Less calm time")},
    {QT_TRANSLATE_NOOP("Causes", "HRV"), QT_TRANSLATE_NOOP("Causes", "Higher HRV"),
     QT_TRANSLATE_NOOP("Causes", "Lower HRV")},
    {QT_TRANSLATE_NOOP("Causes", "HRV over the week"), QT_TRANSLATE_NOOP("Causes", "A week of higher HRV"),
     QT_TRANSLATE_NOOP("Causes", "A week of lower HRV")},
    {QT_TRANSLATE_NOOP("Causes", "Resting heart rate"), QT_TRANSLATE_NOOP("Causes", "A higher resting heart rate"),
     QT_TRANSLATE_NOOP("Causes", "A lower resting heart rate")},
    {QT_TRANSLATE_NOOP("Causes", "Body Battery on waking"), QT_TRANSLATE_NOOP("Causes", "A fuller Body Battery"),
     QT_TRANSLATE_NOOP("Causes", "A lower Body Battery")},
    {QT_TRANSLATE_NOOP("Causes", "Body Battery at bedtime"),
     QT_TRANSLATE_NOOP("Causes", "A fuller Body Battery at bedtime"),
     QT_TRANSLATE_NOOP("Causes", "A lower Body Battery at bedtime")},
    {QT_TRANSLATE_NOOP("Causes", "Body Battery charged the day before"),
     QT_TRANSLATE_NOOP("Causes", "More Body Battery charged"),
     QT_TRANSLATE_NOOP("Causes", "Less Body Battery charged")},
    {QT_TRANSLATE_NOOP("Causes", "Body Battery drained the day before"),
     QT_TRANSLATE_NOOP("Causes", "More Body Battery drained"),
     QT_TRANSLATE_NOOP("Causes", "Less Body Battery drained")},
    {QT_TRANSLATE_NOOP("Causes", "Training readiness"), QT_TRANSLATE_NOOP("Causes", "Higher readiness"),
     QT_TRANSLATE_NOOP("Causes", "Lower readiness")},
    {QT_TRANSLATE_NOOP("Causes", "Form (TSB)"), QT_TRANSLATE_NOOP("Causes", "Fresher legs"),
     QT_TRANSLATE_NOOP("Causes", "Training fatigue")},
    {QT_TRANSLATE_NOOP("Causes", "Load the day before"), QT_TRANSLATE_NOOP("Causes", "A harder day before"),
     QT_TRANSLATE_NOOP("Causes", "An easier day before")},
    {QT_TRANSLATE_NOOP("Causes", "Load in 7 days"), QT_TRANSLATE_NOOP("Causes", "A heavier week"),
     QT_TRANSLATE_NOOP("Causes", "A lighter week")},
    {QT_TRANSLATE_NOOP("Causes", "Load in 14 days"), QT_TRANSLATE_NOOP("Causes", "A heavier fortnight"),
     QT_TRANSLATE_NOOP("Causes", "A lighter fortnight")},
    {QT_TRANSLATE_NOOP("Causes", "Load in 30 days"), QT_TRANSLATE_NOOP("Causes", "A heavier month"),
     QT_TRANSLATE_NOOP("Causes", "A lighter month")},
    {QT_TRANSLATE_NOOP("Causes", "Recovery still owed"), QT_TRANSLATE_NOOP("Causes", "Less time to recover"),
     QT_TRANSLATE_NOOP("Causes", "More time to recover")},
    {QT_TRANSLATE_NOOP("Causes", "Recovery time advised"), QT_TRANSLATE_NOOP("Causes", "More recovery needed"),
     QT_TRANSLATE_NOOP("Causes", "Less recovery needed")},
}};

/// In the order of Condition.
constexpr std::array<CauseWords, allOf<Condition>().size()> conditionWords{{
    {QT_TRANSLATE_NOOP("Causes", "Effort"), QT_TRANSLATE_NOOP("Causes", "A harder effort"),
     QT_TRANSLATE_NOOP("Causes", "An easier effort")},
    {QT_TRANSLATE_NOOP("Causes", "Hills"), QT_TRANSLATE_NOOP("Causes", "Tougher terrain"),
     QT_TRANSLATE_NOOP("Causes", "Gentler terrain")},
    {QT_TRANSLATE_NOOP("Causes", "Heat"), QT_TRANSLATE_NOOP("Causes", "Warmer weather"),
     QT_TRANSLATE_NOOP("Causes", "Cooler weather")},
    {QT_TRANSLATE_NOOP("Causes", "Duration"), QT_TRANSLATE_NOOP("Causes", "A longer workout"),
     QT_TRANSLATE_NOOP("Causes", "A shorter workout")},
    {QT_TRANSLATE_NOOP("Causes", "Surface"), QT_TRANSLATE_NOOP("Causes", "The surface"),
     QT_TRANSLATE_NOOP("Causes", "The surface")},
    {QT_TRANSLATE_NOOP("Causes", "Fitness trend"), QT_TRANSLATE_NOOP("Causes", "Your recent trend"),
     QT_TRANSLATE_NOOP("Causes", "Your recent trend")},
}};

const CauseWords& wordsOf(Cause cause)
{
    const auto* factor = std::get_if<Factor>(&cause);
    return factor != nullptr ? factorWords.at(static_cast<std::size_t>(*factor))
                             : conditionWords.at(static_cast<std::size_t>(std::get<Condition>(cause)));
}

} // namespace

QString Terms::nameOf(Cause cause)
{
    return QCoreApplication::translate("Causes", wordsOf(cause).name);
}

QString Terms::departureOf(const Part& part)
{
    const CauseWords& words = wordsOf(part.cause);
    return QCoreApplication::translate("Causes", part.isAbove ? words.above : words.below);
}

} // namespace debrief::why
