#include "formats/fit/FitRecords.h"

namespace debrief::formats::fit {

void RecordDecoder::describe(const Message& description)
{
    constexpr int nativePower = record::channels[indexOfChannel(&Samples::powerW)].number;
    constexpr int records = static_cast<int>(MessageKind::Record);
    const bool isNamedPower = description.text(field_description::name).compare(u"Power", Qt::CaseInsensitive) == 0;
    const bool standsForPower = description.code(field_description::nativeField) == nativePower &&
                                description.code(field_description::nativeMessage).value_or(records) == records;
    const auto developer = description.code(field_description::developer);
    const auto number = description.code(field_description::number);
    const auto type = description.code(field_description::type);
    if (developer && number && type && (isNamedPower || (standsForPower && !m_appPower))) {
        const double scale = std::max(1.0, description.number(field_description::scale).value_or(1));
        const double offset = description.number(field_description::offset).value_or(0);
        m_appPower = {*developer, {static_cast<std::uint8_t>(*number), baseTypeOf(*type), scale, offset}};
    }
}

void RecordDecoder::decode(const Message& message, Reading& reading)
{
    constexpr std::size_t distance = indexOfChannel(&Samples::distanceM);
    constexpr std::size_t speed = indexOfChannel(&Samples::speedMps);
    constexpr std::size_t altitude = indexOfChannel(&Samples::altitudeM);
    constexpr std::size_t cadence = indexOfChannel(&Samples::cadencePerMin);
    // From the coarsest source to the finest, which wins.
    if (!message.bytes(record::packedSpeedAndDistance).empty()) {
        unpackSpeedAndDistance(message, reading);
    }
    reading.set(speed, message.numberOr(record::plainSpeed, reading.raw(speed)));
    reading.set(altitude, message.numberOr(record::plainAltitude, Channel::missing));
#pragma GCC unroll 16
    for (std::size_t channel = 0; channel < record::channels.size(); ++channel) {
        const bool hasCoarser = channel == distance || channel == speed || channel == altitude;
        reading.set(channel,
                    message.numberOr(record::channels[channel], hasCoarser ? reading.raw(channel) : Channel::missing));
    }
    reading.set(cadence, reading.raw(cadence) + message.numberOr(record::cadenceFraction, 0));
    if (m_appPower) {
        reading.appPowerW = message.number(*m_appPower);
    }
    const double latitude = message.numberOr(record::latitude, Channel::missing);
    const double longitude = message.numberOr(record::longitude, Channel::missing);
    // Without a fix, some apps write zeros.
    if (std::abs(latitude) + std::abs(longitude) > 0) {
        reading.position = {latitude, longitude};
    }
}

void RecordDecoder::unpackSpeedAndDistance(const Message& message, Reading& reading)
{
    constexpr unsigned absent = 0xFFF;
    constexpr double speedScale = 100;
    constexpr double distanceScale = 16;
    const auto packed = message.bytes(record::packedSpeedAndDistance);
    const auto speed = twelveBits(packed, 0);
    const auto distance = twelveBits(packed, 1);
    if (speed && distance && (*speed != absent || *distance != absent)) {
        m_packedDistance = rolledOn(m_packedDistance, *distance, 12);
        reading.set(indexOfChannel(&Samples::speedMps), *speed / speedScale);
        reading.set(indexOfChannel(&Samples::distanceM), static_cast<double>(m_packedDistance) / distanceScale);
    }
}

} // namespace debrief::formats::fit
