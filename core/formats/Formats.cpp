#include "formats/Formats.h"

#include "formats/FileWalker.h"
#include "formats/TypedWorkout.h"
#include "formats/apple/WorkoutFile.h"
#include "formats/fit/FitDecoder.h"
#include "formats/fit/FitReader.h"
#include "formats/garmin/AccountExport.h"
#include "formats/polar/PolarNights.h"
#include "formats/polar/PolarSession.h"
#include "formats/table/Tables.h"
#include "formats/xml/Gpx.h"
#include "formats/xml/Tcx.h"

#include <QCoreApplication>

namespace debrief {
namespace {

enum class Access { Whole, Stream };

struct FormatReader {
    FileFormat format;
    Access access; ///< Only a reader of streams is given a file with a `rest`.
    std::int64_t maxBytes;
    bool (*recognises)(QByteArrayView firstBytes);
    Result<FileContents> (*read)(const FoundFile&, const ReadOptions&);
};

template <auto read>
Result<FileContents> withoutOptions(const FoundFile& file, const ReadOptions& /*options*/)
{
    return read(file);
}

constexpr std::array formatReaders{
    FormatReader{FileFormat::Fit, Access::Whole, maxFitBytes, formats::fit::startsWithHeader, formats::fit::decode},
    FormatReader{FileFormat::AppleWorkout, Access::Whole, maxFitBytes, formats::apple::isWorkoutFile,
                 formats::apple::readWorkoutFile},
    FormatReader{FileFormat::Tcx, Access::Stream, maxTrackBytes, formats::xml::isTcx, formats::xml::readTcx},
    FormatReader{FileFormat::Gpx, Access::Stream, maxTrackBytes, formats::xml::isGpx, formats::xml::readGpx},
    FormatReader{FileFormat::Typed, Access::Whole, maxJsonBytes, isTypedWorkout, withoutOptions<readTypedWorkout>},
    // Before Garmin's JSON, with which Polar's shares some names.
    FormatReader{FileFormat::PolarJson, Access::Whole, maxJsonBytes, formats::polar::isSession,
                 formats::polar::readSession},
    FormatReader{FileFormat::PolarJson, Access::Whole, maxJsonBytes, formats::polar::isNightList,
                 withoutOptions<formats::polar::readNightList>},
    FormatReader{FileFormat::GarminJson, Access::Whole, maxJsonBytes, formats::garmin::isExportJson,
                 withoutOptions<formats::garmin::readExportJson>},
    FormatReader{FileFormat::Csv, Access::Whole, maxTableBytes, formats::table::isKnownTable,
                 formats::table::readTable},
};

Result<FileContents> readWith(const FormatReader& reader, FoundFile file, const ReadOptions& options)
{
    const auto tooLarge = [&] {
        return fail(ErrorCode::TooLarge,
                    QCoreApplication::translate("FileWalker", "The file is larger than the limit of %1.")
                        .arg(dataSizeText(reader.maxBytes)));
    };
    std::int64_t sizeBytes = file.bytes->size();
    if (std::max(sizeBytes, file.statedSizeBytes.value_or(0)) > reader.maxBytes) {
        return tooLarge();
    }
    if (file.rest) {
        file.rest = [&, rest = std::move(file.rest)]() -> Result<QByteArray> {
            Result<QByteArray> block = rest();
            sizeBytes += block ? block->size() : 0;
            return sizeBytes > reader.maxBytes ? tooLarge() : block;
        };
    }
    while (file.rest && reader.access == Access::Whole) {
        const Result<QByteArray> block = file.rest();
        if (!block) {
            return fail(block.error());
        }
        file.bytes->append(*block);
        if (block->isEmpty()) {
            file.rest = {};
        }
    }
    return reader.read(file, options).map([&](FileContents contents) {
        contents.format = reader.format;
        return contents;
    });
}

} // namespace

Result<FileContents> readFoundFile(FoundFile file, const ReadOptions& options)
{
    if (!file.bytes) {
        return fail(file.bytes.error());
    }
    if (file.bytes->isEmpty()) {
        return fail(ErrorCode::Unsupported, QCoreApplication::translate("Formats", "The file is empty."));
    }
    for (const FormatReader& reader : formatReaders) {
        if (reader.recognises(*file.bytes)) {
            return readWith(reader, std::move(file), options);
        }
    }
    return fail(ErrorCode::Unsupported,
                QCoreApplication::translate("Formats", "The file is not in a format that Debrief reads."));
}

Result<FileContents> readContents(const QByteArray& bytes, const ReadOptions& options)
{
    return readFoundFile({.bytes = bytes}, options);
}

} // namespace debrief
