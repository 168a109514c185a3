#pragma once

#include "domain/Time.h"
#include "support/FakeServer.h"

#include <set>

namespace debrief::test {

/// Garmin's Personal API, at DEBRIEF_GARMIN_URL for as long as it lives. A request that the real service is
/// documented to refuse fails the test. Change its fields only while no request is under way.
class FakeGarmin {
public:
    static constexpr const char* key = "garmin-key-1234";

    // NOLINTNEXTLINE(bugprone-exception-escape): nlohmann's null constructor shares its code with those that throw.
    struct Upload {
        Json row;
        QByteArray fit; ///< Empty for an activity that was typed in.
    };

    FakeGarmin();
    ~FakeGarmin();

    /// Twenty minutes and 3.6 km from 07:00 at UTC+2. Returns its id.
    qint64 addRun(QDate day, bool hasFile = true);
    /// One for each of that many days up to `last`.
    void addRuns(QDate last, int count);

    std::map<QDate, Upload, std::greater<>> uploads;
    std::optional<DateRange> worn; ///< The days with sleep, stress and Body Battery.
    bool measuresHrv = true;
    QString validKey = key;
    std::set<QByteArray> tokens;
    int undocumentedLimitDays = 1000; ///< A longer range gets a 400, which is no fault of the client's.

private:
    [[nodiscard]] FakeReply answer(const FakeRequest& request);
    [[nodiscard]] FakeReply token(const FakeRequest& request);
    [[nodiscard]] FakeReply list(const FakeRequest& request) const;
    [[nodiscard]] FakeReply download(const FakeRequest& request) const;
    [[nodiscard]] FakeReply days(const FakeRequest& request, int mostDays, Json (*rowOf)(QDate),
                                 const char* wrapper = nullptr) const;

    int m_serial = 0;

public:
    FakeServer server; ///< Last, so that its thread ends first.
};

} // namespace debrief::test
