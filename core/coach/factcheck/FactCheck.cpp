#include "coach/factcheck/FactCheck.h"

#include "coach/factcheck/Checks.h"
#include "coach/factcheck/Phrases.h"

namespace debrief::check {
namespace {

/// The patterns read English and Japanese only, and would find nothing wrong in Chinese or Russian.
bool isInScriptOf(const QString& draft, const QString& text)
{
    static const Phrase kana(R"([ぁ-んァ-ン])");
    static const Phrase foreignLetter(R"([^\P{L}\p{Latin}])");
    return kana.isIn(draft) ? kana.isIn(text) : !foreignLetter.isIn(text);
}

} // namespace

Faults checkCard(const QString& text, const FactSheet& sheet)
{
    static const Phrase markup(R"(://|www\.|</?[a-zA-Z][^>]*>|\*\*|```|\]\(|[{}])");
    if (text.trimmed().isEmpty() || text.size() > longestCardText || markup.isIn(text) ||
        !isInScriptOf(sheet.draft, text)) {
        return {{FaultKind::Malformed, markup.firstIn(text.left(longestCardText))}};
    }
    const QString whole = normalised(text);
    const QStringList own = sentencesOf(normalised(sheet.draft));
    Faults faults;
    for (const QString& sentence : sentencesOf(whole)) {
        if (!own.contains(sentence)) {
            checkNumbers(sentence, sheet, faults);
            checkTopics(sentence, sheet, faults);
            checkDirections(sentence, whole, sheet, faults);
            checkVerdicts(sentence, sheet, faults);
            checkAdvice(sentence, sheet, faults);
        }
    }
    return faults;
}

Faults checkFigures(const QString& text, const FactSheet& sheet)
{
    Faults faults;
    for (const QString& sentence : sentencesOf(normalised(text))) {
        checkNumbers(sentence, sheet, faults);
    }
    return faults;
}

void addFiguresOf(const QString& text, FactSheet& sheet)
{
    for (const QString& sentence : sentencesOf(normalised(text))) {
        for (const Mention& mention : mentionsIn(sentence)) {
            const Unit unit = unitsOf(mention, sentence, sheet).front();
            for (const Role role : {sheet.card ? Role::Stated : Role::Any, Role::Any}) {
                if (!follows(mention, sentence, sheet)) {
                    sheet.add(unit.quantity, mention.value * unit.scale + unit.offset, role);
                }
            }
        }
    }
}

} // namespace debrief::check
