#include "formats/apple/HealthExport.h"

#include "formats/Limits.h"
#include "formats/apple/HealthNights.h"
#include "formats/apple/WorkoutFile.h"
#include "formats/apple/WorkoutSamples.h"
#include "formats/table/WellnessTable.h"
#include "formats/xml/Xml.h"

#include <QCoreApplication>
#include <QHash>
#include <QLocale>

#include <map>

namespace debrief::formats::apple {
namespace {

constexpr QByteArrayView healthRootTag("<HealthData");

/// Only the DTD precedes it.
qsizetype healthRootAt(QByteArrayView bytes)
{
    constexpr qsizetype headBytes = 65'536;
    return bytes.first(std::min(bytes.size(), headBytes)).indexOf(healthRootTag);
}

class ExportSplitter {
    Q_DECLARE_TR_FUNCTIONS(AppleHealth)

public:
    ExportSplitter(const Task& task, const FileVisitor& visit)
        : m_task(task)
        , m_visit(visit)
    {
    }

    Result<SplitExport> split(FoundFile file)
    {
        m_name = file.name;
        const auto visitSiblings = file.visitSiblings;
        if (const Result<> outcome = read(std::move(file)); !outcome) {
            return fail(outcome.error());
        }
        handOverNights();
        m_routes.resize(m_data.workouts.size());
        findRoutes(visitSiblings);
        for (std::size_t i = 0; i < m_data.workouts.size() && !m_task.stop.stop_requested(); ++i) {
            handOverWorkout(i, {});
        }
        if (m_task.stop.stop_requested()) {
            return fail(ErrorCode::Cancelled, {});
        }
        return conclude();
    }

private:
    struct GatheredRoutes {
        QByteArrayList texts;
        qsizetype awaitedCount = 0;
        bool isHandedOver = false;
    };

    Result<> read(FoundFile file)
    {
        Progress progress{
            .label = tr("Reading Apple Health's export"),
            .total = static_cast<int>(std::clamp<std::int64_t>(file.statedSizeBytes.value_or(0) / bytesPerMebibyte, 0,
                                                               std::numeric_limits<int>::max()))};
        std::int64_t readBytes = file.bytes->size();
        m_task.report(progress);
        if (file.rest) {
            file.rest = [&, rest = std::move(file.rest)] {
                Result<QByteArray> block = rest();
                readBytes += block ? block->size() : 0;
                const auto mebibytes = static_cast<int>(readBytes / bytesPerMebibyte);
                if (std::exchange(progress.done, mebibytes) != mebibytes) {
                    m_task.report(progress);
                }
                return block;
            };
        }
        return readHealthData(file, healthRootAt(*file.bytes)).and_then([&](HealthData data) {
            m_data = std::move(data);
            return checkOverlap();
        });
    }

    /// Workouts on top of each other would each get a copy of the same readings.
    [[nodiscard]] Result<> checkOverlap() const
    {
        std::size_t count = 0;
        for (const HealthWorkout& workout : m_data.workouts) {
            for (std::size_t sensor = 0; sensor < healthSensors.size(); ++sensor) {
                count += readingsDuring(workout, m_data, sensor).size();
            }
        }
        if (count > 2 * maxHealthReadings) {
            return fail(
                ErrorCode::TooLarge,
                tr("The workouts of the export span more than the limit of %L1 readings.").arg(2 * maxHealthReadings));
        }
        return {};
    }

    void handOverNights()
    {
        const HealthNights nights = nightsOfHealth(m_data);
        if (!nights.days.empty()) {
            m_split.isEmpty = false;
            m_visit({m_name, table::writeWellnessTable(nights.days)});
        }
        if (!nights.leftOutSources.isEmpty()) {
            constexpr qsizetype mostNamed = 10;
            m_split.notes << tr("HRV and resting heart rate are each taken from one device, so that they can be "
                                "compared. These sources were left out: %1.")
                                 .arg(QLocale().createSeparatedList(nights.leftOutSources.mid(0, mostNamed)));
        }
    }

    /// One pass over each folder that the workouts name, which must lie beside the export.
    void findRoutes(const decltype(FoundFile::visitSiblings)& visitSiblings)
    {
        constexpr int mostFolders = 5;
        std::map<QString, QHash<QString, std::size_t>> workoutsByFolder;
        for (std::size_t i = 0; i < m_data.workouts.size(); ++i) {
            for (const QString& path : std::as_const(m_data.workouts[i].routePaths)) {
                const QStringList parts = path.split(u'/', Qt::SkipEmptyParts);
                const bool isBeside = parts.size() == 2 && !parts[0].startsWith(u'.') && !path.contains(u'\\') &&
                                      !parts[0].contains(u':');
                if (!isBeside) {
                    ++m_routes[i].awaitedCount;
                } else if (QHash<QString, std::size_t>& workouts = workoutsByFolder[parts[0]];
                           !workouts.contains(parts[1])) {
                    workouts.insert(parts[1], i);
                    ++m_routes[i].awaitedCount;
                }
            }
        }
        for (const auto& folder : workoutsByFolder | std::views::take(mostFolders)) {
            const QHash<QString, std::size_t>& workouts = folder.second;
            // A route that is found keeps the search, and may outlive this call.
            const SiblingSearch search{folder.first + u'/',
                                       [workouts](const QString& name) { return workouts.contains(name); }};
            visitSiblings(search, [&](const FoundFile& route) {
                const auto found = workouts.find(route.name.section(u'/', -1));
                if (found != workouts.end() && route.bytes && !route.rest && isRouteText(*route.bytes)) {
                    addRoute(*found, route);
                }
            });
        }
    }

    void addRoute(std::size_t workout, const FoundFile& route)
    {
        constexpr qsizetype mostHeldBytes = 16 * bytesPerMebibyte;
        GatheredRoutes& routes = m_routes[workout];
        if (routes.isHandedOver) {
            return;
        }
        m_split.joinedRoutes << route.name;
        routes.texts << *route.bytes;
        m_heldBytes += route.bytes->size();
        if (--routes.awaitedCount == 0 || m_heldBytes > mostHeldBytes) {
            handOverWorkout(workout, route.name);
        }
    }

    void handOverWorkout(std::size_t index, const QString& routeName)
    {
        GatheredRoutes& routes = m_routes[index];
        if (std::exchange(routes.isHandedOver, true)) {
            return;
        }
        const HealthWorkout& workout = m_data.workouts[index];
        const QByteArrayList texts = std::exchange(routes.texts, {});
        for (const QByteArray& text : texts) {
            m_heldBytes -= text.size();
        }
        m_split.isEmpty = false;
        m_visit({routeName.isEmpty() ? m_name : routeName, writeWorkoutFile(workout, m_data, texts)});
        m_task.report({tr("Importing Apple Health's workouts"), ++m_doneCount, static_cast<int>(m_routes.size())});
    }

    SplitExport conclude()
    {
        if (m_data.brokenLine) {
            m_split.warnings << tr("The file is damaged or cut short at line %1. What could be read has been kept.")
                                    .arg(*m_data.brokenLine);
        }
        if (m_data.unreadCount > 0) {
            m_split.warnings << tr("%n record(s) with a date, value or unit that Debrief cannot read went unused.",
                                   nullptr, m_data.unreadCount);
        }
        const auto lacksRoute = [](const GatheredRoutes& routes) { return routes.awaitedCount > 0; };
        if (const auto count = std::ranges::count_if(m_routes, lacksRoute); count > 0) {
            m_split.warnings << tr("For %n workout(s), the route is missing or cannot be read. Routes belong in the "
                                   "folder workout-routes, beside this file.",
                                   nullptr, static_cast<int>(count));
        }
        return m_split;
    }

    const Task& m_task;
    const FileVisitor& m_visit;
    QString m_name;
    HealthData m_data;
    std::vector<GatheredRoutes> m_routes; ///< One for each workout.
    qsizetype m_heldBytes = 0;
    int m_doneCount = 0;
    SplitExport m_split;
};

} // namespace

bool isHealthExport(QByteArrayView bytes)
{
    return (xml::opensElement(bytes, u"!DOCTYPE HealthData") || xml::opensElement(bytes, u"HealthData")) &&
           healthRootAt(bytes) >= 0;
}

Result<SplitExport> splitHealthExport(FoundFile file, const Task& task, const FileVisitor& visit)
{
    return ExportSplitter(task, visit).split(std::move(file));
}

} // namespace debrief::formats::apple
