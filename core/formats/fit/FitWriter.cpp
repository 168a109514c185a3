#include "formats/fit/FitWriter.h"

#include "formats/Utf8.h"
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
    // In some types it is 0 that stands for absent.
    const double ceiling = traits.invalid == 0 ? std::pow(256.0, traits.size) : static_cast<double>(traits.invalid);
    const bool fits = stored < ceiling && stored >= (traits.isSigned ? -ceiling : 0);
    return fits ? static_cast<std::uint64_t>(static_cast<std::int64_t>(stored)) : traits.invalid;
}

} // namespace

void Writer::write(MessageKind kind, const std::vector<FieldValue>& values, const std::vector<FieldText>& texts)
{
    m_nextDefinition = {static_cast<char>(definitionBit), 0, 0};
    appendLittleEndian(m_nextDefinition, static_cast<std::uint16_t>(kind), 2);
    appendLittleEndian(m_nextDefinition, values.size() + texts.size(), 1);
    for (const FieldValue& entry : values) {
        appendFieldDefinition(m_nextDefinition, entry.field, traitsOf(entry.field.type).size);
    }
    std::string utf8;
    for (const FieldText& entry : texts) {
        const std::string stored = leftOfUtf8(entry.text.toUtf8(), entry.mostBytes - 1).toStdString() + '\0';
        appendFieldDefinition(m_nextDefinition, entry.field, stored.size());
        utf8 += stored;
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

QByteArray Writer::file(Protocol protocol) const
{
    constexpr unsigned profileVersion = 2140;
    std::string out;
    appendLittleEndian(out, longHeaderSize, 1);
    appendLittleEndian(out, static_cast<unsigned>(protocol), 1);
    appendLittleEndian(out, profileVersion, 2);
    appendLittleEndian(out, m_data.size(), 4);
    out += signature;
    appendLittleEndian(out, crcOf(out), crcSize);
    out += m_data;
    appendLittleEndian(out, crcOf(out), crcSize);
    return QByteArray::fromStdString(out);
}

} // namespace debrief::formats::fit
