#include "formats/Formats.h"

#include "formats/fit/FitDecoder.h"
#include "formats/fit/FitReader.h"

#include <QCoreApplication>

namespace debrief {
namespace {

struct FormatReader {
    FileFormat format;
    bool (*recognises)(QByteArrayView);
    Result<FileContents> (*read)(QByteArrayView);
};

constexpr std::array formatReaders{
    FormatReader{FileFormat::Fit, formats::fit::startsWithHeader, formats::fit::decode},
};

} // namespace

Result<FileContents> readContents(const QByteArray& bytes)
{
    if (bytes.isEmpty()) {
        return fail(ErrorCode::Unsupported, QCoreApplication::translate("Formats", "The file is empty."));
    }
    for (const FormatReader& reader : formatReaders) {
        if (reader.recognises(bytes)) {
            Result<FileContents> contents = reader.read(bytes);
            if (contents) {
                contents->format = reader.format;
            }
            return contents;
        }
    }
    return fail(ErrorCode::Unsupported,
                QCoreApplication::translate("Formats", "The file is not in a format that Debrief reads."));
}

} // namespace debrief
