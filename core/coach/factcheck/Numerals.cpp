#include "coach/factcheck/Numerals.h"

#include "coach/factcheck/Phrases.h"

namespace debrief::check {
namespace {

const QStringList& smallNumberWords()
{
    static const QStringList words = QStringLiteral("zero one two three four five six seven eight nine ten eleven "
                                                    "twelve thirteen fourteen fifteen sixteen seventeen eighteen "
                                                    "nineteen")
                                         .split(' ');
    return words;
}

const QStringList& tensWords()
{
    static const QStringList words = QStringLiteral("twenty thirty forty fifty sixty seventy eighty ninety").split(' ');
    return words;
}

QString replaceEach(const QString& text, const Phrase& phrase, auto replacementFor)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : phrase.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + replacementFor(match);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

double valueOfWords(const QString& words)
{
    static const Phrase gap("[ -]");
    double thousands = 0;
    double rest = 0;
    for (const QString& word : words.split(gap)) {
        if (word == "hundred") {
            rest = std::max(rest, 1.0) * 100;
        } else if (word == "thousand") {
            thousands = std::max(std::exchange(rest, 0), 1.0) * 1000;
        } else if (const auto ten = tensWords().indexOf(word); ten >= 0) {
            rest += static_cast<double>(ten + 2) * 10;
        } else {
            rest += static_cast<double>(std::max<qsizetype>(smallNumberWords().indexOf(word), 0));
        }
    }
    return thousands + rest;
}

QString withIdiomsAsDigits(QString text)
{
    static const std::vector<std::pair<Phrase, QString>> idioms{
        {Phrase(R"(\b(day|night|week|workout|session|run) or two\b)"), R"(\1)"},
        {Phrase(R"(\b(?:half an hour|a half[ -]hour)\b)"), "30 min"},
        {Phrase(R"(\bthree[ -]quarters of an hour\b)"), "45 min"},
        {Phrase(R"(\ba quarter of an hour\b)"), "15 min"},
        {Phrase(R"(\bhalf a minute\b)"), "30 s"},
        {Phrase(R"(\ban hour and a half\b)"), "90 min"},
        {Phrase(R"((?<!km |miles |metres |meters )\ban hour\b)"), "1 hour"},
        {Phrase(R"(\ba (?:full |whole )?(minute|second|beat)(?= (?:faster|slower|quicker|per|higher|lower|of)\b))"),
         R"(1 \1)"},
        {Phrase(R"(\ba couple of (?=beats|seconds|watts|points|degrees|minutes|hours))"), "about 2 "},
        {Phrase(R"(\ba dozen\b)"), "12"},
        {Phrase(R"(\ba fortnight\b)"), "14 days"},
        {Phrase(R"(\btwo[ -]thirds\b)"), "about 67%"},
        {Phrase(R"(\bthree[ -]quarters\b)"), "about 75%"},
        {Phrase(R"(\b(?:a|one)[ -]third(?= of\b))"), "about 33%"},
        {Phrase(R"(\b(?:a|one)[ -]quarter(?= of\b))"), "about 25%"},
        {Phrase(R"(\b(?:a|one)[ -]fifth(?= of\b))"), "about 20%"},
        {Phrase(R"((?<!first |second |last |back |middle |later |final )\bhalf(?= (?:of|the|your)\b))"), "50%"},
        {Phrase(R"(\b(?:doubled?|twice(?= (?:as|your|the)\b))\b(?!-))"), "2 fold"},
        {Phrase(R"(\btripled?\b)"), "3 fold"},
    };
    for (const auto& [idiom, digits] : idioms) {
        text.replace(idiom, digits);
    }
    return text;
}

QString withOrdinalsAsDigits(const QString& text)
{
    static const QStringList ordinals =
        QStringLiteral("third fourth fifth sixth seventh eighth ninth tenth").split(' ');
    static const Phrase counted(
        QStringLiteral(R"(\b(%1)(?= (?:\w+ )?(?:run|ride|swim|workout|session|day|night|time)\b))")
            .arg(ordinals.join('|')));
    return replaceEach(text, counted, [](const QRegularExpressionMatch& match) {
        return QString::number(ordinals.indexOf(match.captured(1)) + 3);
    });
}

/// Without a unit after it or a name before it, "one" is a pronoun.
bool countsSomething(const QString& text, const QRegularExpressionMatch& one)
{
    static const Phrase unit(R"([ -](?:beat|bpm|second|minute|hour|kilomet|km|mile|watt|percent|per cent|degree|point|)"
                             R"(and a half|of \w+ planned))");
    static const Phrase name(R"(\b(?:zones?|minus|plus|negative) $)");
    return unit.at(text, one.capturedEnd()).hasMatch() || name.isIn(text.left(one.capturedStart()).right(16));
}

QString digitsOfKanji(const QString& kanji)
{
    static const QString digits = QStringLiteral("〇一二三四五六七八九");
    static const QString powers = QStringLiteral("十百千");
    double total = 0;
    double pending = 0;
    for (const QChar sign : kanji) {
        if (const auto power = powers.indexOf(sign); power >= 0) {
            total += std::max(std::exchange(pending, 0), 1.0) * std::pow(10, power + 1);
        } else {
            pending = pending * 10 + static_cast<double>(digits.indexOf(sign));
        }
    }
    return QString::number(total + pending, 'f', 0);
}

} // namespace

QString withWordsAsDigits(QString text)
{
    static const QString digit = smallNumberWords().mid(1, 9).join('|');
    static const QString twoDigits = QStringLiteral("(?:(?:%1)(?:[ -](?:%2))?|%3)\\b")
                                         .arg(tensWords().join('|'), digit, smallNumberWords().mid(10).join('|'));
    static const QString small = QStringLiteral("(?:%1|(?:zero|%2)\\b)").arg(twoDigits, digit);
    static const QString hundreds = QStringLiteral("(?:(?:(?:a|%1)[ -])?hundred\\b(?:(?: and)?[ -]%1)?|%1)").arg(small);
    // As it is said aloud: "one forty-eight" is a pulse, and "five thirty" a pace.
    static const Phrase spoken(QStringLiteral(R"(\b(%1)[ -](%2)(?![ -](?:minute|second)))").arg(digit, twoDigits));
    static const Phrase number(
        QStringLiteral(R"(\b((?:(?:a|%1) thousand\b(?:(?: and)? %1)?|%1))(?: point((?: (?:zero|%2)\b)+))?)")
            .arg(hundreds, digit));
    static const Phrase half(R"((\d)[ -]and[ -]a[ -]half\b)");
    static const Phrase negative(R"(\b(?:minus|negative) (?=\d))");
    static const Phrase positive(R"(\b(?:plus|positive) (?=\d))");

    text =
        replaceEach(withOrdinalsAsDigits(withIdiomsAsDigits(text)), spoken, [](const QRegularExpressionMatch& match) {
            return QStringLiteral("%1%2%3")
                .arg(valueOfWords(match.captured(1)))
                .arg(match.captured(1) == "one" ? "" : ":")
                .arg(valueOfWords(match.captured(2)));
        });
    text = replaceEach(text, number, [&text](const QRegularExpressionMatch& match) {
        if (match.captured() == "zero" || (match.captured() == "one" && !countsSomething(text, match))) {
            return match.captured();
        }
        QString digits = QString::number(valueOfWords(match.captured(1)), 'f', 0);
        digits += match.capturedLength(2) > 0 ? "." : "";
        for (const QString& decimal : match.captured(2).split(' ', Qt::SkipEmptyParts)) {
            digits += QString::number(valueOfWords(decimal));
        }
        return digits;
    });
    return text.replace(half, R"(\1.5)").replace(negative, "-").replace(positive, "+");
}

QString withKanjiAsDigits(const QString& text)
{
    static const Phrase number("([〇一二三四五六七八九十百千]+)(?:[点・]([〇一二三四五六七八九]+))?");
    static const Phrase lookAlike(
        "一(?!時間|週間|分(?!の)|秒|キロ|拍|割|[かヶカ]月|[〇一二三四五六七八九十百千点])|十分(?!間|\\d+秒)|"
        "二度と|三昧|四肢|四頭|千切|百も");
    static const Phrase named("(?:ゾーン|マイナス|プラス)$");
    static const Phrase half(R"((\d)(時間|分|キロ|km)半)");
    static const Phrase negative(R"(マイナス ?(?=\d))");
    static const Phrase positive(R"(プラス ?(?=\d))");
    QString result = replaceEach(text, number, [&text](const QRegularExpressionMatch& match) {
        if (lookAlike.at(text, match.capturedStart()).hasMatch() &&
            !named.isIn(text.left(match.capturedStart()).right(4))) {
            return match.captured();
        }
        return digitsOfKanji(match.captured(1)) +
               (match.capturedLength(2) > 0 ? '.' + digitsOfKanji(match.captured(2)) : QString());
    });
    return result.replace(half, R"(\1.5\2)").replace(negative, "-").replace(positive, "+").replace("半分", "50%");
}

} // namespace debrief::check
