#include "formats/clean/LocalZone.h"

#include "domain/Utc.h"
#include "formats/Limits.h"
#include "formats/clean/Place.h"

#include <QFile>
#include <QRegularExpression>
#include <QTimeZone>

namespace debrief::formats::clean {
namespace {

struct ZoneTowns {
    QByteArray name;
    std::vector<Place> towns;
};

/// A line has a zone's name, then the latitude and longitude of each town in tenths of a degree.
std::vector<ZoneTowns> readZoneTowns()
{
    constexpr double tenths = 10;
    std::vector<ZoneTowns> zones;
    QFile file(QStringLiteral(":/zones/towns.txt"));
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    for (const QByteArray& line : text.split('\n')) {
        if (line.startsWith('#')) {
            continue;
        }
        const QByteArrayList words = line.split(' ');
        ZoneTowns zone{.name = words.front()};
        for (qsizetype i = 1; i + 1 < words.size(); i += 2) {
            zone.towns.push_back(placeOf({words[i].toInt() / tenths, words[i + 1].toInt() / tenths}));
        }
        zones.push_back(std::move(zone));
    }
    return zones;
}

QByteArray zoneNameAt(const Place& place)
{
    // About the width of a zone: a town further off says no more than this computer's clock.
    constexpr double farthestM = 1'000'000;
    static const std::vector<ZoneTowns> zones = readZoneTowns();
    const ZoneTowns* nearest = nullptr;
    double nearestM = farthestM;
    for (const ZoneTowns& zone : zones) {
        for (const Place& town : zone.towns) {
            if (std::abs(town.z - place.z) < nearestM && metresBetween(place, town) < nearestM) {
                nearestM = metresBetween(place, town);
                nearest = &zone;
            }
        }
    }
    return nearest == nullptr ? QByteArray() : nearest->name;
}

/// Not every app for a trainer says that its rides are indoors.
bool isVirtual(const ActivitySummary& summary)
{
    static const QRegularExpression app(
        QStringLiteral("zwift|whoosh|onelap|rouvy|trainerroad|kinomap|fulgaz|bkool|tacx|virtual"),
        QRegularExpression::CaseInsensitiveOption);
    return summary.surface == Surface::Indoor || app.match(summary.device + u' ' + summary.name).hasMatch();
}

} // namespace

std::optional<int> localOffsetS(const ActivitySummary& summary, std::span<const Reading> readings)
{
    // The first fixes may still be those of the place where the device was last used.
    const auto hasFix = [](const Reading& reading) { return reading.position.has_value(); };
    auto fix = std::find_if(readings.begin() + std::ssize(readings) / 2, readings.end(), hasFix);
    fix = fix == readings.end() ? std::ranges::find_if(readings, hasFix) : fix;
    if (fix == readings.end() || isVirtual(summary)) {
        return std::nullopt;
    }
    const QByteArray name = zoneNameAt(placeOf(*fix->position));
    const QTimeZone zone = name.isEmpty() ? QTimeZone() : QTimeZone(name);
    if (!zone.isValid()) {
        return std::nullopt;
    }
    const int offsetS = zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(summary.startUnixS, utcZone));
    return std::abs(offsetS) <= maxUtcOffsetS ? std::optional(offsetS) : std::nullopt;
}

} // namespace debrief::formats::clean
