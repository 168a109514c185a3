#pragma once

#include "domain/Profile.h"

#include <QCoreApplication>

namespace debrief {

/// Turns SI values into the athlete's units, as numbers for a chart or as text with the unit.
class Display {
    Q_DECLARE_TR_FUNCTIONS(Display)

public:
    explicit Display(Units units)
        : m_isMetric(units == Units::Metric)
    {
    }

    [[nodiscard]] Units units() const { return m_isMetric ? Units::Metric : Units::Imperial; }

    /// "10.2 km"; a swim in metres or yards.
    [[nodiscard]] QString distance(double metres, Sport sport) const;
    /// "27 km", where more would be false precision.
    [[nodiscard]] QString wholeDistance(double metres) const;
    /// "400 m": a track is in metres everywhere.
    [[nodiscard]] static QString metres(double value);
    [[nodiscard]] double longDistanceUnitM() const;
    [[nodiscard]] QString longDistanceUnit() const;

    /// Whether a sport's speed is told as time for a distance.
    [[nodiscard]] static bool usesPace(Sport sport);
    /// The distance that a pace is for: a kilometre or mile; 100 metres or yards in a swim; 500 metres in rowing.
    [[nodiscard]] double paceDistanceM(Sport sport) const;
    [[nodiscard]] QString paceUnit(Sport sport) const;
    /// Kilometres or miles an hour.
    [[nodiscard]] double speedValue(double speedMps) const;
    [[nodiscard]] QString speedUnit() const;
    /// "5:30 /km" or "28.4 km/h", as the sport is told. The speed must be above zero.
    [[nodiscard]] QString paceOrSpeed(double speedMps, Sport sport) const;

    /// The gap between two paces: "12 s a km".
    [[nodiscard]] QString paceGap(double oneMps, double otherMps, Sport sport) const;
    /// A sport's output (see trustedOutput) as "5:30" or "215", and with its unit.
    [[nodiscard]] QString outputNumber(double output, Sport sport) const;
    [[nodiscard]] QString output(double output, Sport sport) const;

    [[nodiscard]] double heightValue(double metres) const;
    [[nodiscard]] QString heightUnit() const;
    [[nodiscard]] QString height(double metres) const;
    [[nodiscard]] double temperatureValue(double celsius) const;
    /// The reverse of temperatureValue.
    [[nodiscard]] QString temperatureUnit() const;
    [[nodiscard]] QString temperature(double celsius) const;
    [[nodiscard]] QString threshold(ThresholdKind kind, double value) const;

    /// "5:30" or "1:05:30".
    [[nodiscard]] static QString clock(double seconds);
    /// "45 min" or "1 h 20 min".
    [[nodiscard]] static QString duration(double seconds);
    /// "84 s" or "3:25".
    [[nodiscard]] static QString lapTime(double seconds);
    static constexpr double longestInSecondsS = 99.5;
    /// "45 s", "3 min" or "2 min 30 s": a length of time as a coach would set it.
    [[nodiscard]] static QString roughTime(double seconds);
    /// "8 seconds", "2 min 37 s" or "11 minutes": the gap between two race times, never rounded up.
    [[nodiscard]] static QString margin(double seconds);
    [[nodiscard]] static QString hours(double value);
    [[nodiscard]] static QString heartRate(double bpm);
    [[nodiscard]] static QString milliseconds(double value);
    [[nodiscard]] static QString power(double watts);
    /// 0.52 is "52%".
    [[nodiscard]] static QString percent(double share);
    [[nodiscard]] static QString number(double value, int decimals = 0);
    /// "+4", "0" or "-12".
    [[nodiscard]] static QString signedNumber(double value);
    /// "Thu 25 Jun 2026".
    [[nodiscard]] static QString date(QDate day);
    /// "07:05" or "7:05 AM", as the locale has it.
    [[nodiscard]] static QString timeOfDay(QTime time);

    /// Reads "4:30", "1:04:30" or "270" as seconds.
    [[nodiscard]] static std::optional<double> parseClock(const QString& text);

private:
    [[nodiscard]] static QString minutesAndSeconds(long long seconds);

    bool m_isMetric;
};

} // namespace debrief
