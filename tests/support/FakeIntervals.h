#pragma once

#include "support/FakeServer.h"

namespace debrief::test {

/// intervals.icu, at DEBRIEF_INTERVALS_URL for as long as it lives. A request that the real service is documented to
/// refuse fails the test. Change its fields only while no request is under way.
class FakeIntervals {
public:
    static constexpr const char* key = "intervals-key-5678";

    FakeIntervals();
    ~FakeIntervals();

    /// Twenty minutes and 3.6 km from 07:00 at UTC+2, on each of that many days. Returns the row of the last.
    Json& addRuns(QDate last, int count = 1);
    void addNights(QDate last, int count);
    /// Returns its row.
    Json& addEvent(QDate day, const Json& externalId, const QString& name);

    [[nodiscard]] static QString idOn(QDate day);

    Json athlete;
    std::map<QDate, Json, std::greater<>> activities;
    std::map<QString, QByteArray> files; ///< By id, as they are sent.
    std::map<QDate, Json> nights;
    std::map<qint64, Json> events;
    QByteArray validKey = key;
    bool upserts = true; ///< That is documented for OAuth alone.

private:
    [[nodiscard]] FakeReply answer(const FakeRequest& request);
    [[nodiscard]] FakeReply listEvents(const FakeRequest& request) const;
    [[nodiscard]] FakeReply saveEvents(const FakeRequest& request);
    [[nodiscard]] FakeReply deleteEvents(const FakeRequest& request);

    qint64 m_lastEventId = 0;

public:
    FakeServer server; ///< Last, so that its thread ends first.
};

} // namespace debrief::test
