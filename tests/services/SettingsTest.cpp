#include "services/athlete/Settings.h"

#include "domain/SettingFields.h"
#include "services/ImportFixture.h"
#include "support/Text.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

class Settings : public testing::Test {
protected:
    [[nodiscard]] Profile stored() const { return openLogbook(*database, OriginSet::all())->profile; }

    /// The refusal, or nothing.
    [[nodiscard]] std::string set(const QString& key, const QString& value) const
    {
        const Result<> saved = saveSettingText(*database, key, value, day);
        return saved ? "" : asRead(saved.error().message);
    }

    QDate day{2026, 6, 28};
    QTemporaryDir folder;
    std::unique_ptr<Database> database = Database::open(folder.filePath("log.sqlite")).value();
};

} // namespace

TEST_F(Settings, AllThatTheAthleteTypedComesBack)
{
    const Preferences preferences{.units = Units::Imperial,
                                  .appearance = Appearance::Dark,
                                  .startingFitness = 42.5,
                                  .sleepNeedHours = 7.25,
                                  .nightSource = NightSource::Garmin,
                                  .importsFromWatches = false};
    const TrainingWeek week{std::nullopt, WorkoutType{Sport::Swimming, WorkoutKind::Intervals}};
    const WorkoutType longRun{Sport::Running, WorkoutKind::Long};
    ASSERT_TRUE(savePreferences(*database, preferences));
    ASSERT_TRUE(saveTrainingWeek(*database, week));
    ASSERT_TRUE(saveCeiling(*database, longRun, 120));
    ASSERT_TRUE(saveRace(*database, {day, 21'097.5}));
    ASSERT_TRUE(markIllDay(*database, day, true));

    EXPECT_EQ(stored().preferences, preferences);
    EXPECT_EQ(stored().week, week);
    EXPECT_EQ(stored().ceilingsMin.at(longRun), 120);
    EXPECT_THAT(stored().races, testing::ElementsAre(Race{day, 21'097.5}));
    EXPECT_TRUE(stored().illDays.contains(day));

    ASSERT_TRUE(savePreferences(*database, {}));
    ASSERT_TRUE(saveTrainingWeek(*database, {}));
    ASSERT_TRUE(removeRace(*database, day));
    EXPECT_EQ(stored().preferences, Preferences{});
    EXPECT_FALSE(stored().week);
    EXPECT_TRUE(stored().races.empty());
}

TEST_F(Settings, EveryRowIsSetByItsKeyAndComesBack)
{
    for (const SettingField& field : settingFields()) {
        const QString text =
            lookUp<QString>(field.type, {{FieldType::Switch, field.read({}) == true ? "off" : "on"},
                                         {FieldType::Number, QString::number(field.range.high - 0.25)},
                                         {FieldType::Text, "http://127.0.0.1:1/é/{z}/{x}/{y}"},
                                         {FieldType::Choice, field.choices.empty() ? "" : field.choices.back().key}});
        EXPECT_EQ(set(field.key, text), "") << field.key;
        EXPECT_EQ(field.read(stored().preferences), field.parse(text).value()) << field.key;
        EXPECT_NE(field.read(stored().preferences), field.read({})) << field.key;
    }
    EXPECT_EQ(set("starting_fitness", "none"), "");
    EXPECT_EQ(set("night_source", "auto"), "");
    EXPECT_FALSE(stored().preferences.startingFitness || stored().preferences.nightSource);
}

TEST_F(Settings, ARestingPulseMustBeBelowTheThresholdPulse)
{
    EXPECT_EQ(set("lthr", "105"), "");
    EXPECT_THAT(set("resting_hr", "108"), testing::HasSubstr("must be below threshold heart rate (105 bpm)"));
    EXPECT_EQ(set("lthr", "160"), "");
    EXPECT_EQ(set("resting_hr", "108"), "");
    EXPECT_THAT(set("lthr", "105"), testing::HasSubstr("Resting heart rate (108 bpm)"));
}

TEST_F(Settings, APaceIsStoredForAKilometreWhateverTheUnits)
{
    EXPECT_EQ(set("units", "Imperial"), "");
    EXPECT_EQ(set("threshold_pace", "300"), "");
    EXPECT_EQ(set("threshold_pace", "4:30"), "");
    EXPECT_THAT(stored().thresholds, testing::ElementsAre(DatedThreshold{ThresholdKind::RunPace, day, 270}));
    EXPECT_THAT(set("threshold_pace", "16:00"), testing::HasSubstr("/km"));
}

TEST_F(Settings, ABadValueIsExplainedAndChangesNothing)
{
    using testing::HasSubstr;
    EXPECT_EQ(set("max_hr", "180"), "");
    EXPECT_THAT(set("lthr", "185"), HasSubstr("must be below maximum heart rate (180 bpm)"));
    EXPECT_THAT(set("ftp", "2500"), HasSubstr("between 40 W and 600 W"));
    EXPECT_THAT(set("ftp", "nan"), HasSubstr("between"));
    EXPECT_THAT(set("ftp", "lots"), HasSubstr("not a number"));
    EXPECT_THAT(set("threshold_pace", "6:88"), HasSubstr("not a pace"));
    EXPECT_THAT(set("sleep_need_hours", "80"), HasSubstr("between 5 and 12"));
    EXPECT_THAT(set("units", "furlongs"), HasSubstr("metric, imperial"));
    EXPECT_THAT(set("fpt", "250"), HasSubstr("ftp"));
    EXPECT_FALSE(saveRace(*database, {day, 5}));
    EXPECT_FALSE(saveCeiling(*database, {}, 2));
    EXPECT_FALSE(saveTrainingWeek(*database, TrainingWeek{WorkoutType{Sport::Yoga}}));

    EXPECT_EQ(stored().thresholds.size(), 1);
    EXPECT_EQ(stored().preferences, Preferences{});
}

TEST_F(Settings, AMaximumPulseMustFitEveryThresholdPulseOfItsTime)
{
    ASSERT_TRUE(saveThreshold(*database, {ThresholdKind::Lthr, day, 170}));
    EXPECT_FALSE(saveThreshold(*database, {ThresholdKind::MaxHeartRate, day.addDays(-90), 160}));
    ASSERT_TRUE(saveThreshold(*database, {ThresholdKind::MaxHeartRate, day, 190}));
    EXPECT_TRUE(saveThreshold(*database, {ThresholdKind::MaxHeartRate, day.addDays(-90), 160}));
}

} // namespace debrief::test
