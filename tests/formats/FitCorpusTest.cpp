// Files from real devices, held against the values that other decoders read from them.

#include "Soundness.h"
#include "formats/Formats.h"

#include <QDateTime>
#include <QFile>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace debrief::test {
namespace {

using nlohmann::json;

QByteArray corpusBytes(const std::string& name)
{
    QFile file(QStringLiteral(DEBRIEF_CORPUS_DIR "/") + QString::fromStdString(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Zero where the file states nothing.
double statedIn(const json& object, const char* key)
{
    return object.at(key).is_null() ? 0 : object.at(key).get<double>();
}

void expectStoredSession(const ActivitySummary& got, const json& stored)
{
    const auto start = QDateTime::fromString(QString::fromStdString(stored.at("start_utc")), Qt::ISODate);
    if (start.date().year() > 2000) {
        EXPECT_EQ(got.startUnixS, start.toSecsSinceEpoch());
        if (!stored.at("utc_offset_s").is_null()) {
            EXPECT_NEAR(got.utcOffsetS.value_or(-1000), statedIn(stored, "utc_offset_s"), 450);
        }
    } else {
        EXPECT_EQ(QDateTime::fromSecsSinceEpoch(got.startUnixS).date().year(), 2012);
    }
    const auto sport = fromKey<Sport>(QString::fromStdString(stored.at("sport")));
    EXPECT_EQ(got.sport, sport.value_or(got.sport));
    EXPECT_NEAR(got.timerS, statedIn(stored, "timer_s"), 0.001);
    EXPECT_GE(got.elapsedS, got.timerS);
    const std::array<std::pair<const char*, std::optional<double>>, 5> totals{{
        {"distance_m", got.distanceM},
        {"avg_hr", got.avgHeartRateBpm},
        {"max_hr", got.maxHeartRateBpm},
        {"avg_power", got.avgPowerW},
        {"aerobic_te", got.aerobicEffect},
    }};
    for (const auto& [key, value] : totals) {
        EXPECT_NE(value, 0) << key;
        if (statedIn(stored, key) > 0) {
            EXPECT_NEAR(value.value_or(0), statedIn(stored, key), 0.001) << key;
        }
    }
}

double plainMean(const FileContents& contents, Channel Samples::*channel)
{
    double sum = 0;
    int count = 0;
    for (const Activity& activity : contents.activities) {
        const Sport sport = activity.summary.sport;
        const bool countsBothFeet = channel == &Samples::cadencePerMin &&
                                    (sport == Sport::Running || sport == Sport::Walking || sport == Sport::Transition);
        for (std::size_t i = 0; i < activity.samples.size(); ++i) {
            if (const auto value = (activity.samples.*channel).at(i)) {
                sum += countsBothFeet ? *value / 2 : *value;
                ++count;
            }
        }
    }
    return count > 0 ? sum / count : 0;
}

class FitCorpus : public testing::Test {
protected:
    void SetUp() override
    {
        const QByteArray text = corpusBytes("expected.json");
        if (text.isEmpty()) {
            GTEST_SKIP() << "There is no corpus of device files at " DEBRIEF_CORPUS_DIR;
        }
        m_expected = json::parse(text.toStdString());
    }

    void forEachFile(const std::function<void(const std::string&, const FileContents&, const json&)>& check) const
    {
        for (const auto& [name, stored] : m_expected.items()) {
            SCOPED_TRACE(name);
            const auto contents = readContents(corpusBytes(name));
            ASSERT_TRUE(contents) << contents.error().message.toStdString();
            check(name, *contents, stored);
        }
    }

private:
    json m_expected;
};

TEST_F(FitCorpus, EverySessionIsAsStored)
{
    forEachFile([](const std::string& /*name*/, const FileContents& contents, const json& stored) {
        const json& sessions = stored.at("sessions");
        const bool isTraining = stored.at("file_type") == "activity";
        ASSERT_EQ(contents.activities.size(), isTraining ? std::max<std::size_t>(sessions.size(), 1) : 0);
        EXPECT_EQ(contents.skipReason.isEmpty(), isTraining);
        EXPECT_EQ(contents.warnings.isEmpty(), stored.at("crc_ok")) << contents.warnings.join(u' ').toStdString();
        for (const Activity& activity : contents.activities) {
            EXPECT_EQ(brokenPromise(activity), "");
        }
        for (std::size_t i = 0; i < sessions.size(); ++i) {
            expectStoredSession(contents.activities[i].summary, sessions[i]);
            EXPECT_EQ(contents.activities[i].summary.isMultisportLeg, sessions.size() > 1);
        }
    });
}

TEST_F(FitCorpus, ChannelMeansAreAsStored)
{
    const std::array<std::pair<const char*, Channel Samples::*>, 9> channels{{
        {"heart_rate", &Samples::heartRateBpm},
        {"speed", &Samples::speedMps},
        {"altitude", &Samples::altitudeM},
        {"power", &Samples::powerW},
        {"cadence", &Samples::cadencePerMin},
        {"stance_time", &Samples::groundContactMs},
        {"vertical_oscillation", &Samples::verticalOscillationMm},
        {"vertical_ratio", &Samples::verticalRatioPercent},
        {"temperature", &Samples::temperatureC},
    }};
    // The stored means are over all records, and ours over the samples that are kept.
    const std::map<std::string, double> widerShares{
        {"fit/multisport-fenix2-large.fit", 0.14},       // 45 minutes of records precede the first session.
        {"fit/ride-stages-four-developers.fit", 0.13},   // Six power spikes of up to 47 kW.
        {"fit/run-strava-android-damaged.fit", 0.06},    // The last record is garbage.
        {"fit/run-fenix3-dynamics-smart.fit", 0.01},     // Zero stance times.
        {"fit/triathlon-fr920xt-chained.fit", 0.05},     // Zero stance times.
        {"fit/swim-pool-fr735xt-hr-messages.fit", 0.03}, // Repeated instants.
        {"fit/run-trail-fenix5xplus-stryd.fit", 0.03},   // Leaps of the altitude.
        {"fit/triathlon-fenix3hr-power.fit", 0.01},      // A sparse swim, filled in.
        {"fit/triathlon-fr910xt.fit", 0.04},             // The same.
    };
    forEachFile([&](const std::string& name, const FileContents& contents, const json& stored) {
        const double share = widerShares.contains(name) ? widerShares.at(name) : 0.005;
        for (const auto& [key, channel] : channels) {
            const json& wanted = stored.at("channels").at(key);
            if (!wanted.is_null() && !contents.activities.empty()) {
                const double mean = wanted.at("mean");
                // The stored cadence leaves out its fraction.
                const double slack = channel == &Samples::cadencePerMin ? 0.6 : 0.001;
                EXPECT_NEAR(plainMean(contents, channel), mean, std::abs(mean) * share + slack) << key;
            }
        }
    });
}

} // namespace
} // namespace debrief::test
