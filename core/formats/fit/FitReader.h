#pragma once

#include "formats/fit/FitMessage.h"

#include <QByteArrayView>

namespace debrief::formats::fit {

[[nodiscard]] bool startsWithHeader(QByteArrayView bytes);

enum class Damage {
    None,
    CutShort,
    Unreadable,  ///< Bytes that are no message end what can be read.
    BadChecksum, ///< Everything was read, but some of it is not what the device wrote.
};

/// Walks the data messages of a file's chained parts.
class Reader {
public:
    explicit Reader(QByteArrayView bytes);

    /// Nothing at the end of what can be read.
    [[nodiscard]] std::optional<Message> next();

    /// The time of the latest message that had one, in full or compressed.
    [[nodiscard]] const std::optional<double>& clockUnixS() const { return m_clockUnixS; }
    [[nodiscard]] Damage damage() const { return m_damage; }

private:
    bool openPart();
    void closePart();
    void readDefinition(std::uint8_t opening);
    /// Nothing, and the end of reading, if the message cannot be read.
    std::optional<Message> readData(std::uint8_t opening);
    /// Null, and the end of reading, if the part has too few bytes left.
    const std::uint8_t* take(std::size_t count);
    void giveUp(Damage damage);

    static constexpr std::size_t slotCount = 16;

    std::span<const std::uint8_t> m_bytes;
    std::size_t m_position = 0;
    std::size_t m_partStart = 0;
    std::size_t m_dataEnd = 0;
    bool m_isInPart = false;
    std::array<Definition, slotCount> m_slots;
    std::array<bool, slotCount> m_isDefined{};
    std::optional<double> m_clockUnixS;
    Damage m_damage = Damage::None;
};

} // namespace debrief::formats::fit
