// TCX and GPX.

#include "fuzz/Files.h"
#include "fuzz/Target.h"
#include "support/XmlFiles.h"

namespace debrief::fuzz {
namespace {

QByteArrayList trackSeeds()
{
    const Activity activity = demoActivities(6).front();
    return {
        test::tcxOf(activity),
        test::gpxOf(activity),
        R"(<?xml version="1.0" encoding="UTF-8"?><gpx creator="Strava"><trk><name>Morning Run</name><type>9</type>
<trkseg><trkpt lat="47" lon="8"><ele>400</ele><time>2026-03-02T07:00:00+09:00</time><x:cad>85</x:cad></trkpt>
<trkpt lat="47.0002" lon="8"><ele>405</ele><time>2026-03-02T07:00:07.5+09:00</time><power>250</power></trkpt></trkseg>
<trkseg><trkpt lat="47.001" lon="8"><time>2026-03-02T07:02:00+09:00</time><x:atemp>20</x:atemp></trkpt>
<trkpt lat="47.0012" lon="8"><time>2026-03-02T07:02:09+09:00</time><hr>150</hr></trkpt></trkseg></trk></gpx>)",
        R"(<TrainingCenterDatabase><MultiSportSession><Activity Sport="Other"><Id>2026-03-02T07:00:00</Id>
<Lap StartTime="1990-01-01T00:00:00Z"><TotalTimeSeconds>60</TotalTimeSeconds><DistanceMeters>200</DistanceMeters>
<AverageHeartRateBpm><Value>140</Value></AverageHeartRateBpm><Intensity>Resting</Intensity><AvgWatts>200</AvgWatts>
<Track><Trackpoint><Time>1990-01-01T00:00:01Z</Time><LatitudeDegrees>47</LatitudeDegrees>
<LongitudeDegrees>8</LongitudeDegrees><Speed>3</Speed><RunCadence>80</RunCadence></Trackpoint></Track>
<Track><Trackpoint><Time>1990-01-01T00:01:40Z</Time><Watts>210</Watts></Trackpoint></Track></Lap>
<Lap StartTime="2026-03-02T07:05:00"><TotalTimeSeconds>30.5</TotalTimeSeconds></Lap>
<Notes>A &amp; B</Notes><Creator><Name>Watch</Name></Creator></Activity>
<Transition StartTime="2026-03-02T07:10:00Z"><TotalTimeSeconds>90</TotalTimeSeconds></Transition>
</MultiSportSession></TrainingCenterDatabase>)",
    };
}

} // namespace

Target trackTarget()
{
    return {trackSeeds, [](const QByteArray& input) { checkFile(input); }};
}

} // namespace debrief::fuzz
