#include "formats/fit/FitMessage.h"

#include <algorithm>

namespace debrief::formats::fit {

std::optional<double> Message::number(const DeveloperField& wanted) const
{
    for (const DeveloperPlace& place : m_definition->developerFields) {
        if (place.developer == wanted.developer && place.number == wanted.field.number &&
            place.size >= traitsOf(wanted.field.type).size) {
            return valueAt(m_data + place.offset, wanted.field.type, wanted.field);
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
