#pragma once

#include "support/FakeServer.h"

#include <QDateTime>
#include <QUrl>

#include <set>

namespace debrief::test {

/// Oura's sign-in and sleep collection, at DEBRIEF_OURA_URL for as long as it lives. A request that the real service
/// is documented to refuse fails the test. Change its fields only while no request is under way.
class FakeOura {
public:
    // With the characters that a careless form would spoil.
    static constexpr const char* clientId = "client-7";
    static constexpr const char* clientSecret = "s+e/c&r=et";

    FakeOura();
    ~FakeOura();

    /// A main sleep that begins at 23:00 before `day`, with `changes` laid over its fields.
    void addPeriod(QDate day, const Json& changes = Json::object());
    /// One of seven hours for each of that many days up to `last`.
    void addNights(QDate last, int count);

    /// Signs in at the address, and gives the one that Oura sends the browser back to.
    [[nodiscard]] static QUrl signInAt(const QUrl& address);
    /// Opens an address as a browser would, and gives the status; 0 if nothing answers.
    static int browse(const QUrl& address);

    DeadPort callbackPort; ///< Held throughout, or a test that runs beside this one could be given it.
    QString redirectUri;
    std::vector<Json> periods;
    std::set<QString> accessTokens;
    std::set<QString> refreshTokens;
    bool givesConsent = true;
    bool grantsDailyScope = true;
    bool hasMembership = true;
    int tokenDelayMs = 0;
    Delivery tokenDelivery = Delivery::Whole;

private:
    [[nodiscard]] FakeReply answer(const FakeRequest& request);
    [[nodiscard]] FakeReply authorize(const FakeRequest& request);
    [[nodiscard]] FakeReply token(const FakeRequest& request);
    [[nodiscard]] FakeReply sleep(const FakeRequest& request) const;

    std::map<QString, QString> m_challengeOfCode;
    int m_serial = 0;

public:
    FakeServer server; ///< Last, so that its thread ends first.
};

} // namespace debrief::test
