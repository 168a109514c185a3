#include "formats/JsonFile.h"

#include "formats/Limits.h"

#include <QCoreApplication>

namespace debrief::formats {

Result<InputJson> parseJsonFile(QByteArrayView bytes)
{
    // One of these stands before each value. The few inside strings do no harm.
    if (bytes.size() > maxJsonBytes || bytes.count(',') + bytes.count('[') + bytes.count('{') > maxJsonValues) {
        return fail(ErrorCode::TooLarge,
                    QCoreApplication::translate("JsonFile", "The JSON file is past the limit of %1 MB or %L2 values.")
                        .arg(maxJsonBytes / bytesPerMebibyte)
                        .arg(maxJsonValues));
    }
    InputJson json = parseJson(bytes);
    if (json.is_discarded()) {
        return fail(ErrorCode::Damaged,
                    QCoreApplication::translate("JsonFile", "The JSON file is damaged or cut short."));
    }
    return json;
}

} // namespace debrief::formats
