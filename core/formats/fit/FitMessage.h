#pragma once

#include "formats/fit/FitProfile.h"

#include <QString>
#include <QtEndian>

#include <span>

namespace debrief::formats::fit {

/// How a field's first number is read. Nearly all are unsigned and little-endian, and those take a short way.
enum class Access : std::uint8_t { None, UInt8, UInt16, UInt32, Any };

[[nodiscard]] Access accessOf(BaseType type, std::size_t size, bool isBigEndian);

/// Where a field lies in the data of a message. The size is zero for a field that the message lacks.
struct FieldPlace {
    std::uint16_t offset = 0;
    std::uint8_t size = 0;
    BaseType type = BaseType::Byte;
    Access access = Access::None;
};

struct DeveloperPlace {
    std::uint8_t developer = 0;
    std::uint8_t number = 0;
    std::uint8_t size = 0;
    std::uint32_t offset = 0;
};

/// The layout of the data messages in one slot.
struct Definition {
    MessageKind kind = MessageKind::FileId;
    bool isBigEndian = false;
    std::size_t size = 0;
    std::array<FieldPlace, 256> fields; ///< By field number.
    std::vector<DeveloperPlace> developerFields;
};

/// A field that an app added, as the file describes it.
struct DeveloperField {
    int developer = 0;
    Field field;
};

/// A view of one data message, valid until the next is read.
class Message {
public:
    Message(const Definition& definition, const std::uint8_t* data)
        : m_definition(&definition)
        , m_data(data)
    {
    }

    [[nodiscard]] MessageKind kind() const { return m_definition->kind; }

    /// Scaled and always finite. `element` picks from an array.
    [[nodiscard]] std::optional<double> number(const Field& field, std::size_t element = 0) const;

    /// As `number`, but `absent` in place of nothing. This is the innermost loop of an import.
    [[nodiscard, gnu::always_inline]] double numberOr(const Field& field, double absent) const
    {
        const FieldPlace& place = m_definition->fields[field.number];
        if (place.access == Access::None) {
            return absent;
        }
        const std::uint8_t* at = m_data + place.offset;
        const auto scaled = [&]<typename Bits>(Bits stored) {
            return stored == std::numeric_limits<Bits>::max() ? absent : stored / field.scale - field.offset;
        };
        if (place.access == Access::UInt16) {
            return scaled(qFromLittleEndian<quint16>(at));
        }
        if (place.access == Access::UInt8) {
            return scaled(*at);
        }
        if (place.access == Access::UInt32) {
            return scaled(qFromLittleEndian<quint32>(at));
        }
        return valueAt(at, place.type, field, absent);
    }

    [[nodiscard]] std::optional<double> number(const DeveloperField& wanted) const;
    /// An enumeration or an index.
    [[nodiscard]] std::optional<int> code(const Field& field) const;
    [[nodiscard]] QString text(const Field& field) const;

    [[nodiscard]] std::span<const std::uint8_t> bytes(const Field& field) const
    {
        const FieldPlace place = m_definition->fields[field.number];
        return {m_data + place.offset, place.size};
    }

private:
    template <typename Bits>
    [[nodiscard]] Bits load(const std::uint8_t* at) const
    {
        return m_definition->isBigEndian ? qFromBigEndian<Bits>(at) : qFromLittleEndian<Bits>(at);
    }

    [[nodiscard]] double valueAt(const std::uint8_t* at, BaseType type, const Field& field, double absent) const;

    const Definition* m_definition;
    const std::uint8_t* m_data;
};

/// The `index`th run of 12 bits in packed bytes, counted from the lowest bit.
[[nodiscard]] std::optional<unsigned> twelveBits(std::span<const std::uint8_t> packed, std::size_t index);

/// Carries a counter on to the next value that ends in the `bitCount` bits `low`.
[[nodiscard]] constexpr std::int64_t rolledOn(std::int64_t counter, unsigned low, unsigned bitCount)
{
    return counter + ((low - counter) & ((std::int64_t{1} << bitCount) - 1));
}

} // namespace debrief::formats::fit
