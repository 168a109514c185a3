#include "benchmark/TrackFiles.h"

#include "domain/Utc.h"

#include <QDateTime>
#include <QXmlStreamWriter>

namespace debrief::bench {
namespace {

class TrackWriter {
public:
    TrackWriter(const Activity& run, const char* root, const char* schema, const char* extensions)
        : m_run(run)
        , m_xml(&m_bytes)
    {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(2);
        m_xml.writeStartDocument();
        open({root});
        attribute("xmlns", schema);
        attribute("xmlns:ns3", extensions);
    }

    void open(std::initializer_list<const char*> names)
    {
        for (const char* name : names) {
            m_xml.writeStartElement(name);
        }
    }

    void close(int count)
    {
        for (int i = 0; i < count; ++i) {
            m_xml.writeEndElement();
        }
    }

    void attribute(const char* name, const QString& value) { m_xml.writeAttribute(name, value); }
    void text(const char* name, const QString& value) { m_xml.writeTextElement(name, value); }

    void number(const char* name, std::optional<double> value)
    {
        if (value) {
            text(name, digitsOf(*value));
        }
    }

    [[nodiscard]] static QString digitsOf(double value)
    {
        return QString::number(value, 'f', QLocale::FloatingPointShortest);
    }

    [[nodiscard]] QString timeAt(double elapsedS) const
    {
        return QDateTime::fromSecsSinceEpoch(m_run.summary.startUnixS + std::llround(elapsedS), utcZone)
            .toString(Qt::ISODateWithMs);
    }

    [[nodiscard]] QByteArray finish()
    {
        m_xml.writeEndDocument();
        return m_bytes;
    }

private:
    const Activity& m_run;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml;
};

/// The simulated runs have a position with each sample.
const RoutePoint& fixOf(const Samples& samples, std::size_t i)
{
    return samples.route.at(i);
}

double stridesPerMin(const Samples& samples, std::size_t i)
{
    return std::round(samples.cadencePerMin.at(i).value_or(0) / 2);
}

} // namespace

QByteArray connectGpxOf(const Activity& run)
{
    const Samples& samples = run.samples;
    TrackWriter xml(run, "gpx", "http://www.topografix.com/GPX/1/1",
                    "http://www.garmin.com/xmlschemas/TrackPointExtension/v1");
    xml.attribute("version", "1.1");
    xml.attribute("creator", "Garmin Connect");
    xml.open({"trk"});
    xml.text("type", "running");
    xml.open({"trkseg"});
    for (std::size_t i = 0; i < samples.size(); ++i) {
        xml.open({"trkpt"});
        xml.attribute("lat", TrackWriter::digitsOf(fixOf(samples, i).latitudeDeg));
        xml.attribute("lon", TrackWriter::digitsOf(fixOf(samples, i).longitudeDeg));
        xml.number("ele", samples.altitudeM.at(i));
        xml.text("time", xml.timeAt(samples.elapsedS[i]));
        xml.open({"extensions", "ns3:TrackPointExtension"});
        xml.number("ns3:atemp", std::round(samples.temperatureC.at(i).value_or(0)));
        xml.number("ns3:hr", std::round(samples.heartRateBpm.at(i).value_or(0)));
        xml.number("ns3:cad", stridesPerMin(samples, i));
        xml.close(3);
    }
    return xml.finish();
}

QByteArray connectTcxOf(const Activity& run)
{
    const Samples& samples = run.samples;
    TrackWriter xml(run, "TrainingCenterDatabase", "http://www.garmin.com/xmlschemas/TrainingCenterDatabase/v2",
                    "http://www.garmin.com/xmlschemas/ActivityExtension/v2");
    xml.open({"Activities", "Activity"});
    xml.attribute("Sport", "Running");
    xml.text("Id", xml.timeAt(0));
    xml.open({"Lap"});
    xml.attribute("StartTime", xml.timeAt(0));
    xml.number("TotalTimeSeconds", run.summary.timerS);
    xml.number("DistanceMeters", run.summary.distanceM);
    xml.open({"Track"});
    for (std::size_t i = 0; i < samples.size(); ++i) {
        xml.open({"Trackpoint"});
        xml.text("Time", xml.timeAt(samples.elapsedS[i]));
        xml.open({"Position"});
        xml.number("LatitudeDegrees", fixOf(samples, i).latitudeDeg);
        xml.number("LongitudeDegrees", fixOf(samples, i).longitudeDeg);
        xml.close(1);
        xml.number("AltitudeMeters", samples.altitudeM.at(i));
        xml.number("DistanceMeters", samples.distanceM.at(i));
        xml.open({"HeartRateBpm"});
        xml.number("Value", std::round(samples.heartRateBpm.at(i).value_or(0)));
        xml.close(1);
        xml.open({"Extensions", "ns3:TPX"});
        xml.number("ns3:Speed", samples.speedMps.at(i));
        xml.number("ns3:RunCadence", stridesPerMin(samples, i));
        xml.close(3);
    }
    return xml.finish();
}

} // namespace debrief::bench
