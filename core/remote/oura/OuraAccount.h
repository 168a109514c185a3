#pragma once

#include "remote/Access.h"
#include "remote/Wire.h"

class QLockFile;

namespace debrief {

inline constexpr const char* ouraApplicationPage = "https://developer.ouraring.com";

/// What the athlete registered with Oura.
struct OuraApplication {
    QString clientId = qEnvironmentVariable("DEBRIEF_OURA_CLIENT_ID");
    QString clientSecret = qEnvironmentVariable("DEBRIEF_OURA_CLIENT_SECRET");
    QString redirectUri = QStringLiteral("http://localhost:8788/callback");
    QString scope = QStringLiteral("daily");
};

/// The athlete's consent at Oura: gets it, keeps it fresh and gives it back.
class OuraAccount {
    Q_DECLARE_TR_FUNCTIONS(OuraAccount)

public:
    explicit OuraAccount(Access access);

    /// Hands `show` the address for a browser, and waits for that browser to come back. An earlier sign-in stands
    /// until this one succeeds.
    [[nodiscard]] Result<> signIn(const OuraApplication& application, const std::function<void(const QUrl&)>& show);

    /// A token that has not expired and is not the `refused` one.
    [[nodiscard]] Result<QString> accessToken(const QString& refused = {});

    /// That of the stored sign-in, else the defaults.
    [[nodiscard]] OuraApplication application() const;

    /// Forgets the tokens in any case. Returns whether Oura confirmed that it revoked them.
    [[nodiscard]] Result<bool> signOut();

private:
    struct Grant {
        OuraApplication application;
        QString accessToken;
        QString refreshToken;
        QDateTime expiry;
    };

    [[nodiscard]] Result<Grant> load() const;
    [[nodiscard]] Result<> save(const Grant& grant) const;
    [[nodiscard]] Result<std::unique_ptr<QLockFile>> lock() const;
    [[nodiscard]] Result<> obtainTokens(const OuraApplication& application, FormFields form);

    Access m_access;
    HttpClient m_http;
    std::optional<Grant> m_grant;
};

} // namespace debrief
