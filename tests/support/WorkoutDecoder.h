#pragma once

#include <QByteArray>

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

// A decoder of FIT workouts that shares no code and no constant with Debrief's own reader and writer, so that a
// mistake in those cannot hide itself. FitWorkoutTest proves it on files by Garmin and TrainerRoad.
namespace debrief::test {

/// By field number, as stored. Fields that are marked absent are left out.
using StoredNumbers = std::map<int, std::uint32_t>;

struct DecodedWorkout {
    int protocol = 0;
    StoredNumbers fileId;
    StoredNumbers workout;
    std::map<int, std::string> texts; ///< Of the workout message.
    std::vector<StoredNumbers> steps;
};

/// Throws where the file is not sound.
class WorkoutDecoder {
public:
    explicit WorkoutDecoder(const QByteArray& file)
        : m_bytes(file.toStdString())
    {
    }

    [[nodiscard]] DecodedWorkout decode()
    {
        const std::size_t headerSize = take(1);
        m_decoded.protocol = static_cast<int>(take(1));
        take(2);
        const std::size_t end = headerSize + take(4);
        if (m_bytes.substr(8, 4) != ".FIT" || end + 2 != m_bytes.size() || checksum() != 0) {
            throw std::runtime_error("Not a whole FIT file");
        }
        for (m_at = headerSize; m_at < end;) {
            const std::uint32_t head = take(1);
            if ((head & 0x40U) != 0) {
                m_layouts[head & 15U] = takeLayout();
            } else {
                takeMessage(m_layouts.at(head & 15U));
            }
        }
        return m_decoded;
    }

private:
    struct Column {
        int number = 0;
        std::uint32_t size = 0;
        std::uint32_t type = 0;
    };

    struct Layout {
        bool isBigEndian = false;
        std::uint32_t message = 0;
        std::vector<Column> columns;
    };

    [[nodiscard]] unsigned checksum() const
    {
        unsigned crc = 0;
        for (const char byte : m_bytes) {
            crc ^= static_cast<unsigned char>(byte);
            for (int bit = 0; bit < 8; ++bit) {
                crc = (crc >> 1U) ^ ((crc & 1U) * 0xA001U);
            }
        }
        return crc;
    }

    std::uint32_t take(std::size_t size, bool isBigEndian = false)
    {
        std::uint32_t value = 0;
        for (std::size_t i = 0; i < size; ++i) {
            value = value << 8U | static_cast<unsigned char>(m_bytes.at(m_at + (isBigEndian ? i : size - 1 - i)));
        }
        m_at += size;
        return value;
    }

    Layout takeLayout()
    {
        take(1);
        Layout layout{.isBigEndian = take(1) == 1};
        layout.message = take(2, layout.isBigEndian);
        for (std::uint32_t left = take(1); left > 0; --left) {
            layout.columns.push_back({static_cast<int>(take(1)), take(1), take(1)});
        }
        return layout;
    }

    void takeMessage(const Layout& layout)
    {
        StoredNumbers numbers;
        std::map<int, std::string> texts;
        for (const auto& [number, size, type] : layout.columns) {
            const std::string raw = m_bytes.substr(m_at, size);
            const std::uint32_t value = take(size, layout.isBigEndian);
            if (type == 0x07) {
                texts[number] = raw.substr(0, raw.find('\0'));
            } else if (raw != std::string(size, type == 0x8C ? '\0' : '\xFF')) {
                numbers[number] = value;
            }
        }
        if (layout.message == 0) {
            m_decoded.fileId = numbers;
        } else if (layout.message == 26) {
            m_decoded.workout = numbers;
            m_decoded.texts = texts;
        } else if (layout.message == 27) {
            m_decoded.steps.push_back(numbers);
        }
    }

    std::string m_bytes;
    std::size_t m_at = 0;
    std::map<std::uint32_t, Layout> m_layouts;
    DecodedWorkout m_decoded;
};

} // namespace debrief::test
