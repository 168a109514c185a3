#pragma once

#include "formats/Formats.h"

#include <gmock/gmock.h>

namespace debrief::test {

[[nodiscard]] inline std::string joined(const QStringList& sentences)
{
    return sentences.join(u'\n').toStdString();
}

/// A file that must read, with `warning` among its warnings or, without one, with none.
inline FileContents contentsOf(const QByteArray& bytes, const char* warning = nullptr,
                               const ReadOptions& options = {.fallbackUnits = Units::Metric})
{
    const Result<FileContents> contents = readContents(bytes, options);
    if (!contents) {
        ADD_FAILURE() << contents.error().message.toStdString();
        return {};
    }
    if (warning == nullptr) {
        EXPECT_EQ(joined(contents->warnings), "");
    } else {
        EXPECT_THAT(joined(contents->warnings), testing::HasSubstr(warning));
    }
    return *contents;
}

/// Why a file does not read, or nothing.
[[nodiscard]] inline std::string refusalOf(const QByteArray& bytes)
{
    const Result<FileContents> contents = readContents(bytes, {.fallbackUnits = Units::Metric});
    return contents ? "" : contents.error().message.toStdString();
}

} // namespace debrief::test
