#include "formats/table/WellnessTable.h"
#include "support/Reading.h"

namespace debrief::test {

using testing::HasSubstr;

TEST(WellnessTable, WhatIsWrittenReadsBack)
{
    WellnessDay full{.day = {2026, 3, 2},
                     .origin = Origin::OuraApi,
                     .readinessLevel = ReadinessLevel::Prime,
                     .hypnogram = Hypnogram{QDateTime::fromString("2026-03-01T23:10:00+09:00", Qt::ISODate),
                                            {SleepStage::Awake, SleepStage::Light, SleepStage::Deep, SleepStage::Rem}}};
    for (const WellnessField field : allOf<WellnessField>()) {
        full.set(field, plausibleRange(field).high / 3);
    }
    WellnessDay sparse{.day = {2026, 3, 2}, .origin = Origin::Garmin};
    sparse.set(WellnessField::SleepHours, 7.125);
    const std::vector days{full, sparse};

    const FileContents contents = contentsOf(formats::table::writeWellnessTable(days));
    EXPECT_EQ(contents.wellness, days);
    EXPECT_EQ(joined(contents.notes), "");
}

TEST(WellnessTable, TakesAnyColumnsAndNamesWhatItCannotUse)
{
    const FileContents contents = contentsOf("HRV ms;Date;sleep_duration_hours;slep_score\n"
                                             "55,5;02.03.2026;7:30;80\n"
                                             "48;03.03.2026;450;70\n",
                                             "Row 3: “450” under “sleep_duration_hours” is out of range");
    ASSERT_EQ(contents.wellness.size(), 2);
    const WellnessDay& first = contents.wellness[0];
    EXPECT_EQ(std::tie(first.day, first.origin), std::tuple(QDate(2026, 3, 2), Origin::Table));
    EXPECT_EQ(first[WellnessField::HrvMs], 55.5);
    EXPECT_EQ(first[WellnessField::SleepHours], 7.5);
    EXPECT_EQ(contents.wellness[1][WellnessField::SleepHours], std::nullopt);
    EXPECT_THAT(joined(contents.notes), HasSubstr("slep_score"));
}

TEST(WellnessTable, DaysInARowSettleTheOrderOfDates)
{
    const FileContents contents = contentsOf("date,hrv_ms\n3/4/2026,50\n3/5/2026,51\n3/6/2026,52\n");
    EXPECT_EQ(contents.wellness.at(0).day, QDate(2026, 3, 4));
    EXPECT_TRUE(contentsOf("date,hrv_ms\n3/4/2026,50\n3/9/2026,51\n3/6/2026,52\n").question);
}

TEST(WellnessTable, StagesWithoutABedtimeAreNamed)
{
    const auto days = contentsOf("date,hrv_ms,sleep_stages\n2026-03-02,50,ALDR\n", "“ALDR”").wellness;
    EXPECT_FALSE(days.at(0).hypnogram);
}

TEST(WellnessTable, AHeaderThatOnlyBeginsLikeOneIsNone)
{
    constexpr qsizetype searchedBytes = 32'768;
    const QByteArray head = QByteArray("hrv_ms,date").rightJustified(searchedBytes, ' ');
    EXPECT_FALSE(contentsOf(head + "s\n50,never\n").skipReason.isEmpty());
}

TEST(OuraTables, PeriodsMakeNights)
{
    const QByteArray rows =
        "2026-03-02;sleep;600;255;;2026-03-01T21:40:00.000+01:00;;\n"
        "2026-03-02;long_sleep;24600;47;61;2026-03-01T23:10:00.000+01:00;4213;{\"score\": 84, \"a\": 1}\n"
        "\"2026-03-03;long_sleep;27000;48;58;2026-03-02T23:00:00+01:00;42;\"\n"
        "2026-03-03;rest;3600;66;24;2026-03-03T14:00:00+01:00;42;\n";
    const QByteArray header =
        "day;type;total_sleep_duration;lowest_heart_rate;average_hrv;bedtime_start;sleep_phase_5_min;readiness\n";
    const auto nights = contentsOf(header + rows).wellness;
    ASSERT_EQ(nights.size(), 2);
    EXPECT_EQ(nights[0].origin, Origin::OuraFile);
    EXPECT_EQ(nights[0][WellnessField::SleepHours], 7);
    EXPECT_EQ(nights[0][WellnessField::RestingHeartRate], 47);
    EXPECT_EQ(nights[0].hypnogram.value().stages.size(), 4);
    EXPECT_EQ(nights[1][WellnessField::SleepHours], 7.5);

    EXPECT_EQ(contentsOf(header + rows + header + rows).wellness, nights) << "Joined exports must not double the sleep";
    EXPECT_EQ(contentsOf(header + rows + "27000;48;58;;;\n", "Row 6 was left out").wellness, nights);
    EXPECT_FALSE(contentsOf(header + QByteArray(rows).replace("4213", "4.21E+03"), "stages").wellness.at(0).hypnogram);
}

TEST(OuraTables, RatingsAreNeverTakenForMeasurements)
{
    const auto nights = contentsOf("date,Sleep Score,Resting Heart Rate Score,Total Sleep Time,Total Bedtime ,"
                                   "Average Resting Heart Rate,Lowest Resting Heart Rate\n"
                                   "2020-03-02,88,99,28800,31200,54.1,47.0\n"
                                   "2020-03-03,None,None,None,None,None,None\n")
                            .wellness;
    ASSERT_EQ(nights.size(), 1);
    EXPECT_EQ(nights[0][WellnessField::SleepHours], 8);
    EXPECT_EQ(nights[0][WellnessField::RestingHeartRate], 47);
    EXPECT_EQ(nights[0][WellnessField::SleepScore], std::nullopt);
    EXPECT_TRUE(contentsOf("date,Sleep Score,Readiness Score\n2020-03-02,88,70\n").wellness.empty());
    EXPECT_THAT(refusalOf("id;contributors;day;score;timestamp\na;;2026-03-02;80;\n"), HasSubstr("not in a format"));
}

TEST(GarminSleepTable, ReadsInAnyLanguage)
{
    for (const char* table :
         {"Sleep Score 4 Weeks,Score,Resting Heart Rate,Body Battery,Quality,Duration,Sleep Need,Bedtime,Wake Time\n"
          "2026-03-15,--,--,--,--,--,--,--,--\n2026-03-14,81,51,58,Good,7h 30min,8h 10min,10:40 PM,6:25 AM\n",
          "Datum;Score;Ruheherzfrequenz;Body Battery;Qualität;Dauer;Schlafbedarf;Schlafenszeit;Aufstehzeit\n"
          "15.03.2026;--;--;--;--;--;--;--;--\n14.03.2026;81;51;58;Gut;7 Std. 30 Min.;8 Std. 10 Min.;22:40;6:25\n"}) {
        const auto nights = contentsOf(table).wellness;
        ASSERT_EQ(nights.size(), 1) << table;
        EXPECT_EQ(std::tie(nights[0].day, nights[0].origin), std::tuple(QDate(2026, 3, 14), Origin::GarminFile));
        EXPECT_EQ(nights[0][WellnessField::SleepHours], 7.5);
        EXPECT_EQ(nights[0][WellnessField::SleepScore], 81);
        EXPECT_EQ(nights[0][WellnessField::RestingHeartRate], 51);
    }
}

} // namespace debrief::test
