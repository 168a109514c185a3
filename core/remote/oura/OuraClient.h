#pragma once

#include "formats/oura/SleepPeriods.h"
#include "remote/oura/OuraAccount.h"

namespace debrief {

/// One record of the sleep collection. Its day is invalid where the record has none.
[[nodiscard]] SleepPeriod sleepPeriodFromApi(const InputJson& json);

/// Reads Oura's API, version 2.
class OuraClient {
    Q_DECLARE_TR_FUNCTIONS(OuraClient)

public:
    explicit OuraClient(const Access& access);

    /// One for each of these days for which Oura has any sleep period; an empty one where those make no night.
    [[nodiscard]] Result<std::vector<WellnessDay>> nights(DateRange days);

private:
    [[nodiscard]] Result<InputJson> get(const QUrl& url);
    [[nodiscard]] Error errorFor(const HttpReply& reply) const;

    OuraAccount m_account;
    HttpClient m_http;
};

} // namespace debrief
