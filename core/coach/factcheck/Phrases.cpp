#include "coach/factcheck/Phrases.h"

namespace debrief::check {

QString normalised(const QString& text)
{
    static const Phrase invisible(R"([\p{Cf}\p{Mn}])");
    return text.normalized(QString::NormalizationForm_KC).remove(invisible).replace(u'’', u'\'');
}

QStringList sentencesOf(const QString& text)
{
    static const Phrase end(R"((?<=[.!?])\s+|(?<=[。！？])|(?<=[!?])(?=[^\x00-\x7f])|\n)");
    QStringList sentences;
    for (const QString& piece : text.split(end)) {
        sentences << piece.trimmed();
    }
    sentences.removeAll(QString());
    return sentences;
}

QStringList clausesOf(const QString& text)
{
    static const Phrase joint(R"((?<=[;、。—!?\n]|[,:.] )|(?= (?:and|but|while|though|although|yet|so|because|despite|)"
                              R"(until|if|alongside) ))");
    return text.split(joint, Qt::SkipEmptyParts);
}

} // namespace debrief::check
