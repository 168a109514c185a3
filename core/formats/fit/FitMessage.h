#pragma once

#include "formats/fit/FitProfile.h"

#include <QString>
#include <QtEndian>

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
    [[nodiscard]] std::optional<double> number(const Field& field, std::size_t element = 0) const;

    /// As `number`, but `absent` in place of nothing. This is the innermost loop of an import.
    [[nodiscard, gnu::always_inline]] double numberOr(const Field& field, double absent) const
    {
        const FieldPlace place = m_definition->fields[field.number];
        return place.size == 0 || place.size < traitsOf(place.type).size
                   ? absent
                   : valueAt(m_data + place.offset, place.type, field, absent);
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

    [[nodiscard, gnu::always_inline]] double valueAt(const std::uint8_t* at, BaseType type, const Field& field,
                                                     double absent) const
    {
        const auto scaled = [&](auto stored, auto invalid) {
            return stored == invalid ? absent : stored / field.scale - field.offset;
        };
        // Nearly every field is of one of these types.
        if (type == BaseType::UInt16) {
            return scaled(load<quint16>(at), traitsOf(BaseType::UInt16).invalid);
        }
        if (type == BaseType::UInt8) {
            return scaled(*at, traitsOf(BaseType::UInt8).invalid);
        }
        if (type == BaseType::UInt32) {
            return scaled(load<quint32>(at), traitsOf(BaseType::UInt32).invalid);
        }
        return anyValueAt(at, type, field, absent);
    }

    [[nodiscard]] double anyValueAt(const std::uint8_t* at, BaseType type, const Field& field, double absent) const;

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
