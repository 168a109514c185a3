#include "coach/wording/Display.h"
#include "remote/Http.h"
#include "services/athlete/ProfileCheck.h"
#include "services/athlete/Settings.h"

namespace debrief {
namespace {

Result<> refuseText(const QString& value, const QString& wanted)
{
    return fail(
        ErrorCode::InvalidInput,
        QCoreApplication::translate("Settings", "\"%1\" cannot be used here. Give one of: %2.").arg(value, wanted));
}

template <auto Field>
Result<> readChoice(Preferences& preferences, const QString& value)
{
    using Choice = std::remove_reference_t<decltype(preferences.*Field)>;
    const auto choice = fromKey<Choice>(value.trimmed());
    if (!choice) {
        return refuseText(value, allKeys<Choice>().join(QLatin1String(", ")));
    }
    preferences.*Field = *choice;
    return {};
}

Result<double> readSettingNumber(const QString& value)
{
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (!isNumber) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Settings", "\"%1\" is not a number.").arg(value));
    }
    return number;
}

Result<> readStartingFitness(Preferences& preferences, const QString& value)
{
    if (value == QLatin1String("none")) {
        preferences.startingFitness.reset();
        return {};
    }
    return readSettingNumber(value).map([&](double number) { preferences.startingFitness = number; });
}

Result<> readSleepNeed(Preferences& preferences, const QString& value)
{
    return readSettingNumber(value).map([&](double hours) { preferences.sleepNeedHours = hours; });
}

Result<> readNightSource(Preferences& preferences, const QString& value)
{
    preferences.nightSource = fromKey<NightSource>(value);
    if (!preferences.nightSource && value != QLatin1String("auto")) {
        return refuseText(value, (allKeys<NightSource>() << QStringLiteral("auto")).join(QLatin1String(", ")));
    }
    return {};
}

template <auto Field>
Result<> readText(Preferences& preferences, const QString& value)
{
    preferences.*Field = value.trimmed();
    return {};
}

Result<> readModelUrl(Preferences& preferences, const QString& value)
{
    preferences.llmUrl = value.trimmed();
    if (preferences.llmUrl.isEmpty()) {
        return {};
    }
    const QUrl url(preferences.llmUrl);
    if (!url.userInfo().isEmpty() || url.hasQuery()) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Settings", "Give the server's address without a password or a query; "
                                                            "the API key is kept apart from it."));
    }
    return HttpClient::checkAddress(url);
}

Result<> readOuraSharing(Preferences& preferences, const QString& value)
{
    const QString word = value.trimmed().toLower();
    preferences.sharesOuraApiDataWithAi = QStringList{"true", "yes", "on", "1"}.contains(word);
    return preferences.sharesOuraApiDataWithAi || QStringList{"false", "no", "off", "0"}.contains(word)
               ? Result<>()
               : refuseText(value, QStringLiteral("true, false"));
}

struct TextSetting {
    const char* key;
    Result<> (*read)(Preferences&, const QString&);
};

constexpr std::array textSettings{
    TextSetting{"units", readChoice<&Preferences::units>},
    TextSetting{"appearance", readChoice<&Preferences::appearance>},
    TextSetting{"load_model", readChoice<&Preferences::loadBasis>},
    TextSetting{"starting_fitness", readStartingFitness},
    TextSetting{"sleep_need_hours", readSleepNeed},
    TextSetting{"night_source", readNightSource},
    TextSetting{"language", readChoice<&Preferences::language>},
    TextSetting{"llm_provider", readChoice<&Preferences::llmProvider>},
    TextSetting{"llm_url", readModelUrl},
    TextSetting{"llm_model", readText<&Preferences::llmModel>},
    TextSetting{"share_oura_api_data_with_ai", readOuraSharing},
};

Result<double> readThreshold(ThresholdKind kind, const QString& value)
{
    if (kind != ThresholdKind::RunPace && kind != ThresholdKind::SwimPace) {
        return readSettingNumber(value);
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
    for (const TextSetting& setting : textSettings) {
        if (key.compare(QLatin1String(setting.key), Qt::CaseInsensitive) == 0) {
            return changeProfile(database, [&](Profile& profile) { return setting.read(profile.preferences, value); });
        }
    }
    return refuseText(key, settingKeys().join(QLatin1String(", ")));
}

QStringList settingKeys()
{
    QStringList keys = allKeys<ThresholdKind>();
    for (const TextSetting& setting : textSettings) {
        keys << QLatin1String(setting.key);
    }
    return keys;
}

} // namespace debrief
