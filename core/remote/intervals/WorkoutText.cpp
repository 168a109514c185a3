#include "remote/intervals/WorkoutText.h"

#include "domain/Lengths.h"

#include <QRegularExpression>

namespace debrief {
namespace {

/// One line that neither begins as a step does nor holds a count of repeats.
QString asPlainRemark(const QString& text)
{
    static const QRegularExpression stepMark(QStringLiteral(R"(^[-\s]+)"));
    static const QRegularExpression repeatMark(QStringLiteral(R"((?<=\d)\s*[xX]\b)"));
    return text.simplified().remove(stepMark).replace(repeatMark, QStringLiteral("×"));
}

class StepWriter {
public:
    StepWriter(const PlannedSession& session, Units units, const IntervalsThresholds& thresholds)
        : m_isSwim(session.type.sport == Sport::Swimming)
        , m_isMetric(units == Units::Metric)
        , m_thresholds(thresholds)
    {
        const auto anyStepHas = [&session](std::optional<ValueRange> PlannedStep::*range) {
            return std::ranges::any_of(session.blocks, [range](const StepBlock& block) {
                return std::ranges::any_of(block.steps,
                                           [range](const PlannedStep& step) { return (step.*range).has_value(); });
            });
        };
        if (anyStepHas(&PlannedStep::speedMps)) {
            m_kind = Kind::Pace;
        } else if (anyStepHas(&PlannedStep::powerW)) {
            m_kind = Kind::Power;
        } else if (anyStepHas(&PlannedStep::heartRateBpm)) {
            m_kind = Kind::Pulse;
        }
    }

    [[nodiscard]] QString target() const
    {
        switch (m_kind) {
        case Kind::Pace:
            return QStringLiteral("PACE");
        case Kind::Power:
            return QStringLiteral("POWER");
        case Kind::Pulse:
            return QStringLiteral("HR");
        case Kind::None:
            break;
        }
        return QStringLiteral("AUTO");
    }

    [[nodiscard]] std::optional<ThresholdKind> missingThreshold() const
    {
        if (m_kind == Kind::Pace && !m_thresholds.speedMps) {
            return m_isSwim ? ThresholdKind::SwimPace : ThresholdKind::RunPace;
        }
        return m_kind == Kind::Pulse && !m_thresholds.heartRateBpm ? std::optional(ThresholdKind::Lthr) : std::nullopt;
    }

    [[nodiscard]] QString line(const PlannedStep& step) const
    {
        QStringList words{QStringLiteral("-"), lengthOf(step), targetOf(step)};
        if (step.role != StepRole::Work) {
            words << QStringLiteral("intensity=") + keyOf(step.role);
        }
        words.removeAll(QString());
        return words.join(u' ');
    }

private:
    enum class Kind { None, Pace, Power, Pulse };

    /// "m" is minutes here, and "mtr" metres.
    [[nodiscard]] static QString lengthOf(const PlannedStep& step)
    {
        if (!step.distanceM) {
            const int seconds = qRound(step.durationS.value_or(0));
            return seconds % 60 == 0 ? QStringLiteral("%1m").arg(seconds / 60) : QStringLiteral("%1s").arg(seconds);
        }
        for (const auto& [unitM, unit] : {std::pair(metresPerKm, "km"), std::pair(metresPerMile, "mi")}) {
            if (std::abs(std::remainder(*step.distanceM, unitM)) < 0.5) {
                return QString::number(qRound(*step.distanceM / unitM)) + QLatin1String(unit);
            }
        }
        return QStringLiteral("%1mtr").arg(qRound(*step.distanceM));
    }

    [[nodiscard]] QString targetOf(const PlannedStep& step) const
    {
        if (m_kind == Kind::Pace && step.speedMps) {
            return paceOf(*step.speedMps);
        }
        if (m_kind == Kind::Power && step.powerW) {
            return QStringLiteral("%1-%2w").arg(qRound(step.powerW->low)).arg(qRound(step.powerW->high));
        }
        if (m_kind != Kind::Pulse || !step.heartRateBpm || !m_thresholds.heartRateBpm) {
            return {};
        }
        // The syntax has no beats a minute. A share of the service's own threshold comes out as the same beats.
        const auto percent = [this](double bpm) {
            return QString::number(qRound(100 * bpm / *m_thresholds.heartRateBpm));
        };
        return percent(step.heartRateBpm->low) + u'-' + percent(step.heartRateBpm->high) + QLatin1String("% LTHR");
    }

    [[nodiscard]] QString paceOf(ValueRange speedMps) const
    {
        const auto inSwim = m_isMetric ? std::pair(100.0, "100m") : std::pair(100 * metresPerYard, "100y");
        const auto onLand = m_isMetric ? std::pair(metresPerKm, "km") : std::pair(metresPerMile, "mi");
        const auto& [unitM, unit] = m_isSwim ? inSwim : onLand;
        const auto clock = [](double timeS) {
            const int seconds = qRound(timeS);
            return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QLatin1Char('0'));
        };
        return QStringLiteral("%1-%2/%3 Pace")
            .arg(clock(unitM / speedMps.low), clock(unitM / speedMps.high), QLatin1String(unit));
    }

    bool m_isSwim;
    bool m_isMetric;
    IntervalsThresholds m_thresholds;
    Kind m_kind = Kind::None;
};

} // namespace

WorkoutText writeWorkoutText(const PlannedSession& session, const QString& remark, Units units,
                             const IntervalsThresholds& thresholds)
{
    const StepWriter writer(session, units, thresholds);
    QStringList paragraphs{asPlainRemark(remark)};
    int stepCount = 0;
    for (const StepBlock& block : session.blocks) {
        QStringList lines;
        if (block.count > 1) {
            lines << QStringLiteral("%1x").arg(block.count);
        }
        for (const PlannedStep& step : block.steps) {
            lines << writer.line(step);
            ++stepCount;
        }
        paragraphs << lines.join(u'\n'); // A repeat ends at a blank line.
    }
    paragraphs.removeAll(QString());
    return {paragraphs.join(QLatin1String("\n\n")), writer.target(), stepCount, writer.missingThreshold()};
}

} // namespace debrief
