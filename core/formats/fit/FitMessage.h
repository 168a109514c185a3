#pragma once

#include "formats/fit/FitProfile.h"

#include <QString>
#include <QtEndian>

#include <bit>
#include <span>

namespace debrief::formats::fit {

/// Where a field lies in the data of a message. The size is zero for a field that the message lacks.
struct FieldPlace {
    std::uint16_t offset = 0;
    std::uint8_t size = 0;
    BaseType type = BaseType::Byte;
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
    [[nodiscard]] std::optional<double> number(const Field& field, std::size_t element = 0) const
    {
        const FieldPlace place = m_definition->fields[field.number];
        const std::size_t size = traitsOf(place.type).size;
        if ((element + 1) * size > place.size) {
            return std::nullopt;
        }
        return valueAt(m_data + place.offset + element * size, place.type, field);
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

    [[nodiscard]] std::optional<double> valueAt(const std::uint8_t* at, BaseType type, const Field& field) const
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
            return std::nullopt;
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
        if (std::abs(stored) < largest) {
            return stored / field.scale - field.offset;
        }
        return std::nullopt;
    }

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
