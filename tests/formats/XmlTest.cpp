#include "Soundness.h"
#include "formats/xml/XmlValues.h"
#include "support/Reading.h"
#include "support/Recorder.h"
#include "support/XmlFiles.h"

#include <QDir>
#include <QStringEncoder>

namespace debrief::test {
namespace {

using testing::HasSubstr;

Activity onlyTrack(const QByteArray& file, const char* warning = nullptr)
{
    const FileContents contents = contentsOf(file, warning);
    EXPECT_EQ(contents.activities.size(), 1);
    EXPECT_EQ(brokenPromise(contents.activities.at(0)), "");
    return contents.activities.at(0);
}

QByteArray fromCorpus(const QString& name)
{
    QFile file(DEBRIEF_CORPUS_DIR "/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

TEST(Gpx, DistanceComesFromPositionsAndAPauseCostsNoTime)
{
    const Activity run =
        onlyTrack(gpxOf(record({{.seconds = 600, .pauseAfterS = 900}, {.seconds = 600}}, Sport::Running, 5)));
    EXPECT_EQ(run.summary.sport, Sport::Running);
    EXPECT_NEAR(run.summary.timerS, 1200, 10);
    EXPECT_NEAR(run.summary.elapsedS, 2100, 5);
    EXPECT_NEAR(*run.summary.distanceM, 3600, 35);
    EXPECT_EQ(run.summary.avgHeartRateBpm, 140);
}

TEST(Gpx, CadenceOnFootCountsBothFeetHoweverTheAppCounts)
{
    const QByteArray run = gpxOf(record({{.seconds = 300}}, Sport::Running, 5));
    for (const char* cadence : {"<cad>86</cad></extensions>", "<cad>172</cad></extensions>"}) {
        EXPECT_EQ(onlyTrack(QByteArray(run).replace("</extensions>", cadence)).summary.avgCadencePerMin, 172);
    }
    const QByteArray ride = gpxOf(record({{.seconds = 300}}, Sport::Cycling, 5));
    EXPECT_EQ(
        onlyTrack(QByteArray(ride).replace("</extensions>", "<cad>86</cad></extensions>")).summary.avgCadencePerMin,
        86);
}

TEST(Gpx, AMissingSportIsTakenFromTheTitleOrTheSpeed)
{
    const QByteArray file = gpxOf(record({{.seconds = 300, .speedMps = 8}}, Sport::Other, 5));
    const auto with = [&](const char* element) { return QByteArray(file).replace("<type>other</type>", element); };
    EXPECT_EQ(onlyTrack(file).summary.sport, Sport::Other);
    EXPECT_EQ(onlyTrack(with("<name>Evening Run</name>")).summary.sport, Sport::Running);
    EXPECT_EQ(onlyTrack(with("<name>Brunch</name>")).summary.sport, Sport::Cycling);
    EXPECT_THAT(joined(contentsOf(with("")).notes), HasSubstr("names no sport"));
}

TEST(Gpx, APlannedRouteIsNoWorkout)
{
    Activity planned = record({{.seconds = 1, .bpm = {}}});
    for (std::size_t i = 1; i < 200; ++i) {
        planned.samples.elapsedS.push_back(planned.samples.elapsedS.back() + static_cast<double>(1 + i * 7 % 19));
        planned.samples.distanceM.set(i, 3 * planned.samples.elapsedS.back());
    }
    const QByteArray timed = gpxOf(record({{.seconds = 300}}, Sport::Running, 5));
    for (const QByteArray& file :
         {gpxOf(planned), QByteArray(timed).replace("trkpt", "rtept"), QByteArray(timed).replace("time>", "desc>"),
          QByteArray(timed).replace("2026-", "1970-")}) {
        const FileContents contents = contentsOf(file);
        EXPECT_TRUE(contents.activities.empty());
        EXPECT_THAT(contents.skipReason.toStdString(), HasSubstr("planned route"));
    }
}

TEST(Tcx, TheLapsTotalsGoBeforeThePoints)
{
    Activity recorded = record({{.seconds = 600, .pauseAfterS = 300}, {.seconds = 600}}, Sport::Running, 5);
    recorded.summary.distanceM = 3750;
    const Activity run = onlyTrack("  \n<?xml version='1.0'?>" + tcxOf(recorded));
    EXPECT_EQ(std::tie(run.summary.timerS, run.summary.distanceM), std::tuple(1200, 3750));
    EXPECT_EQ(run.summary.surface, Surface::Indoor);
    EXPECT_EQ(run.pauses.size(), 1);
    EXPECT_EQ(run.laps.size(), 1);
}

TEST(Tcx, ACourseIsSkipped)
{
    const QByteArray course =
        tcxOf(record({{.seconds = 60}})).replace("Activities", "Courses").replace("Activity", "Course");
    EXPECT_THAT(contentsOf(course).skipReason.toStdString(), HasSubstr("course"));
}

TEST(Xml, WhatComesBeforeDamageIsKept)
{
    const QByteArray whole = gpxOf(record({{.seconds = 600}}, Sport::Running, 5));
    EXPECT_NEAR(onlyTrack(whole.first(whole.size() / 2), "cut short at line").summary.timerS, 300, 15);
    EXPECT_THAT(refusalOf(whole.first(70)), HasSubstr("no training could be saved"));
}

TEST(Xml, NoCutOrChangedByteBreaksAPromise)
{
    const Activity run = record({{.seconds = 20, .pauseAfterS = 100}, {.seconds = 20}}, Sport::Running, 10);
    for (const QByteArray& whole : {gpxOf(run), tcxOf(run)}) {
        for (qsizetype at = 1; at < whole.size(); ++at) {
            for (const QByteArray& damaged : {whole.first(at), QByteArray(whole).replace(at, 1, "9")}) {
                const FileContents contents = readContents(damaged).value_or(FileContents{});
                for (const Activity& activity : contents.activities) {
                    ASSERT_EQ(brokenPromise(activity), "") << damaged.toStdString();
                }
            }
        }
    }
}

TEST(Xml, WhatWouldTakeForEverIsRefused)
{
    const QString entities = "<!DOCTYPE gpx [<!ENTITY a 'b'>]><gpx>&a;</gpx>";
    EXPECT_THAT(refusalOf(entities.toUtf8()), HasSubstr("entities"));
    EXPECT_THAT(refusalOf(QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom).encode(entities)),
                HasSubstr("entities"));
    EXPECT_THAT(refusalOf("<!DOCTYPE gpx [<!ATTLIST gpx a CDATA 'b'>]><gpx/>"), HasSubstr("attributes"));
    EXPECT_THAT(refusalOf("<gpx>" + QByteArray("<a>").repeated(100)), HasSubstr("limit"));
}

TEST(Gpx, ATrackThatIsLeftOutBesideOthersIsNamed)
{
    const QByteArray endless = "<trk><trkpt><time>2026-03-01T07:00:00Z</time></trkpt>"
                               "<trkpt><time>2026-03-10T07:00:00Z</time></trkpt>"
                               "<trkpt><time>2026-03-20T07:00:00Z</time></trkpt></trk></gpx>";
    EXPECT_EQ(onlyTrack(gpxOf(record({{.seconds = 60}})).replace("</gpx>", endless), "left out").summary.timerS, 59);
}

TEST(Tcx, LapsOnTopOfEachOtherCannotAddUpToAnImpossibleDistance)
{
    const QByteArray lap = "<Lap StartTime='2026-03-01T07:00:00Z'><TotalTimeSeconds>100</TotalTimeSeconds>"
                           "<DistanceMeters>6000</DistanceMeters></Lap>";
    const Activity ride = onlyTrack("<TrainingCenterDatabase><Activity Sport='Biking'>" + lap.repeated(3) +
                                    "</Activity></TrainingCenterDatabase>");
    EXPECT_EQ(ride.summary.distanceM, std::nullopt);
}

TEST(XmlCorpus, EachRecordingAgreesWithItsFitFile)
{
    if (!QDir(DEBRIEF_CORPUS_DIR).exists()) {
        GTEST_SKIP() << "No files from real devices are at hand";
    }
    for (const QString format : {"gpx", "tcx"}) {
        for (const QFileInfo& file : QDir(DEBRIEF_CORPUS_DIR "/" + format).entryInfoList(QDir::Files)) {
            SCOPED_TRACE(file.fileName().toStdString());
            const QByteArray bytes = fromCorpus(format + '/' + file.fileName());
            if (file.fileName().startsWith("route")) {
                EXPECT_THAT(contentsOf(bytes).skipReason.toStdString(), HasSubstr("planned route"));
                continue;
            }
            const Activity track = onlyTrack(bytes);
            const ActivitySummary& got = track.summary;
            EXPECT_TRUE(ValueRange(0.5, 12).contains(got.distanceM.value_or(0) / got.timerS));
            if (const QByteArray fit = fromCorpus("fit/" + file.baseName() + ".fit"); !fit.isEmpty()) {
                const ActivitySummary device = contentsOf(fit).activities.at(0).summary;
                EXPECT_EQ(got.startUnixS, device.startUnixS);
                EXPECT_NEAR(got.elapsedS, device.elapsedS, 5);
                // A track cannot tell a timer that was stopped on the move from a lost signal.
                const double bridgedM = track.repairs.signalGapS * *device.distanceM / device.timerS;
                EXPECT_NEAR(got.distanceM.value_or(0), *device.distanceM + bridgedM, 30);
                EXPECT_NEAR(got.avgHeartRateBpm.value_or(0), device.avgHeartRateBpm.value_or(0), 1);
            }
        }
    }
}

TEST(Xml, AStreamReadsAsTheWholeFileDoesWhereverItIsCut)
{
    const auto byteByByte = [](const QByteArray& whole) {
        constexpr qsizetype first = 24;
        return readFoundFile({.bytes = whole.first(first), .rest = [whole, at = first]() mutable -> Result<QByteArray> {
                                  return whole.mid(at++, 1);
                              }});
    };
    const QByteArray run = gpxOf(record({{.seconds = 60}})).replace("<type>", "<name>坂道</name><type>");
    for (const QByteArray& saved :
         {run,
          QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString(run)))}) {
        const ActivitySummary streamed = byteByByte(saved).value().activities.at(0).summary;
        EXPECT_EQ(std::tie(streamed.name, streamed.distanceM),
                  std::tuple(QString("坂道"), onlyTrack(run).summary.distanceM));
    }
}

TEST(Xml, NoPlaceWhereASliceEndsChangesTheReading)
{
    constexpr qsizetype sliceBytes = 32'768;
    const QByteArray title = "<name>A &amp; <![CDATA[<b> ]]><!-- <trk> -->&#x5742;<?note <i ?></name>";
    const QByteArray run = gpxOf(record({{.seconds = 4}})).replace("<type>", title + "<type>");
    const QByteArray declaring = "<!DOCTYPE gpx [<!-- <gpx --><!ENTITY a SYSTEM 'a.txt'>]><gpx>&a;</gpx>";
    const auto distanceM = onlyTrack(run).summary.distanceM;
    for (qsizetype kept = 0; kept < run.size(); ++kept) {
        const QByteArray filler = "<!--<gpx" + QByteArray(sliceBytes - kept - 11, ' ') + "-->";
        const ActivitySummary got = onlyTrack(filler + run).summary;
        ASSERT_EQ(std::tie(got.name, got.distanceM), std::tuple(QString("A & <b> 坂"), distanceM)) << kept;
        if (kept < declaring.size()) {
            ASSERT_THAT(refusalOf(filler + declaring), HasSubstr("entities")) << kept;
        }
    }
}

TEST(Xml, DamageFarIntoAFileIsFoundAtItsLine)
{
    const QByteArray whole = gpxOf(record({{.seconds = 1000}}));
    const qsizetype at = whole.indexOf("<trkpt", whole.size() * 3 / 4);
    const qsizetype line = whole.first(at).count('\n') + 1;
    const std::string warning = QString("at line %1.").arg(line).toStdString();
    for (const QByteArray& damage : {QByteArray("</wrong>"), QByteArray("<a b=>"), QByteArray(100'000, '\0')}) {
        const Activity run = onlyTrack(QByteArray(whole).insert(at, damage), warning.c_str());
        EXPECT_EQ(run.samples.size(), line - 2);
    }
    EXPECT_EQ(onlyTrack(whole + QByteArray(9, '\0'), "damaged").samples.size(), 1000);
}

TEST(Xml, ADeclaredEncodingIsHeeded)
{
    const QByteArray run = gpxOf(record({{.seconds = 60}})).replace("<type>", "<name>H\xF6he</name><type>");
    EXPECT_EQ(onlyTrack("<?xml version='1.0' encoding='ISO-8859-1'?>" + run).summary.name, "Höhe");
}

TEST(Xml, TimesReadAsQtReadsThem)
{
    for (const QString day : {"2024-02-29", "2026-02-29", "2026-13-01", "1970-01-01", "20x6-03-01", "2026-00-00"}) {
        for (const QString time : {"T23:59:59", "T07:00:00.5", "T07:00:00.1234567", "T24:00:00", "T07:61:00"}) {
            for (const QString zone : {"Z", "+00:00", "-03:30", "+0900", "+09", "", "+0x:00", "+01:75"}) {
                const QString text = day + time + zone;
                const QDateTime wanted = QDateTime::fromString(text, Qt::ISODateWithMs);
                const auto got = formats::xml::instantOf(text.toStdString());
                ASSERT_EQ(got.has_value(), wanted.isValid()) << text.toStdString();
                EXPECT_TRUE(!got || got->unixS == static_cast<double>(wanted.toMSecsSinceEpoch()) / 1000)
                    << text.toStdString();
            }
        }
    }
    EXPECT_EQ(formats::xml::instantOf("2026-03-01 08:00:00 -0330").value().utcOffsetS, -12'600);
    EXPECT_EQ(formats::xml::instantOf("2026-03-01T08:00:00+00:00").value().utcOffsetS, std::nullopt);
}

TEST(Xml, AStreamMayBeLargerThanAnyFileThatIsHeld)
{
    const QByteArray run = gpxOf(record({{.seconds = 60}}));
    const qsizetype trackAt = run.indexOf("<trk>");
    const QByteArray filler = "<!--" + QByteArray(bytesPerMebibyte, 'x') + "-->";
    std::int64_t fillersLeft = maxFitBytes / bytesPerMebibyte + 1;
    const auto rest = [&]() -> Result<QByteArray> {
        --fillersLeft;
        return fillersLeft >= 0 ? filler : run.mid(fillersLeft == -1 ? trackAt : run.size());
    };
    EXPECT_EQ(readFoundFile({.bytes = run.first(trackAt), .rest = rest}).value().activities.at(0).summary.timerS, 59);
    EXPECT_THAT(readFoundFile({.bytes = run, .statedSizeBytes = maxTrackBytes + 1}).error().message.toStdString(),
                HasSubstr("limit of 1 GB"));
}

TEST(Xml, AStreamThatFailsOrHasAnEndlessTextGivesNothing)
{
    const QByteArray run = gpxOf(record({{.seconds = 60}}));
    const auto broken = []() -> Result<QByteArray> { return fail(ErrorCode::Io, "Unplugged"); };
    EXPECT_EQ(readFoundFile({.bytes = run.chopped(100), .rest = broken}).error().message, "Unplugged");
    const auto blanks = []() -> Result<QByteArray> { return QByteArray(bytesPerMebibyte, ' '); };
    EXPECT_THAT(readFoundFile({.bytes = "<gpx>", .rest = blanks}).error().message.toStdString(), HasSubstr("16 MB"));
}

} // namespace debrief::test
