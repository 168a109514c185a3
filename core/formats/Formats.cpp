#include "formats/Formats.h"

#include "formats/fit/FitDecoder.h"
#include "formats/fit/FitReader.h"
#include "formats/garmin/AccountExport.h"
#include "formats/table/Tables.h"
#include "formats/xml/Gpx.h"
#include "formats/xml/Tcx.h"

#include <QCoreApplication>

namespace debrief {
namespace {

struct FormatReader {
    FileFormat format;
    bool (*recognises)(QByteArrayView);
    Result<FileContents> (*read)(QByteArrayView, const TableOptions&);
};

template <auto read>
Result<FileContents> withoutOptions(QByteArrayView bytes, const TableOptions& /*options*/)
{
    return read(bytes);
}

constexpr std::array formatReaders{
    FormatReader{FileFormat::Fit, formats::fit::startsWithHeader, withoutOptions<formats::fit::decode>},
    FormatReader{FileFormat::Tcx, formats::xml::isTcx, withoutOptions<formats::xml::readTcx>},
    FormatReader{FileFormat::Gpx, formats::xml::isGpx, withoutOptions<formats::xml::readGpx>},
    FormatReader{FileFormat::GarminJson, formats::garmin::isExportJson,
                 withoutOptions<formats::garmin::readExportJson>},
    FormatReader{FileFormat::Csv, formats::table::isKnownTable, formats::table::readTable},
};

} // namespace

Result<FileContents> readContents(const QByteArray& bytes, const TableOptions& options)
{
    if (bytes.isEmpty()) {
        return fail(ErrorCode::Unsupported, QCoreApplication::translate("Formats", "The file is empty."));
    }
    for (const FormatReader& reader : formatReaders) {
        if (reader.recognises(bytes)) {
            Result<FileContents> contents = reader.read(bytes, options);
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
