#include "formats/fit/FitReader.h"

#include "formats/fit/FitCrc.h"

#include <algorithm>

namespace debrief::formats::fit {
namespace {

constexpr std::uint8_t compressedBit = 0x80;
constexpr std::uint8_t developerBit = 0x20;
constexpr std::uint8_t slotMask = 0x0F;
constexpr unsigned timeOffsetBits = 5;
constexpr std::size_t bytesPerField = 3;

} // namespace

bool startsWithHeader(QByteArrayView bytes)
{
    return std::cmp_greater_equal(bytes.size(), shortHeaderSize) &&
           static_cast<std::uint8_t>(bytes.front()) >= shortHeaderSize &&
           bytes.sliced(shortHeaderSize - signature.size()).startsWith(signature);
}

Reader::Reader(QByteArrayView bytes)
    : m_bytes(reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<std::size_t>(bytes.size()))
{
}

std::optional<Message> Reader::next()
{
    while (m_isInPart || openPart()) {
        if (m_position >= m_dataEnd) {
            closePart();
            continue;
        }
        const std::uint8_t opening = m_bytes[m_position++];
        if ((opening & (compressedBit | definitionBit)) != definitionBit) {
            return readData(opening);
        }
        readDefinition(opening);
    }
    return std::nullopt;
}

bool Reader::openPart()
{
    const auto rest = m_bytes.subspan(m_position);
    // Some tools pad a file to the size of a block.
    if (std::ranges::all_of(rest, [](std::uint8_t byte) { return byte == 0 || byte == 0xFF; })) {
        return false;
    }
    if (!startsWithHeader(rest)) {
        giveUp(Damage::Unreadable);
        return false;
    }
    const std::size_t headerSize = rest[0];
    const std::size_t dataSize = qFromLittleEndian<quint32>(&rest[4]);
    // A device that died while recording never filled in the size.
    const bool isUnfinished = dataSize == 0 && rest.size() > headerSize + crcSize;
    m_partStart = m_position;
    m_dataEnd = isUnfinished ? m_bytes.size() : std::min(m_partStart + headerSize + dataSize, m_bytes.size());
    m_position = std::min(m_partStart + headerSize, m_dataEnd);
    m_isDefined.fill(false);
    m_isInPart = true;
    return true;
}

void Reader::closePart()
{
    if (m_dataEnd + crcSize > m_bytes.size()) {
        giveUp(Damage::CutShort);
        return;
    }
    m_position = m_dataEnd + crcSize;
    m_isInPart = false;
    if (crcOf(m_bytes.subspan(m_partStart, m_position - m_partStart)) != 0) {
        m_damage = Damage::BadChecksum;
    }
}

void Reader::readDefinition(std::uint8_t opening)
{
    const std::uint8_t* head = take(5);
    const std::uint8_t* fields = head != nullptr ? take(head[4] * bytesPerField) : nullptr;
    if (fields == nullptr) {
        return;
    }
    if (head[1] > 1) {
        giveUp(Damage::Unreadable);
        return;
    }
    m_isDefined[opening & slotMask] = true;
    Definition& definition = m_slots[opening & slotMask];
    definition.isBigEndian = head[1] == 1;
    definition.kind =
        MessageKind{definition.isBigEndian ? qFromBigEndian<quint16>(head + 2) : qFromLittleEndian<quint16>(head + 2)};
    definition.size = 0;
    definition.fields.fill({});
    definition.developerFields.clear();
    for (int i = 0; i < head[4]; ++i, fields += bytesPerField) {
        const BaseType type = baseTypeOf(fields[2]);
        const std::size_t typeSize = traitsOf(type).size;
        const bool isPlain = fields[1] >= typeSize && (typeSize == 1 || !definition.isBigEndian);
        definition.fields[fields[0]] = {static_cast<std::uint16_t>(definition.size), fields[1], type,
                                        isPlain ? type : BaseType::Byte};
        definition.size += fields[1];
    }

    const std::uint8_t* count = (opening & developerBit) != 0 ? take(1) : nullptr;
    const std::uint8_t* added = count != nullptr ? take(*count * bytesPerField) : nullptr;
    for (int i = 0; added != nullptr && i < *count; ++i, added += bytesPerField) {
        if (added[1] > 0) {
            definition.developerFields.push_back(
                {added[2], added[0], added[1], static_cast<std::uint32_t>(definition.size)});
            definition.size += added[1];
        }
    }
}

inline std::optional<Message> Reader::readData(std::uint8_t opening)
{
    const bool isCompressed = (opening & compressedBit) != 0;
    const unsigned slot = isCompressed ? (opening >> timeOffsetBits) & 3U : opening & slotMask;
    if (!m_isDefined[slot]) {
        giveUp(Damage::Unreadable);
        return std::nullopt;
    }
    const std::uint8_t* data = take(m_slots[slot].size);
    if (data == nullptr) {
        return std::nullopt;
    }
    // Built anew for the result: copying this one, fresh on the stack, would stall the processor on every message.
    if (const double unixS = Message(m_slots[slot], data).numberOr(timestamp, Channel::missing); !std::isnan(unixS)) {
        m_clockUnixS = unixS;
    } else if (isCompressed && m_clockUnixS) {
        const auto lastS = static_cast<std::int64_t>(*m_clockUnixS - epochUnixS);
        m_clockUnixS = epochUnixS + static_cast<double>(rolledOn(lastS, opening, timeOffsetBits));
    }
    return Message(m_slots[slot], data);
}

const std::uint8_t* Reader::take(std::size_t count)
{
    if (count > m_dataEnd - m_position) {
        giveUp(m_dataEnd == m_bytes.size() ? Damage::CutShort : Damage::Unreadable);
        return nullptr;
    }
    return m_bytes.data() + std::exchange(m_position, m_position + count);
}

void Reader::giveUp(Damage damage)
{
    m_damage = std::max(m_damage, damage);
    m_position = m_bytes.size();
    m_isInPart = false;
}

} // namespace debrief::formats::fit
