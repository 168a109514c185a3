#pragma once

#include "domain/Progress.h"
#include "services/import/ImportReport.h"

#include <QSet>

#include <map>

namespace debrief {

/// Stands before an import, and turns Apple Health's exports into files that it can read.
class HealthImport {
public:
    HealthImport(const Task& task, ImportReport& report, FileVisitor add);

    /// Passes on any other file as it is. A route is held back, since its workout may come before or after it.
    void add(FoundFile file);

    /// Passes on the routes that no workout took, as tracks of their own.
    void finish();

private:
    struct RouteFolder {
        decltype(FoundFile::visitSiblings) visitSiblings;
        QSet<QString> names;
    };

    void split(FoundFile file);

    const Task& m_task;
    ImportReport& m_report;
    FileVisitor m_add;
    std::map<QString, RouteFolder> m_routeFolders;
    QSet<QString> m_joinedRoutes;
};

} // namespace debrief
