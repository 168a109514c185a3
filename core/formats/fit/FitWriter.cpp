#include "formats/fit/FitWriter.h"

#include "formats/fit/FitCrc.h"

namespace debrief::formats::fit {
namespace {

void appendLittleEndian(std::string& out, std::uint64_t bits, std::size_t size)
{
    for (std::size_t i = 0; i < size; ++i, bits >>= 8U) {
        out.push_back(static_cast<char>(bits & 0xFFU));
    }
}

void appendFieldDefinition(std::string& out, const Field& field, std::size_t size)
{
    constexpr unsigned hasByteOrder = 0x80;
    out.push_back(static_cast<char>(field.number));
    out.push_back(static_cast<char>(size));
    out.push_back(
        static_cast<char>(static_cast<unsigned>(field.type) | (traitsOf(field.type).size > 1 ? hasByteOrder : 0)));
}

std::uint64_t bitsOf(const FieldValue& entry)
{
    const TypeTraits& traits = traitsOf(entry.field.type);
    if (!entry.value) {
        return traits.invalid;
    }
    const double stored = std::round((*entry.value + entry.field.offset) * entry.field.scale);
    const auto ceiling = static_cast<double>(traits.invalid);
    const bool fits = stored < ceiling && stored >= (traits.isSigned ? -ceiling : 0);
    return fits ? static_cast<std::uint64_t>(static_cast<std::int64_t>(stored)) : traits.invalid;
}

} // namespace

void Writer::write(MessageKind kind, const std::vector<FieldValue>& values, const std::optional<FieldText>& text)
{
    constexpr qsizetype longestText = 254;
    const std::string utf8 = text ? text->text.toUtf8().left(longestText).toStdString() + '\0' : std::string();

    m_nextDefinition = {static_cast<char>(definitionBit), 0, 0};
    appendLittleEndian(m_nextDefinition, static_cast<std::uint16_t>(kind), 2);
    appendLittleEndian(m_nextDefinition, values.size() + (text ? 1 : 0), 1);
    for (const FieldValue& entry : values) {
        appendFieldDefinition(m_nextDefinition, entry.field, traitsOf(entry.field.type).size);
    }
    if (text) {
        appendFieldDefinition(m_nextDefinition, text->field, utf8.size());
    }
    if (m_nextDefinition != m_definition) {
        m_definition = m_nextDefinition;
        m_data += m_definition;
    }

    m_data.push_back(0);
    for (const FieldValue& entry : values) {
        appendLittleEndian(m_data, bitsOf(entry), traitsOf(entry.field.type).size);
    }
    m_data += utf8;
}

QByteArray Writer::file() const
{
    constexpr unsigned protocolVersion = 0x20;
    constexpr unsigned profileVersion = 2140;
    std::string out;
    appendLittleEndian(out, longHeaderSize, 1);
    appendLittleEndian(out, protocolVersion, 1);
    appendLittleEndian(out, profileVersion, 2);
    appendLittleEndian(out, m_data.size(), 4);
    out += signature;
    appendLittleEndian(out, crcOf(out), crcSize);
    out += m_data;
    appendLittleEndian(out, crcOf(out), crcSize);
    return QByteArray::fromStdString(out);
}

} // namespace debrief::formats::fit
