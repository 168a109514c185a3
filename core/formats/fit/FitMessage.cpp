#include "formats/fit/FitMessage.h"

#include <algorithm>
#include <bit>

namespace debrief::formats::fit {
namespace {

std::optional<double> unlessMissing(double value)
{
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

} // namespace

double Message::valueAt(const std::uint8_t* at, BaseType type, const Field& field, double absent) const
{
    const TypeTraits& traits = traitsOf(type);
    std::uint64_t bits = *at;
    if (traits.size == 2) {
        bits = load<quint16>(at);
    } else if (traits.size == 4) {
        bits = load<quint32>(at);
    } else if (traits.size == 8) {
        bits = load<quint64>(at);
    }
    if (bits == traits.invalid) {
        return absent;
    }
    const unsigned unusedBits = traits.isSigned ? 64U - 8U * traits.size : 0;
    auto stored = static_cast<double>(static_cast<std::int64_t>(bits << unusedBits) >> unusedBits);
    if (type == BaseType::Float32) {
        stored = std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    } else if (type == BaseType::Float64) {
        stored = std::bit_cast<double>(bits);
    }
    // No field of ours has more than 32 bits, and callers rely on that when they convert.
    constexpr double largest = 4'294'967'296.0;
    return std::abs(stored) < largest ? stored / field.scale - field.offset : absent;
}

double Message::valueAt(const FieldPlace& place, const Field& field, double absent) const
{
    return place.size < traitsOf(place.type).size ? absent : valueAt(m_data + place.offset, place.type, field, absent);
}

std::optional<double> Message::number(const Field& field, std::size_t element) const
{
    const FieldPlace place = m_definition->fields[field.number];
    const std::size_t size = traitsOf(place.type).size;
    if ((element + 1) * size > place.size) {
        return std::nullopt;
    }
    return unlessMissing(valueAt(m_data + place.offset + element * size, place.type, field, Channel::missing));
}

std::optional<double> Message::number(const DeveloperField& wanted) const
{
    for (const DeveloperPlace& place : m_definition->developerFields) {
        if (place.developer == wanted.developer && place.number == wanted.field.number &&
            place.size >= traitsOf(wanted.field.type).size) {
            return unlessMissing(valueAt(m_data + place.offset, wanted.field.type, wanted.field, Channel::missing));
        }
    }
    return std::nullopt;
}

std::optional<int> Message::code(const Field& field) const
{
    const auto value = number(field);
    if (value >= 0 && value <= std::numeric_limits<std::uint16_t>::max()) {
        return static_cast<int>(*value);
    }
    return std::nullopt;
}

QString Message::text(const Field& field) const
{
    const auto stored = bytes(field);
    const auto length = std::ranges::find(stored, 0) - stored.begin();
    QString text = QString::fromUtf8(reinterpret_cast<const char*>(stored.data()), length);
    // Devices cut a long name at a byte count, often inside a character.
    return text.remove(QChar::ReplacementCharacter).simplified();
}

std::optional<unsigned> twelveBits(std::span<const std::uint8_t> packed, std::size_t index)
{
    const std::size_t first = index * 3 / 2;
    if (first + 1 >= packed.size()) {
        return std::nullopt;
    }
    const unsigned pair = qFromLittleEndian<quint16>(&packed[first]);
    return index % 2 == 0 ? pair & 0xFFFU : pair >> 4U;
}

} // namespace debrief::formats::fit
