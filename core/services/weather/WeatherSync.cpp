#include "services/weather/WeatherSync.h"

#include "analysis/statistics/Statistics.h"
#include "analysis/weather/Forecast.h"
#include "coach/wording/Display.h"
#include "remote/weather/WeatherClient.h"
#include "services/athlete/CorrectedRecordings.h"
#include "services/athlete/OpenLogbook.h"
#include "services/athlete/Settings.h"
#include "store/Profiles.h"
#include "store/WeatherDays.h"

#include <ranges>

namespace debrief {
namespace {

/// The archive lags by up to five days. Younger workouts take the forecast's values until then.
constexpr int archiveLagDays = 7;

struct WeatherWish {
    WeatherRequest request;
    std::vector<const Workout*> workouts; ///< Those that tell its height, newest first.
};

class WeatherFetcher {
    Q_DECLARE_TR_FUNCTIONS(WeatherSync)

public:
    WeatherFetcher(Database& database, const Logbook& logbook, std::int64_t nowUnixS)
        : m_database(database)
        , m_nowUnixS(nowUnixS)
        , m_today(utcDayOf(nowUnixS))
    {
        if (const Entry* home = lastOutdoorsIn(logbook); home != nullptr && isDue(home->workout, m_today, utcHourS)) {
            wishFor(home->workout, m_today);
        }
        for (const Entry& entry : std::views::reverse(logbook.entries)) {
            // A watch whose clock was never set gives dates that the service would refuse.
            const std::int64_t middle = middleUnixS(entry.workout);
            if (!weatherPlaceOf(entry.workout) || middle < utcDayS || middle > nowUnixS + utcDayS) {
                continue;
            }
            if (!entry.workout.weather || isProvisional(entry.workout)) {
                wishFor(entry.workout, utcDayOf(middle));
            }
        }
    }

    WeatherReport run(const Task& task, const HttpPolicy& policy)
    {
        // Under half of what an hour allows.
        constexpr int mostRequests = 2000;
        // One month that is refused must not hold up all those before it.
        constexpr int mostRefusalsInARow = 3;
        WeatherClient client(task.stop, policy);
        WeatherReport report;
        int refusals = 0;
        for (const WeatherWish& wish : m_wishes | std::views::take(mostRequests)) {
            if (refusals == mostRefusalsInARow || !loadProfile(m_database).preferences.fetchesWeather) {
                break;
            }
            task.report({tr("Fetching the weather"), report.requestCount++, static_cast<int>(m_wishes.size())});
            const Result<> fetched = fetch(client, wish);
            refusals = fetched ? 0 : refusals + 1;
            if (!fetched) {
                report.error = fetched.error();
                report.askedPause = client.askedPause();
                if (fetched.error().code != ErrorCode::Refused) {
                    break;
                }
            }
        }
        return report;
    }

private:
    [[nodiscard]] QDate lastArchivedDay() const { return m_today.addDays(-archiveLagDays); }

    /// Whether that day, where the workout was, is unknown or was fetched at least so long ago.
    [[nodiscard]] bool isDue(const Workout& workout, QDate day, std::int64_t ageS) const
    {
        const auto known = loadWeatherDay(m_database, *weatherPlaceOf(workout), day);
        return !known || std::abs(m_nowUnixS - known->fetchedUnixS) >= ageS;
    }

    /// Whether there is better to be had than the weather that it has.
    [[nodiscard]] bool isProvisional(const Workout& workout) const
    {
        const std::int64_t middle = middleUnixS(workout);
        const QDate day = utcDayOf(middle);
        const WeatherDay known = loadWeatherDay(m_database, *weatherPlaceOf(workout), day).value_or(WeatherDay{});
        if (day < lastArchivedDay()) {
            return known.source != WeatherSource::Archive;
        }
        return known.fetchedUnixS < middle && isDue(workout, day, utcHourS);
    }

    /// Whole months hide the days of workouts. One day more serves a workout round the last midnight.
    void wishFor(const Workout& workout, QDate day)
    {
        const QDate month(day.year(), day.month(), 1);
        const bool isRecent = day >= lastArchivedDay();
        const WeatherRequest request{*weatherPlaceOf(workout),
                                     isRecent ? DateRange{lastArchivedDay(), m_today.addDays(forecastReachDays + 1)}
                                              : DateRange{month, std::min(month.addMonths(1), lastArchivedDay())},
                                     isRecent};
        const auto [known, isNew] = m_indexOf.try_emplace({request.place, request.days.first}, m_wishes.size());
        if (isNew) {
            m_wishes.push_back({request});
        }
        m_wishes[known->second].workouts.push_back(&workout);
    }

    /// Among mountains, the rounded position may lie a thousand metres above the valley that was run in.
    [[nodiscard]] std::optional<double> startHeightOf(const WeatherWish& wish) const
    {
        constexpr int mostDecoded = 3;
        constexpr ValueRange landM{-450, 6000};
        std::vector<double> heightsM;
        for (const Workout* workout : wish.workouts | std::views::take(mostDecoded)) {
            const auto activity =
                guarded([&] { return readCorrected(m_database, workout->recording, workout->edits); });
            const auto readings =
                activity && *activity ? (*activity)->samples.altitudeM.rawValues() : std::span<const float>();
            // Zero is what some apps write for none.
            const auto first =
                std::ranges::find_if(readings, [&](float metres) { return metres != 0 && landM.contains(metres); });
            if (first != readings.end()) {
                heightsM.push_back(*first);
            }
        }
        return median(std::move(heightsM));
    }

    Result<> fetch(WeatherClient& client, const WeatherWish& wish)
    {
        WeatherRequest request = wish.request;
        request.heightM = startHeightOf(wish);
        return client.fetch(request).map([&](const WeatherHours& hours) {
            Transaction transaction(m_database, Transaction::Mode::Write);
            // The weather may have been deleted while this was on its way.
            if (loadProfile(m_database).preferences.fetchesWeather) {
                storeWeather(m_database, request.place, hours,
                             request.isForecast ? WeatherSource::Forecast : WeatherSource::Archive, m_nowUnixS);
            }
            transaction.commit();
        });
    }

    Database& m_database;
    std::int64_t m_nowUnixS;
    QDate m_today;
    std::vector<WeatherWish> m_wishes;
    std::map<std::pair<WeatherPlace, QDate>, std::size_t> m_indexOf;
};

} // namespace

QString WeatherCoverage::text() const
{
    return outdoorCount == 0
               ? QCoreApplication::translate("WeatherSync", "No workout has a route, so there is no weather to fetch.")
               : QCoreApplication::translate("WeatherSync", "Outdoor workouts with weather: %1 of %2.")
                     .arg(Display::number(knownCount), Display::number(outdoorCount));
}

WeatherCoverage weatherCoverageOf(const Logbook& logbook)
{
    WeatherCoverage coverage;
    for (const Entry& entry : logbook.entries) {
        coverage.outdoorCount += weatherPlaceOf(entry.workout) ? 1 : 0;
        coverage.knownCount += entry.workout.weather ? 1 : 0;
    }
    return coverage;
}

bool hasAnyWeather(const Logbook& logbook)
{
    return !logbook.forecast.empty() || weatherCoverageOf(logbook).knownCount > 0;
}

Result<WeatherReport> syncWeather(Database& database, const Clock& clock, const Task& task, const HttpPolicy& policy)
{
    return guarded([&] {
        return openLogbook(database, OriginSet::all(), task)
            .and_then([&](const Logbook& logbook) -> Result<WeatherReport> {
                if (!logbook.profile.preferences.fetchesWeather) {
                    return fail(ErrorCode::SignedOut,
                                QCoreApplication::translate(
                                    "WeatherSync", "The weather is off. It tells Open-Meteo where you train, to about "
                                                   "10 km, and in which months. To agree, use: set weather on"));
                }
                database.checkWritable();
                WeatherReport report = WeatherFetcher(database, logbook, clock().toSecsSinceEpoch()).run(task, policy);
                report.coverage = report.requestCount == 0 ? weatherCoverageOf(logbook)
                                                           : weatherCoverageOf(readLogbook(database, OriginSet::all()));
                return report;
            });
    });
}

Result<> allowWeather(Database& database, bool isAllowed)
{
    return changeProfile(database, [isAllowed](Profile& profile) {
        profile.preferences.fetchesWeather = isAllowed;
        return Result<>();
    });
}

Result<> forgetWeather(Database& database)
{
    return changeProfile(database, [&database](Profile& profile) {
        profile.preferences.fetchesWeather = false;
        deleteWeather(database);
        return Result<>();
    });
}

} // namespace debrief
