#include "coach/wording/RepeatWords.h"

#include "coach/wording/Sentences.h"

namespace debrief {
namespace {

/// Two seconds in a 400. A GPS cannot tell less than twice that where no lap press bounds the repeat.
constexpr double sameTimeShare = 0.025;
constexpr double samePaceShare = 0.05;

} // namespace

RepeatWords::RepeatWords(const RepeatSet& set, Sport sport, const Display& display)
    : m_set(set)
    , m_sport(sport)
    , m_display(display)
{
}

QString RepeatWords::times() const
{
    const auto [lowS, highS] = m_set.durationS;
    if (std::round(lowS) == std::round(highS)) {
        return Display::lapTime(highS);
    }
    const bool areSeconds = highS < Display::longestInSecondsS;
    return tr("%1 to %2").arg(areSeconds ? Display::number(lowS) : Display::clock(lowS), Display::lapTime(highS));
}

QString RepeatWords::rates() const
{
    const bool isRide = m_sport == Sport::Cycling;
    const double first = isRide ? m_set.rates.low : m_set.rates.high;
    const double last = isRide ? m_set.rates.high : m_set.rates.low;
    const QString from = m_display.outputNumber(first, m_sport);
    return from == m_display.outputNumber(last, m_sport) ? m_display.output(last, m_sport)
                                                         : tr("%1 to %2").arg(from, m_display.output(last, m_sport));
}

QString RepeatWords::set() const
{
    const QString count = Display::number(m_set.count);
    if (m_set.distanceM) {
        return (m_set.isUphill ? tr("%1 × %2 uphill in %3") : tr("%1 × %2 in %3"))
            .arg(count, Display::metres(*m_set.distanceM), times());
    }
    if (!m_set.rate) {
        return m_set.isOfOneLength
                   ? (m_set.isUphill ? tr("%1 × %2 uphill") : tr("%1 × %2 fast"))
                         .arg(count, Display::roughTime(m_set.usualDurationS))
                   : tr("%1 sprints of %2 to %3")
                         .arg(count, Display::roughTime(m_set.durationS.low), Display::roughTime(m_set.durationS.high));
    }
    if (m_set.isOfOneLength) {
        return (m_set.isUphill ? tr("%1 × %2 uphill at %3") : tr("%1 × %2 at %3"))
            .arg(count, Display::roughTime(m_set.usualDurationS), rates());
    }
    return tr("%1 efforts of %2 to %3, at %4")
        .arg(count, Display::roughTime(m_set.durationS.low), Display::roughTime(m_set.durationS.high), rates());
}

QString RepeatWords::summary() const
{
    if (!m_set.lastOverFirstShare) {
        return tr("%1.").arg(set());
    }
    const double share = *m_set.lastOverFirstShare;
    const bool isRide = m_sport == Sport::Cycling;
    if (m_set.distanceM ? std::abs(share) <= sameTimeShare || std::abs(m_set.lastLessFirstS) <= 1
                        : std::abs(share) <= samePaceShare) {
        return (isRide ? tr("%1, the last as strong as the first.") : tr("%1, the last as quick as the first."))
            .arg(set());
    }
    if (isRide) {
        return (share > 0 ? tr("%1, the last one %2 stronger than the first.")
                          : tr("%1, the last one %2 weaker than the first."))
            .arg(set(), Display::percent(std::abs(share)));
    }
    return (share > 0 ? tr("%1, the last one %2 quicker than the first.")
                      : tr("%1, the last one %2 slower than the first."))
        .arg(set(),
             m_set.distanceM ? Display::lapTime(std::abs(m_set.lastLessFirstS)) : Display::percent(std::abs(share)));
}

QString RepeatWords::evenness() const
{
    if (!m_set.lastOverFirstShare || m_set.count < 3) {
        return {};
    }
    const double spread = m_set.rates.high / m_set.rates.low - 1;
    if (spread <= 2 * sameTimeShare) {
        return tr("They were even: all within %1 of each other.").arg(Display::percent(std::max(spread, 0.01)));
    }
    constexpr double unevenShare = 0.1;
    return m_set.distanceM && spread > unevenShare
               ? tr("They were uneven: the quickest and the slowest were %1 apart.").arg(Display::percent(spread))
               : QString();
}

QString RepeatWords::rest() const
{
    return paragraph({m_set.usualRecoveryS
                          ? tr("Recoveries were about %1.").arg(Display::roughTime(*m_set.usualRecoveryS))
                          : QString(),
                      m_set.otherCount > 0 ? tr("You did %n more effort(s) beside the set.", nullptr, m_set.otherCount)
                                           : QString()});
}

} // namespace debrief
