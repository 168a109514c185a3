#include "services/import/HealthImport.h"

#include "formats/apple/HealthExport.h"

#include <QCoreApplication>
#include <QDir>

namespace debrief {

HealthImport::HealthImport(const Task& task, ImportReport& report, FileVisitor add)
    : m_task(task)
    , m_report(report)
    , m_add(std::move(add))
{
}

void HealthImport::add(FoundFile file)
{
    const QString folder = file.name.section(u'/', 0, -2);
    if (file.bytes && formats::apple::isHealthExport(*file.bytes)) {
        split(std::move(file));
    } else if (file.bytes && folder.endsWith(u"/workout-routes") && file.name.endsWith(u".gpx")) {
        RouteFolder& routes = m_routeFolders[folder];
        routes.visitSiblings = file.visitSiblings;
        routes.names << file.name;
    } else {
        m_add(std::move(file));
    }
}

void HealthImport::finish()
{
    for (const auto& [folder, routes] : m_routeFolders) {
        QSet<QString> left;
        for (const QString& name : routes.names) {
            if (!m_joinedRoutes.contains(QDir::cleanPath(name))) {
                left << name.section(u'/', -1);
            }
        }
        if (!left.isEmpty()) {
            routes.visitSiblings({.isWanted = [left](const QString& name) { return left.contains(name); }}, m_add);
        }
    }
}

void HealthImport::split(FoundFile file)
{
    const QString name = file.name;
    const Result<formats::apple::SplitExport> parts = formats::apple::splitHealthExport(std::move(file), m_task, m_add);
    if (!parts) {
        m_add({name, fail(parts.error())});
        return;
    }
    for (const QString& route : parts->joinedRoutes) {
        m_joinedRoutes << QDir::cleanPath(route);
    }
    if (parts->isEmpty && !parts->warnings.isEmpty()) {
        m_report.failed.push_back({name, parts->warnings.join(u' ')});
        return;
    }
    if (parts->isEmpty) {
        m_report.skipped.push_back(
            {name, QCoreApplication::translate("AppleHealth", "The export holds no workouts and no nights.")});
    }
    for (const QString& warning : parts->warnings) {
        m_report.warnings.push_back({name, warning});
    }
    for (const QString& note : parts->notes) {
        m_report.notes.push_back({name, note});
    }
}

} // namespace debrief
