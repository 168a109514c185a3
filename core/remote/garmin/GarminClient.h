#pragma once

#include "remote/Access.h"
#include "remote/Wire.h"
#include "remote/garmin/GarminReplies.h"

namespace debrief {

inline constexpr const char* garminKeyPage = "https://connect.garmin.com/app/settings/personalApiToken";

/// Reads Garmin's Personal API, within its rate limit. A route that Garmin does not offer fails with NotFound.
class GarminClient {
    Q_DECLARE_TR_FUNCTIONS(GarminClient)

public:
    /// Without a key, the stored one is used.
    explicit GarminClient(const Access& access, std::optional<QString> key = std::nullopt);

    /// Trades the key for a token. The other calls do so by themselves.
    [[nodiscard]] Result<> signIn();

    /// One page, newest first, after `skipped` others. The list ends with an empty page.
    [[nodiscard]] Result<std::vector<GarminActivity>> activities(DateRange days, int skipped);
    /// A zip that holds the original file.
    [[nodiscard]] Result<QByteArray> download(std::int64_t activityId);

    /// How many days Garmin gives in one request.
    [[nodiscard]] static int mostDaysOf(Feed feed);
    [[nodiscard]] Result<std::vector<WellnessDay>> wellness(Feed feed, DateRange days);

    [[nodiscard]] Result<std::vector<DatedThreshold>> thresholds();

    [[nodiscard]] Error unreadable() const { return m_http.unreadable(); }

private:
    struct Route;

    [[nodiscard]] Result<InputJson::array_t> rows(const Route& route, DateRange days);
    [[nodiscard]] Result<InputJson::array_t> rowsIn(const HttpReply& reply, const char* wrapper = nullptr) const;
    [[nodiscard]] Result<HttpReply> get(const QString& path, const char* accept = "application/json");
    [[nodiscard]] Result<HttpReply> sendPaced(const HttpRequest& request);
    [[nodiscard]] Error errorFor(const HttpReply& reply) const;

    Access m_access;
    HttpClient m_http;
    std::optional<QString> m_key;
    QByteArray m_token;
    std::chrono::steady_clock::time_point m_evenPace; ///< When the next request would go, if none came in bursts.
};

} // namespace debrief
