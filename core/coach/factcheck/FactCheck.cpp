#include "coach/factcheck/FactCheck.h"

#include "coach/factcheck/Claims.h"
#include "coach/factcheck/Phrases.h"

namespace debrief::check {
namespace {

/// Whose a figure is, where a card has several of one quantity. Its placeholder's name begins with this.
struct FigureRole {
    const char* prefix;
    Phrase justBefore;
    Phrase justAfter;
    Phrase nearby; ///< Any of the words that the figure needs in its clause.
};

const FigureRole* roleBetween(const QString& before, const QString& after, const std::vector<FigureRole>& roles)
{
    const auto role = std::ranges::find_if(
        roles, [&](const FigureRole& each) { return each.justBefore.isIn(before) || each.justAfter.isIn(after); });
    return role == roles.end() ? nullptr : &*role;
}

const std::vector<FigureRole>& figureRoles()
{
    const auto ending = [](const char* english, const char* japanese) {
        return Phrase(QStringLiteral(R"((?:\b(?:%1)(?: (?:of|is|was|at about|about|around|only|just))* |%2)$)")
                          .arg(english, japanese));
    };
    const auto beginning = [](const char* english, const char* japanese) {
        return Phrase(QStringLiteral(R"(^(?: (?:%1)\b|%2))").arg(english, japanese));
    };
    const Phrase never("(?!)");
    static const std::vector<FigureRole> roles{
        {"gap_in_", ending("by|gap|difference", "差[はが]|より、?"),
         beginning("faster|slower|quicker|above|below|higher|lower|outside|(?:over|under|off) your",
                   "(?:も|ほど)?(?:[速遅高低]|[上下]回|更新)"),
         Phrase("by|gap|difference|than|faster|slower|quicker|above|below|higher|lower|outside|off|over|under|up|down|"
                "ahead|behind|more|less|out of",
                "[差速遅高低上下]|更新|より")},
        {"usual_",
         ending("(?<!than )(?:usual|normal|typical)(?:ly)?(?: for [a-z ]+?| pace| power| heart rate| average| run| "
                "ride| [a-z]+(?: in)? at)?|median",
                "(?:いつも|普段|通常)の?(?:ペース|平均|心拍数?)?[のは]?"),
         beginning("(?:that )?you (?:usual|normal|typical)ly", "が(?:いつも|普段)の"),
         Phrase("(?:usual|normal|typical)(?:ly)?|median|norm|customary|habitual|tend|generally|recent|similar",
                "いつも|普段|ふだん|通常|平常|最近")},
        {"earlier_", ending("(?:up|down) from|before it|last week's", "(?:前|先週)[のは]"),
         beginning("a week (?:before|ago|earlier)|last week", "から"),
         Phrase("from|before|ago|earlier|last|previous(?:ly)?|was|were", "前|先週|から|まで")},
        {"limit_", ending("up to|under|tops out at|ceiling|limit", "(?:目安|上限)は"),
         beginning("at most", "までで|未満|以下"),
         Phrase("up to|under|below|tops?|ceiling|limit|cap|most|ends|beyond|above|past|over|stops",
                "目安|上限|まで|未満|以下|超")},
        {"peak_", ending("reached|peaked at", "最[大高]は?"), beginning("at its peak", "まで上が"),
         Phrase(R"(reach\w*|peak\w*|max\w*|high\w*|top\w*|touch\w*|up to)", "まで|最[大高]|ピーク")},
        {"flat_", ending("worth|equal to", "平地(?:なら|では?|換算で?)"), beginning("on the flat", "相当"),
         Phrase("flat|level|worth|equivalent", "平地|平坦|相当")},
        {"sleep_", ending("slept", "睡眠(?:時間)?[がは]|一晩あたり"), beginning("of sleep|a night", "の睡眠"),
         Phrase(R"(sleep\w*|slept|nights?|bed)", "[眠寝晩夜]")},
        {"warm_up_", ending("warmed up for", "ウォームアップは"), never, Phrase(R"(warm\w*)", "アップ")},
        {"cool_down_", ending("cooled down for", "クールダウンは"), never, Phrase(R"(cool\w*)", "ダウン")},
    };
    return roles;
}

/// The name without its role and its number.
QString quantityIn(const QString& name, const FigureRole* role)
{
    static const Phrase number(R"(_\d+$)");
    return name.mid(role != nullptr ? QLatin1String(role->prefix).size() : 0).remove(number);
}

/// A figure is misplaced where it lacks the words of its own role, or has those of another figure like it.
bool isMisplaced(const QString& name, const QString& clause, qsizetype start, const Draft& draft)
{
    const std::vector<FigureRole>& roles = figureRoles();
    const auto named =
        std::ranges::find_if(roles, [&](const FigureRole& role) { return name.startsWith(role.prefix); });
    const FigureRole* own = named == roles.end() ? nullptr : &*named;
    const FigureRole* given = roleBetween(clause.left(start), clause.mid(start + name.size() + 2), roles);
    if (given != nullptr && (given == own || draft.placeholders.contains(given->prefix + quantityIn(name, own)))) {
        return given != own;
    }
    static const Phrase placeholder(R"(\{\w+\})"); // Its name would pass for the words.
    return own != nullptr && !own->nearby.isIn(QString(clause).replace(placeholder, " "));
}

/// The patterns read English and Japanese only, and would find nothing wrong in Chinese or Russian.
bool isInScriptOf(const QString& draft, const QString& text)
{
    static const Phrase kana(R"([ぁ-んァ-ン])");
    static const Phrase foreignLetter(R"([^\P{L}\p{Latin}])");
    return kana.isIn(draft) ? kana.isIn(text) : !foreignLetter.isIn(text);
}

/// The steps are shown as they are, so a rewording has no cause to speak of a part that its draft does not.
Faults checkSessionParts(const QString& text, const Draft& draft)
{
    static const std::array parts{
        Phrase(R"(warm(?:ing)?[- ]?ups?)", "ウォー(?:ム|ミング)アップ"),
        Phrase(R"(cool(?:ing)?[- ]?downs?)", "クー(?:ル|リング)ダウン"),
        Phrase("reps?|repeats?|repetitions?|sets|steps|recoveries", "本数|セット|レスト|つなぎ|繰り返"),
        Phrase("strides|surges|pick-?ups", "流し|ウィンドスプリント"),
        Phrase("(?:up)?hills?", "坂"),
    };
    Faults faults;
    for (const Phrase& part : parts) {
        if (const auto match = part.match(normalised(text)); match.hasMatch() && !part.isIn(normalised(draft.text))) {
            faults.push_back({FaultKind::WrongAdvice, match.captured()});
        }
    }
    return faults;
}

} // namespace

Draft draftOf(CardKind card, const QString& text, QStringList shownBeside)
{
    const auto nameOf = [](const QString& quantity, const QString& before, const QString& after) -> QString {
        const FigureRole* role = roleBetween(before, after, figureRoles());
        return role != nullptr ? role->prefix + quantity : quantity;
    };
    shownBeside.removeAll(QString());
    Draft draft{.card = card, .shownBeside = std::move(shownBeside)};
    draft.text = withPlaceholders(text, nameOf, draft.placeholders);
    return draft;
}

Faults checkCard(const QString& text, const Draft& draft)
{
    static const Phrase markup(R"(://|www\.|</?[a-z][^>]*>|[*`]|\]\()");
    if (text.trimmed().isEmpty() || text.size() > std::max<qsizetype>(longestCardText, draft.text.size()) ||
        markup.isIn(text) || !isInScriptOf(draft.text, text)) {
        return {{FaultKind::Malformed, markup.match(text.left(longestCardText)).captured()}};
    }
    if (Faults faults = checkFigures(text, draft.placeholders); !faults.empty()) {
        return faults;
    }
    const QStringList trusted = QStringList{filledIn(draft.text, draft.placeholders)} + draft.shownBeside;
    Faults faults = checkClaims(filledIn(text, draft.placeholders), trusted.join('\n'), draft.card);
    for (const QString& clause : clausesOf(normalised(text))) {
        for (const auto& [name, figure] : usedIn(clause, draft.placeholders)) {
            const QString placeholder = '{' + name + '}';
            if (isMisplaced(name, clause, clause.indexOf(placeholder), draft) ||
                isMisplaced(name, clause, clause.lastIndexOf(placeholder), draft)) {
                faults.push_back({FaultKind::MisplacedFigure, placeholder});
            }
        }
    }
    if (!draft.session.isEmpty()) {
        std::ranges::copy(checkSessionParts(text, draft), std::back_inserter(faults));
    }
    // Only their order tells figures of one role apart, such as the halves of a race.
    for (const auto& [name, figure] : usedIn(text, draft.placeholders)) {
        if (const qsizetype second = text.indexOf('{' + name + "_2}");
            second >= 0 && second < text.indexOf('{' + name + '}')) {
            faults.push_back({FaultKind::MisplacedFigure, '{' + name + "_2}"});
        }
    }
    return faults;
}

} // namespace debrief::check
