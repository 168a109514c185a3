#pragma once

#include <QDate>
#include <QString>

#include <optional>
#include <vector>

/// What the text of one cell can mean.
namespace debrief::formats::table {

inline constexpr qsizetype longestName = 100;

/// Letters and digits alone, in one case and form, so that "Avg HR " and "avg_hr" are one name.
[[nodiscard]] QString keyOfName(const QString& name);

/// Empty, or a mark for "no value" such as "--" or "None".
[[nodiscard]] bool isBlank(const QString& cell);

/// "true" or 1, also as a spreadsheet translates it.
[[nodiscard]] bool isYes(const QString& cell);

enum class DecimalMark { Point, Comma };

/// The mark that this cell proves, as "3,40" and "1,234.5" do and "1,234" does not.
[[nodiscard]] std::optional<DecimalMark> provenDecimalMark(const QString& cell);

/// Whether the value may reach a thousand.
enum class Magnitude { Small, Large };

/// "1,234" is read by the table's mark or, where it has none, by the magnitude.
[[nodiscard]] std::optional<double> parseNumber(const QString& cell, std::optional<DecimalMark> mark,
                                                Magnitude magnitude);

/// The seconds that a cell with colons can stand for: "1:41" is minutes and seconds, or hours and minutes.
[[nodiscard]] std::vector<double> possibleDurationsS(const QString& cell);

/// "7h 30min" in any language, or "7:30".
[[nodiscard]] std::optional<double> parseHours(const QString& cell);

/// Both dates are the same where the spelling leaves no doubt; one that cannot be is invalid.
struct WrittenDate {
    QDate dayFirst;
    QDate monthFirst;
    QTime time; ///< Invalid where there is none.

    [[nodiscard]] bool isValid() const { return dayFirst.isValid() || monthFirst.isValid(); }
    [[nodiscard]] bool isAmbiguous() const
    {
        return dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst;
    }
};

[[nodiscard]] WrittenDate parseDate(const QString& cell);

} // namespace debrief::formats::table
