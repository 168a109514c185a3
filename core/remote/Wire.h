#pragma once

#include "domain/Connection.h"
#include "domain/Json.h"
#include "remote/Http.h"

#include <vector>

namespace debrief {

// How addresses and forms are spelt between Debrief and a service.

using FormFields = std::vector<std::pair<const char*, QString>>;

/// Encodes every reserved character. QUrlQuery leaves "+" bare, which a server reads as a space.
[[nodiscard]] QByteArray encodeForm(const FormFields& fields);

[[nodiscard]] HttpRequest formPost(const QUrl& url, const FormFields& fields);

/// A variable such as DEBRIEF_GARMIN_URL, where set, replaces the scheme, host and port of `address`.
[[nodiscard]] QUrl serviceUrl(Service service, const QString& address, const FormFields& query = {});

/// The same, with the name of the variable.
[[nodiscard]] QUrl serviceUrl(const char* variable, const QString& address, const FormFields& query);

[[nodiscard]] inline QString isoDate(QDate day)
{
    return day.toString(Qt::ISODate);
}

} // namespace debrief
