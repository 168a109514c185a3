#include "coach/factcheck/Phrases.h"

#include "coach/factcheck/Numerals.h"

namespace debrief::check {

QString normalised(const QString& text)
{
    static const Phrase invisible(R"([\p{Cf}*`])");
    static const Phrase minus(R"([−‐‑]|(?<![\w%] )(?<![\w%])–(?=\d)|(?<=is |at |of |from )–(?=\d))");
    static const Phrase apostrophe("[’′]");
    static const Phrase spaces(R"([^\S\n]+)");
    QString plain = QString(text).replace("½", ".5").normalized(QString::NormalizationForm_KC).toLower();
    plain.remove(invisible).replace(minus, "-").replace(apostrophe, "'").replace(spaces, " ");
    return withKanjiAsDigits(withWordsAsDigits(plain));
}

QStringList sentencesOf(const QString& text)
{
    static const Phrase end(R"((?<=[.!?])(?<!vs\.|approx\.|e\.g\.)\s+|(?<=[。！？])|(?<=[!?])(?=[^\x00-\x7f])|\n)");
    QStringList sentences;
    for (const QString& piece : text.split(end)) {
        sentences << piece.trimmed();
    }
    sentences.removeAll(QString());
    return sentences;
}

QStringList clausesOf(const QString& sentence)
{
    static const Phrase joint(
        R"((?<=[;、—]|[,:] | [-–] )|(?= (?:but|while|though|although|whereas|yet|so|because|)"
        R"(despite|until|if|and(?! -?\d)|(?<!line |par |level |consistent |compared )with(?= (?:a|an|your|heart|hr|pace|no)\b)) ))");
    return sentence.split(joint, Qt::SkipEmptyParts);
}

bool isDenied(const QString& clause, qsizetype start, qsizetype end)
{
    static const Phrase before(R"(n't\b|\b(?:no|not|never|nothing|neither|nor|without|rather than|instead of)\b)");
    static const Phrase after("ない|なく|ません|なし|なかっ|(?<![ま必わは])ず");
    return before.isIn(clause.left(start)) || after.isIn(clause.mid(end));
}

bool isHypothetical(const QString& clause)
{
    static const Phrase words(
        "until|if|whether|once|when|should|will|would|could|can|may|might|lets?|keep|try|aim|helps?|"
        "allows?|needs?|wants?|to (?:get|bring|come|stay|keep|be|go|run|feel)|\\w+'ll",
        "まで(?!に?[上下低改回落])|れば|たら|ましょう|ように|ください|でしょう|はず|ために");
    return words.isIn(clause);
}

bool speaksOfTomorrow(const QString& text)
{
    static const Phrase words("tomorrow|next day|day after", "明日|翌日|あした");
    return words.isIn(text);
}

bool speaksOfToday(const QString& text)
{
    static const Phrase words("today|yesterday|after (?:that|this|your|the|an?)|this (?:run|ride|swim|workout|session)",
                              "今日|本日|今回|昨日|の後|のあと|翌日");
    return words.isIn(text);
}

const Phrase& usualWords()
{
    static const Phrase words(
        "usual|usually|always|typical|typically|normal|normally|norm|median|baseline|similar|comparable|"
        "recent|recently|your(?: [\\d:.]+(?: ?\\S+)?)? average",
        "いつも|普段|ふだん|通常|平常|中央値|最近|直近|同様|同種");
    return words;
}

} // namespace debrief::check
