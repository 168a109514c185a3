#pragma once

#include "remote/Access.h"
#include "remote/Wire.h"
#include "remote/intervals/IntervalsReplies.h"

namespace debrief {

inline constexpr const char* intervalsKeyPage = "https://intervals.icu/settings";

/// Speaks to intervals.icu for the owner of a personal key, within its rate limit.
class IntervalsClient {
    Q_DECLARE_TR_FUNCTIONS(IntervalsClient)

public:
    /// Without a key, the stored one is used.
    explicit IntervalsClient(const Access& access, std::optional<QString> key = std::nullopt);

    /// It proves the key, too.
    [[nodiscard]] Result<IntervalsAccount> account();

    /// Newest first. May hold some of the day after.
    [[nodiscard]] Result<std::vector<IntervalsActivity>> activities(DateRange days);
    /// As it was uploaded, and mostly in a gzip. Fails with NotFound where there is none.
    [[nodiscard]] Result<QByteArray> originalFile(const QString& activityId);
    /// Of the days that have any.
    [[nodiscard]] Result<std::vector<WellnessDay>> nights(DateRange days);

    /// Whoever made them.
    [[nodiscard]] Result<std::vector<ListedEvent>> plannedWorkouts(DateRange days);
    /// Each should replace the one with its external id.
    [[nodiscard]] Result<> saveEvents(const std::vector<IntervalsEvent>& events);
    [[nodiscard]] Result<> deleteEvents(const std::vector<std::int64_t>& ids);

    /// Whether the latest reply asked for a pause.
    [[nodiscard]] bool isThrottled() const { return m_isThrottled; }

private:
    [[nodiscard]] Result<InputJson::array_t> list(const char* what, DateRange days, FormFields query);
    /// Fails unless the reply is a success.
    [[nodiscard]] Result<QByteArray> ask(HttpRequest request);
    [[nodiscard]] Result<> loadKey();
    [[nodiscard]] Error errorFor(const HttpReply& reply) const;

    Access m_access;
    HttpClient m_http;
    std::optional<QString> m_key;
    std::chrono::steady_clock::time_point m_nextRequest;
    bool m_isThrottled = false;
};

} // namespace debrief
