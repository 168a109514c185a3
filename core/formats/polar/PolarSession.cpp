#include "formats/polar/PolarSession.h"

#include "domain/Utc.h"
#include "formats/Plausible.h"
#include "formats/polar/PolarJson.h"
#include "formats/polar/PolarSamples.h"
#include "formats/xml/Track.h"

#include <QCoreApplication>

namespace debrief::formats::polar {
namespace {

/// The export has no list of its sports' numbers.
constexpr auto polarSportWords = std::to_array<std::pair<int, const char*>>({
    {1, "running"},         {2, "cycling"},  {3, "walking"},    {4, "running"},
    {5, "mountain bike"},   {6, "skiing"},   {7, "skiing"},     {8, "rowing"},
    {9, "walking"},         {11, "hiking"},  {15, "strength"},  {17, "treadmill"},
    {18, "indoor cycling"}, {19, "running"}, {23, "swimming"},  {27, "trail running"},
    {36, "track running"},  {38, "cycling"}, {103, "swimming"}, {105, "open water swimming"},
});

/// A word in the older form, and a number in the present one.
std::optional<NamedSport> polarSportOf(const InputJson& sport)
{
    if (sport.is_string()) {
        return sportOfType(textOf(sport)).value_or(NamedSport{});
    }
    const InputJson& id = member(sport, "id");
    const double number = numberOf(id).value_or(textOf(id).toInt());
    const auto known = std::ranges::find_if(polarSportWords, [&](const auto& each) { return each.first == number; });
    return known == polarSportWords.end() ? std::nullopt : sportOfType(QLatin1String(known->second));
}

class PolarExercise {
public:
    /// A session's totals are those of its exercise where it has just one.
    PolarExercise(const InputJson& session, const InputJson& exercise, bool isLeg)
        : m_session(session)
        , m_exercise(exercise)
        , m_isLeg(isLeg)
    {
    }

    [[nodiscard]] std::optional<xml::Track> track() const
    {
        const auto wallS = wallClockS(stated("startTime"));
        if (!wallS) {
            return std::nullopt;
        }
        xml::Track track{.sport = polarSportOf(stated("sport")),
                         .name = textOf(member(m_session, "name")),
                         .device = QStringLiteral("Polar"),
                         .utcOffsetS = offsetS(),
                         .isMultisportLeg = m_isLeg,
                         .readings = readingsOfExercise(m_exercise, *wallS)};
        track.isByWallClock = !track.utcOffsetS;
        const QDateTime wall = QDateTime::fromSecsSinceEpoch(std::llround(*wallS), utcZone);
        const double startS = *wallS - track.utcOffsetS.value_or(QDateTime(wall.date(), wall.time()).offsetFromUtc());
        for (Reading& reading : track.readings) {
            reading.unixS += startS;
        }
        const Lap whole = totals();
        track.laps.push_back({startS, whole});
        if (!track.sport && !m_isLeg) {
            // Unless the athlete renamed it, a session is named after its sport.
            track.sport = sportOfType(track.name);
        }
        if (!track.sport && !whole.distanceM) {
            track.sport.emplace();
        }
        return track;
    }

private:
    [[nodiscard]] const InputJson& stated(const char* key) const
    {
        const InputJson& own = member(m_exercise, key);
        return own.is_null() && !m_isLeg ? member(m_session, key) : own;
    }

    [[nodiscard]] std::optional<int> offsetS() const
    {
        for (const InputJson* part : {&m_exercise, &m_session}) {
            for (const char* key : {"timezoneOffsetMinutes", "timezoneOffset", "timeZoneOffset"}) {
                if (const auto seconds = plausible::within({-maxUtcOffsetS, maxUtcOffsetS},
                                                           numberOf(member(*part, key), secondsPerMinute))) {
                    return static_cast<int>(*seconds);
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Lap totals() const
    {
        const auto either = [](std::optional<double> present, std::optional<double> older) {
            return present ? present : older;
        };
        const auto pulse = [&](const char* key, const char* olderKey) {
            return plausible::within(plausible::heartRateBpm,
                                     either(numberOf(stated(key)), numberOf(member(stated("heartRate"), olderKey))));
        };
        return {
            .timerS =
                either(numberOf(stated("durationMillis"), 0.001), secondsOfDuration(stated("duration"))).value_or(0),
            .distanceM = plausible::positiveWithin(
                plausible::distanceM, either(numberOf(stated("distanceMeters")), numberOf(stated("distance")))),
            .avgHeartRateBpm = pulse("hrAvg", "avg"),
            .maxHeartRateBpm = pulse("hrMax", "max")};
    }

    const InputJson& m_session;
    const InputJson& m_exercise;
    bool m_isLeg;
};

} // namespace

bool isSession(QByteArrayView bytes)
{
    const auto has = [&](const char* key) { return hasKey(bytes, '{', key); };
    // A planned session has a start and exercises too, but no end.
    return has("startTime") &&
           (has("durationMillis") ? has("sport") || has("exercises") : has("exercises") && has("stopTime"));
}

Result<FileContents> readSession(const FoundFile& file, const ReadOptions& options)
{
    return parsePolarJson(*file.bytes).and_then([&](const InputJson& session) -> Result<FileContents> {
        static const InputJson::array_t justTotals(1);
        const InputJson::array_t& listed = itemsOf(member(session, "exercises"));
        std::vector<xml::Track> tracks;
        std::size_t sampleCount = 0;
        for (const InputJson& exercise : listed.empty() ? justTotals : listed) {
            if (auto track = PolarExercise(session, exercise, listed.size() > 1).track()) {
                sampleCount += track->readings.size();
                tracks.push_back(std::move(*track));
            }
            if (sampleCount > maxSamplesPerFile) {
                return fail(ErrorCode::TooLarge,
                            QCoreApplication::translate("Polar", "The file holds more than the limit of %L1 samples.")
                                .arg(maxSamplesPerFile));
            }
        }
        return xml::contentsOfTracks(
                   std::move(tracks), options.sport, std::nullopt,
                   QCoreApplication::translate("Polar", "The session has no start, or neither a duration nor samples."))
            .map([](FileContents contents) {
                contents.origin = Origin::PolarFile;
                return contents;
            });
    });
}

} // namespace debrief::formats::polar
