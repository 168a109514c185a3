#include "formats/xml/XmlValues.h"

#include "formats/Limits.h"

#include <QDateTime>

#include <fast_float/fast_float.h>

#include <chrono>

namespace debrief::formats::xml {
namespace {

/// Negative unless both are digits.
int digitPairAt(std::string_view text, std::size_t at)
{
    const auto tens = static_cast<unsigned>(text[at] - '0');
    const auto ones = static_cast<unsigned>(text[at + 1] - '0');
    return tens <= 9 && ones <= 9 ? static_cast<int>(10 * tens + ones) : -10'000;
}

/// "Z", "+01:00" or " +0100".
std::optional<int> offsetOfZoneS(std::string_view zone)
{
    if (zone == "Z") {
        return 0;
    }
    if (zone.size() != 6 || (zone[0] == ' ') == (zone[3] == ':')) {
        return std::nullopt;
    }
    const std::size_t signAt = zone[0] == ' ' ? 1 : 0;
    const int hours = digitPairAt(zone, signAt + 1);
    const int minutes = digitPairAt(zone, 4);
    const int offsetS = 3600 * hours + 60 * minutes;
    if ((zone[signAt] != '+' && zone[signAt] != '-') || offsetS < 0 || minutes > 59 || offsetS > maxUtcOffsetS) {
        return std::nullopt;
    }
    return zone[signAt] == '-' ? -offsetS : offsetS;
}

/// The form that nearly every file has. Qt takes longer over one time than the parser over the rest of its point.
std::optional<Instant> usualInstantOf(std::string_view text)
{
    constexpr std::size_t fractionAt = 19;
    if (text.size() <= fractionAt || text[4] != '-' || text[7] != '-' || (text[10] != 'T' && text[10] != ' ') ||
        text[13] != ':' || text[16] != ':') {
        return std::nullopt;
    }
    const int year = 100 * digitPairAt(text, 0) + digitPairAt(text, 2);
    const int month = digitPairAt(text, 5);
    const int day = digitPairAt(text, 8);
    const int hour = digitPairAt(text, 11);
    const int minute = digitPairAt(text, 14);
    const int second = digitPairAt(text, 17);
    if (year <= 0 || std::min({month, day, hour, minute, second}) < 0 || hour > 23 || minute > 59 || second > 59) {
        return std::nullopt;
    }
    std::size_t zoneAt = fractionAt;
    double milliseconds = 0;
    if (text[fractionAt] == '.') {
        for (double worth = 100; ++zoneAt < text.size() && text[zoneAt] >= '0' && text[zoneAt] <= '9'; worth /= 10) {
            milliseconds += worth * (text[zoneAt] - '0');
        }
    }
    const auto date = std::chrono::year(year) / month / day;
    const auto offsetS = offsetOfZoneS(text.substr(zoneAt));
    if (!date.ok() || !offsetS) {
        return std::nullopt;
    }
    const std::chrono::sys_seconds at = std::chrono::sys_days(date) + std::chrono::hours(hour) +
                                        std::chrono::minutes(minute) + std::chrono::seconds(second - *offsetS);
    return Instant{(1000 * static_cast<double>(at.time_since_epoch().count()) + std::round(milliseconds)) / 1000,
                   offsetS == 0 ? std::nullopt : offsetS};
}

std::optional<Instant> anyInstantOf(std::string_view text)
{
    const QDateTime at = QDateTime::fromString(stringOf(text), Qt::ISODateWithMs);
    if (!at.isValid() || text.find(':') == std::string_view::npos) {
        return std::nullopt;
    }
    const bool statesOffset = at.timeSpec() == Qt::OffsetFromUTC && std::abs(at.offsetFromUtc()) <= maxUtcOffsetS;
    return Instant{static_cast<double>(at.toMSecsSinceEpoch()) / 1000,
                   statesOffset ? std::optional(at.offsetFromUtc()) : std::nullopt, at.timeSpec() == Qt::LocalTime};
}

} // namespace

std::optional<double> numberOf(std::string_view text)
{
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    // The bound keeps it within a float.
    const bool isNumber = error == std::errc() && end == text.data() + text.size() && std::abs(value) < 1e12;
    return isNumber ? std::optional(value) : std::nullopt;
}

std::optional<Instant> instantOf(std::string_view text)
{
    std::optional<Instant> instant = usualInstantOf(text);
    if (!instant) {
        instant = anyInstantOf(text);
    }
    return instant && instant->unixS < static_cast<double>(latestDateUnixS) ? instant : std::nullopt;
}

} // namespace debrief::formats::xml
