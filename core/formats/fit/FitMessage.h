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
    /// The type, if a number can be loaded as it stands: whole and little-endian.
    BaseType plainType = BaseType::Byte;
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

    /// As `number`, but `absent` in place of nothing. This is the innermost loop of an import. Nearly every file has
    /// the field's usual type, and for a constant field only that one case of the switch is compiled.
    [[nodiscard, gnu::always_inline]] double numberOr(const Field& field, double absent) const
    {
        const FieldPlace& place = m_definition->fields[field.number];
        const auto scaled = [&]<typename Bits>(Bits stored) {
            // In this form, a constant field costs no division, and its zero stays exact.
            const double value = (stored - field.offset * field.scale) * (1 / field.scale);
            return stored == std::numeric_limits<Bits>::max() ? absent : value;
        };
        if (place.plainType == field.type) {
            const std::uint8_t* at = m_data + place.offset;
            switch (field.type) {
            case BaseType::Int8:
                return scaled(static_cast<std::int8_t>(*at));
            case BaseType::UInt8:
                return scaled(*at);
            case BaseType::UInt16:
                return scaled(qFromLittleEndian<quint16>(at));
            case BaseType::Int32:
                return scaled(qFromLittleEndian<qint32>(at));
            case BaseType::UInt32:
                return scaled(qFromLittleEndian<quint32>(at));
            default:
                break;
            }
        }
        return place.size == 0 ? absent : valueAt(place, field, absent);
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
    [[nodiscard]] double valueAt(const FieldPlace& place, const Field& field, double absent) const;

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
