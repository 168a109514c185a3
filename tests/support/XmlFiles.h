#pragma once

#include "domain/Activity.h"
#include "domain/Utc.h"

#include <QDateTime>

namespace debrief::test {

[[nodiscard]] inline QString xmlTime(double unixS)
{
    return QDateTime::fromSecsSinceEpoch(static_cast<qint64>(unixS), utcZone).toString(Qt::ISODate);
}

/// The activity as a track due north, out at sea where no town lends it a zone.
[[nodiscard]] inline QByteArray gpxOf(const Activity& activity)
{
    constexpr double metresPerDegree = 111'195.08;
    const Samples& samples = activity.samples;
    QString text = QString("<gpx creator='Phone'><trk><type>%1</type><trkseg>").arg(keyOf(activity.summary.sport));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const auto bpm = samples.heartRateBpm.at(i);
        text += QString("\n<trkpt lat='%1' lon='-35'><time>%2</time><extensions>%3</extensions></trkpt>")
                    .arg(QString::number(47 + samples.distanceM.at(i).value_or(0) / metresPerDegree, 'f', 8),
                         xmlTime(static_cast<double>(activity.summary.startUnixS) + samples.elapsedS[i]),
                         bpm ? QString("<x:hr>%1</x:hr>").arg(*bpm) : QString());
    }
    return (text + "</trkseg></trk></gpx>").toUtf8();
}

/// The activity as one lap.
[[nodiscard]] inline QByteArray tcxOf(const Activity& activity)
{
    const ActivitySummary& summary = activity.summary;
    const auto startS = static_cast<double>(summary.startUnixS);
    QString text = QString("<TrainingCenterDatabase><Activities><Activity Sport='%1'><Id>%2</Id><Lap StartTime='%2'>"
                           "<TotalTimeSeconds>%3</TotalTimeSeconds><DistanceMeters>%4</DistanceMeters><Track>")
                       .arg(summary.sport == Sport::Running ? "Running" : "Biking", xmlTime(startS))
                       .arg(summary.timerS)
                       .arg(summary.distanceM.value_or(0));
    for (std::size_t i = 0; i < activity.samples.size(); ++i) {
        text += QString("\n<Trackpoint><Time>%1</Time><DistanceMeters>%2</DistanceMeters>"
                        "<HeartRateBpm><Value>%3</Value></HeartRateBpm></Trackpoint>")
                    .arg(xmlTime(startS + activity.samples.elapsedS[i]))
                    .arg(activity.samples.distanceM.at(i).value_or(0))
                    .arg(activity.samples.heartRateBpm.at(i).value_or(0));
    }
    return (text + "</Track></Lap></Activity></Activities></TrainingCenterDatabase>").toUtf8();
}

} // namespace debrief::test
