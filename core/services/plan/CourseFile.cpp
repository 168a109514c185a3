#include "services/plan/CourseFile.h"

#include "formats/FileWalker.h"
#include "formats/xml/GpxCourse.h"

#include <QCoreApplication>

namespace debrief {

Result<Terrain> readCourseFile(const QString& path, const std::stop_token& stop)
{
    const auto notOneFile = [] {
        return fail(ErrorCode::Unsupported, QCoreApplication::translate("Course", "A course must be one GPX file."));
    };
    Result<Terrain> terrain = notOneFile();
    int fileCount = 0;
    std::stop_source enough;
    const std::stop_callback onStop(stop, [&] { enough.request_stop(); });
    unpackFile(path, enough.get_token(), [&](const FoundFile& file) {
        if (++fileCount == 1) {
            terrain = formats::xml::readGpxCourse(file);
        } else {
            terrain = notOneFile();
            enough.request_stop();
        }
    });
    return terrain;
}

} // namespace debrief
