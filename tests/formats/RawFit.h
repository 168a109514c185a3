#pragma once

#include "formats/Formats.h"
#include "formats/fit/FitCrc.h"

#include <gmock/gmock.h>

namespace debrief::test {

/// A field as it stands in a file. Tests give the numbers themselves, so that a wrong one in the product shows.
struct RawField {
    int number = 0;
    int type = 0; ///< For a developer field, the developer's index.
    QByteArray littleEndian;
};

inline QByteArray littleEndian(std::int64_t value, int size)
{
    QByteArray bytes;
    for (int i = 0; i < size; ++i) {
        bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

inline RawField u8(int number, int value)
{
    return {number, 0x02, littleEndian(value, 1)};
}

inline RawField u16(int number, int value)
{
    return {number, 0x84, littleEndian(value, 2)};
}

inline RawField u32(int number, std::int64_t value)
{
    return {number, 0x86, littleEndian(value, 4)};
}

inline RawField rawText(int number, const QByteArray& bytes)
{
    return {number, 0x07, bytes};
}

inline constexpr std::int64_t rawEpochUnixS = 631'065'600;
inline constexpr std::int64_t rawStart = 1'000'000'000; ///< 2021-09-08, on FIT's clock.

/// Builds a FIT part byte by byte. Times are seconds from `start`.
class RawFit {
public:
    using Fields = std::vector<RawField>;

    explicit RawFit(std::int64_t start = rawStart, int fileType = 4, bool isBigEndian = false)
        : m_start(start)
        , m_isBigEndian(isBigEndian)
    {
        message(0, {u8(0, fileType), u16(1, 1)});
    }

    /// Defines slot 0 and writes one message in it. `opening` can make that a compressed timestamp.
    RawFit& message(int global, const Fields& fields, const Fields& developerFields = {}, int opening = 0)
    {
        m_data += littleEndian(developerFields.empty() ? 0x40 : 0x60, 2) + littleEndian(m_isBigEndian ? 1 : 0, 1) +
                  ordered(littleEndian(global, 2)) + layoutOf(fields);
        if (!developerFields.empty()) {
            m_data += layoutOf(developerFields);
        }
        m_data += static_cast<char>(opening);
        for (const Fields* group : {&fields, &developerFields}) {
            for (const RawField& field : *group) {
                m_data += (field.type & 0x80) != 0 ? ordered(field.littleEndian) : field.littleEndian;
            }
        }
        return *this;
    }

    RawFit& bytes(const QByteArray& more)
    {
        m_data += more;
        return *this;
    }

    RawFit& record(std::int64_t atS, Fields fields, const Fields& developerFields = {})
    {
        fields.push_back(u32(253, m_start + atS));
        return message(20, fields, developerFields);
    }

    /// A record every second, both ends included, at 3 m/s and 140 beats.
    RawFit& records(int fromS, int toS, int fromM = 0)
    {
        for (int atS = fromS; atS <= toS; ++atS) {
            record(atS, {u32(5, std::int64_t{100} * (fromM + 3 * (atS - fromS))), u16(6, 3000), u8(3, 140)});
        }
        return *this;
    }

    RawFit& timer(int atS, int type) { return message(21, {u32(253, m_start + atS), u8(0, 0), u8(1, type)}); }

    /// Of two fields with one number the later counts, so `more` can replace any.
    RawFit& session(int fromS, int toS, int sport = 1, const Fields& more = {})
    {
        return totals(18, fromS, toS, u8(5, sport), more);
    }

    RawFit& lap(int fromS, int toS, const Fields& more = {}) { return totals(19, fromS, toS, u8(0, 9), more); }

    [[nodiscard]] QByteArray file() const
    {
        const QByteArray part = QByteArray("\x0C\x10\x64\x00", 4) + littleEndian(m_data.size(), 4) + ".FIT" + m_data;
        return part + littleEndian(formats::fit::crcOf(part), 2);
    }

private:
    RawFit& totals(int global, int fromS, int toS, const RawField& first, const Fields& more)
    {
        const std::int64_t lengthMs = std::int64_t{1000} * (toS - fromS);
        Fields fields{first, u32(253, m_start + toS), u32(2, m_start + fromS), u32(7, lengthMs), u32(8, lengthMs)};
        fields.insert(fields.end(), more.begin(), more.end());
        return message(global, fields);
    }

    [[nodiscard]] QByteArray ordered(QByteArray number) const
    {
        if (m_isBigEndian) {
            std::reverse(number.begin(), number.end());
        }
        return number;
    }

    static QByteArray layoutOf(const Fields& fields)
    {
        QByteArray layout = littleEndian(std::ssize(fields), 1);
        for (const RawField& field : fields) {
            layout += littleEndian(field.number, 1) + littleEndian(field.littleEndian.size(), 1) +
                      littleEndian(field.type, 1);
        }
        return layout;
    }

    std::int64_t m_start;
    bool m_isBigEndian;
    QByteArray m_data;
};

/// The only activity of a file, which must read with `warning` among its warnings or, without one, with none.
inline Activity onlyActivity(const QByteArray& file, const char* warning = nullptr)
{
    const FileContents contents = readContents(file).value();
    const std::string warnings = contents.warnings.join(u' ').toStdString();
    if (warning == nullptr) {
        EXPECT_EQ(warnings, "");
    } else {
        EXPECT_THAT(warnings, testing::HasSubstr(warning));
    }
    EXPECT_EQ(contents.activities.size(), 1);
    return contents.activities.at(0);
}

/// Missing values as -1.
inline std::vector<double> valuesOf(const Activity& activity, Channel Samples::*channel)
{
    std::vector<double> values;
    values.reserve(activity.samples.size());
    for (std::size_t i = 0; i < activity.samples.size(); ++i) {
        values.push_back(std::round((activity.samples.*channel).at(i).value_or(-1) * 1000) / 1000);
    }
    return values;
}

} // namespace debrief::test
