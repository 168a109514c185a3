#pragma once

#include "analysis/logbook/Logbook.h"
#include "analysis/why/Factor.h"
#include "analysis/why/SelfReports.h"

namespace debrief::why {

[[nodiscard]] ValueRange plausibleRange(Factor factor);

/// Reads factors for the days of a period. Each comes from one device throughout: the one that recovery reads at the
/// period's end or, where that has hardly any values of it, the one with the most.
class FactorReader {
public:
    FactorReader(const Logbook& logbook, DateRange period);

    /// For a workout on `day`.
    [[nodiscard]] std::optional<double> valueOn(Factor factor, QDate day) const;
    /// Nothing for a factor that no device records.
    [[nodiscard]] std::optional<NightSource> sourceOf(Factor factor) const;

private:
    [[nodiscard]] std::optional<double> recorded(NightSource source, WellnessField field, QDate day) const;
    [[nodiscard]] std::vector<double> weekOf(NightSource source, WellnessField field, QDate day) const;
    [[nodiscard]] std::optional<double> fromDevice(Factor factor, NightSource source, QDate day) const;
    [[nodiscard]] std::optional<double> fromLoad(Factor factor, QDate day) const;

    const Logbook& m_logbook;
    QDate m_firstDay;
    SelfReports m_reports;
    std::map<NightSource, std::vector<const WellnessDay*>> m_days;
    std::map<Factor, NightSource> m_sources;
};

} // namespace debrief::why
