#include "coach/wording/Display.h"
#include "domain/SettingFields.h"
#include "remote/Http.h"
#include "remote/TileClient.h"
#include "services/athlete/ProfileCheck.h"
#include "services/athlete/Settings.h"

namespace debrief {
namespace {

Result<> checkModelUrl(const QString& address)
{
    const QUrl url(address);
    if (!url.userInfo().isEmpty() || url.hasQuery()) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Settings", "Give the server's address without a password or a query; "
                                                            "the API key is kept apart from it."));
    }
    return address.isEmpty() ? Result<>() : HttpClient::checkAddress(url);
}

Result<double> readThreshold(ThresholdKind kind, const QString& value)
{
    if (kind != ThresholdKind::RunPace && kind != ThresholdKind::SwimPace) {
        return parseNumber(value);
    }
    if (const auto seconds = Display::parseClock(value)) {
        return *seconds;
    }
    return fail(ErrorCode::InvalidInput,
                QCoreApplication::translate("Settings",
                                            "\"%1\" is not a pace. Give minutes and seconds, as in 4:30, or seconds.")
                    .arg(value));
}

} // namespace

Result<> saveSettingText(Database& database, const QString& key, const QString& value, QDate from)
{
    if (const auto kind = fromKey<ThresholdKind>(key)) {
        return readThreshold(*kind, value).and_then([&](double number) {
            const DatedThreshold threshold{*kind, from, number};
            return checkThreshold(threshold, Units::Metric).and_then([&] {
                return saveThreshold(database, threshold);
            });
        });
    }
    const SettingField* field = findSetting(key);
    if (field == nullptr) {
        return fail(notOneOf(key, settingKeys()));
    }
    return field->parse(value.trimmed()).and_then([&](const InputJson& parsed) {
        return changeProfile(database, [&](Profile& profile) {
            field->write(profile.preferences, parsed);
            if (field == findSetting("map_tile_url")) {
                return TileClient::checkAddress(profile.preferences.mapTileUrl);
            }
            return field == findSetting("llm_url") ? checkModelUrl(profile.preferences.llmUrl) : Result<>();
        });
    });
}

QStringList settingKeys()
{
    QStringList keys = allKeys<ThresholdKind>();
    for (const SettingField& setting : settingFields()) {
        keys << QLatin1String(setting.key);
    }
    return keys;
}

} // namespace debrief
