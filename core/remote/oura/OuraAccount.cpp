#include "remote/oura/OuraAccount.h"

#include "remote/OAuthCallback.h"

#include <QDeadlineTimer>
#include <QLockFile>

namespace debrief {
namespace {

constexpr std::chrono::minutes signInPatience(10);
constexpr int renewalMarginS = 300;
constexpr double shortestStatedLifeS = 24 * secondsPerHour;
constexpr double longestBelievedLifeS = 365 * shortestStatedLifeS;

QUrl ouraSignInServer(const char* step)
{
    return serviceUrl(Service::Oura, QLatin1String("https://moi.ouraring.com/oauth/v2/ext/") + QLatin1String(step));
}

/// A code or refresh token is spent once it arrives, so its request is never repeated.
HttpPolicy withoutRetries(HttpPolicy policy)
{
    policy.attempts = 1;
    policy.total = policy.silence;
    return policy;
}

Error refusedConsent(const QString& error)
{
    if (error == QLatin1String("invalid_scope")) {
        return {ErrorCode::Refused, OuraAccount::tr("Oura does not offer this scope to your application. Tick “daily” "
                                                    "for it at Oura, or connect with the scope extapi:daily.")};
    }
    return {ErrorCode::Refused,
            OuraAccount::tr("Oura was not given your consent, so nothing is connected. Connect again and allow "
                            "access to your daily data.")};
}

} // namespace

// The client gets no stop token: breaking off a refresh would lose the only token that still works.
OuraAccount::OuraAccount(Access access)
    : m_access(std::move(access))
    , m_http(brandOf(Service::Oura), {}, withoutRetries(m_access.policy))
{
}

Result<> OuraAccount::signIn(const OuraApplication& application, const std::function<void(const QUrl&)>& show)
{
    OAuthCallback callback;
    const QString verifier = randomToken();
    const QUrl address = serviceUrl(Service::Oura, QStringLiteral("https://cloud.ouraring.com/oauth/authorize"),
                                    {{"response_type", QStringLiteral("code")},
                                     {"client_id", application.clientId},
                                     {"redirect_uri", application.redirectUri},
                                     {"scope", application.scope},
                                     {"state", callback.state()},
                                     {"code_challenge", pkceChallengeOf(verifier)},
                                     {"code_challenge_method", QStringLiteral("S256")}});
    return HttpClient::checkAddress(address)
        .and_then([&] { return callback.listen(QUrl(application.redirectUri)); })
        .and_then([&] {
            show(address);
            return callback.wait(signInPatience, m_access.stop);
        })
        .and_then([&](const OAuthCallback::Answer& answer) -> Result<> {
            if (answer.code.isEmpty()) {
                return fail(refusedConsent(answer.error));
            }
            return lock().and_then([&](const auto& /*held*/) {
                return obtainTokens(application, {{"grant_type", QStringLiteral("authorization_code")},
                                                  {"code", answer.code},
                                                  {"redirect_uri", application.redirectUri},
                                                  {"code_verifier", verifier}});
            });
        });
}

Result<QString> OuraAccount::accessToken(const QString& refused)
{
    const auto isUsable = [&] {
        return m_grant && m_grant->accessToken != refused && m_access.clock().secsTo(m_grant->expiry) > renewalMarginS;
    };
    if (isUsable()) {
        return m_grant->accessToken;
    }
    // Read under the lock, since another process may just have spent the refresh token that was known here.
    const auto held = lock();
    return held.and_then([&](const auto& /*lock*/) { return load(); })
        .and_then([&](const Grant& stored) {
            m_grant = stored;
            return isUsable() ? Result<>()
                              : obtainTokens(stored.application, {{"grant_type", QStringLiteral("refresh_token")},
                                                                  {"refresh_token", stored.refreshToken}});
        })
        .map([&] { return m_grant->accessToken; });
}

OuraApplication OuraAccount::application() const
{
    const Result<Grant> grant = load();
    return grant ? grant->application : OuraApplication{};
}

Result<bool> OuraAccount::signOut()
{
    return lock().and_then([&](const auto& /*held*/) {
        const Result<Grant> grant = load();
        const auto revoke = [&](const QString& token) {
            const auto reply = m_http.send(
                formPost(ouraSignInServer("oauth-revoke"), {{"token", token},
                                                            {"client_id", grant->application.clientId},
                                                            {"client_secret", grant->application.clientSecret}}));
            return reply && reply->isSuccess();
        };
        const bool isRevoked = grant && revoke(grant->refreshToken) && revoke(grant->accessToken);
        m_grant.reset();
        return m_access.secrets.remove(Secret::OuraGrant).map([isRevoked] { return isRevoked; });
    });
}

Result<OuraAccount::Grant> OuraAccount::load() const
{
    return m_access.secrets.read(Secret::OuraGrant).and_then([](const std::optional<QString>& text) -> Result<Grant> {
        const InputJson json = parseJson(text.value_or(QString()).toUtf8());
        if (!json.is_object()) {
            return fail(ErrorCode::SignedOut, tr("Debrief holds no sign-in for Oura. Connect Oura first."));
        }
        return Grant{{textOf(member(json, "client_id")), textOf(member(json, "client_secret")),
                      textOf(member(json, "redirect_uri")), textOf(member(json, "scope"))},
                     textOf(member(json, "access_token")),
                     textOf(member(json, "refresh_token")),
                     QDateTime::fromSecsSinceEpoch(std::llround(numberOf(member(json, "expiry")).value_or(0)))};
    });
}

Result<> OuraAccount::save(const Grant& grant) const
{
    const Json json{{"client_id", grant.application.clientId},
                    {"client_secret", grant.application.clientSecret},
                    {"redirect_uri", grant.application.redirectUri},
                    {"scope", grant.application.scope},
                    {"access_token", grant.accessToken},
                    {"refresh_token", grant.refreshToken},
                    {"expiry", grant.expiry.toSecsSinceEpoch()}};
    return m_access.secrets.write(Secret::OuraGrant, QString::fromUtf8(bytesOf(json))).map([](SecretPlace) {});
}

Result<std::unique_ptr<QLockFile>> OuraAccount::lock() const
{
    constexpr int glanceMs = 50;
    auto file = std::make_unique<QLockFile>(m_access.secrets.filePath() + QLatin1String("-oura.lock"));
    const QDeadlineTimer deadline(m_access.policy.total);
    while (!file->tryLock(glanceMs)) {
        if (m_access.stop.stop_requested()) {
            return fail(ErrorCode::Cancelled, tr("Cancelled."));
        }
        if (file->error() != QLockFile::LockFailedError) {
            return fail(ErrorCode::Io, tr("Oura's tokens cannot be kept. Check that the database's folder can be "
                                          "written, and that its disk has room."));
        }
        if (deadline.hasExpired()) {
            return fail(ErrorCode::Unreachable, tr("Another Debrief is busy with Oura. Close it and try again."));
        }
    }
    return file;
}

Result<> OuraAccount::obtainTokens(const OuraApplication& application, FormFields form)
{
    form.insert(form.end(), {{"client_id", application.clientId}, {"client_secret", application.clientSecret}});
    return m_http.send(formPost(ouraSignInServer("oauth-token"), form))
        .and_then([&](const HttpReply& reply) -> Result<> {
            const InputJson json = parseJson(reply.body);
            if (member(json, "error") == "invalid_client") {
                return fail(ErrorCode::SignedOut,
                            tr("Oura does not accept this client ID and secret. Copy both from your "
                               "application at Oura, and connect again."));
            }
            if (member(json, "error") == "invalid_grant") {
                return fail(ErrorCode::SignedOut,
                            tr("Oura no longer accepts this sign-in. Connect Oura again; your nights are kept."));
            }
            if (!reply.isSuccess()) {
                return fail(m_http.errorFor(reply));
            }
            const double lifeS = numberOf(member(json, "expires_in")).value_or(shortestStatedLifeS);
            Grant grant{application, textOf(member(json, "access_token")), textOf(member(json, "refresh_token")),
                        m_access.clock().addSecs(std::llround(std::clamp(lifeS, 0.0, longestBelievedLifeS)))};
            if (grant.accessToken.isEmpty() || grant.refreshToken.isEmpty()) {
                return fail(m_http.unreadable());
            }
            return save(m_grant.emplace(std::move(grant)));
        });
}

} // namespace debrief
