#pragma once

#include "formats/Formats.h"

/// The JSON files of Garmin's account export: activity summaries, sleep, daily summaries, HRV and training readiness.
/// They are told by their fields, because their names change and hold the account's e-mail address.
namespace debrief::formats::garmin {

[[nodiscard]] bool isExportJson(QByteArrayView bytes);
[[nodiscard]] Result<FileContents> readExportJson(const FoundFile& file);

} // namespace debrief::formats::garmin
