#include "store/Database.h"

#include "store/Migrations.h"
#include "store/Query.h"

#include <QCoreApplication>
#include <QDir>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUuid>

namespace debrief {
namespace {

constexpr int busyTimeoutMs = 30'000;

} // namespace

Error outOfMemory()
{
    return {ErrorCode::TooLarge,
            QCoreApplication::translate("Store", "There is not enough memory for this. Nothing saved so far is lost.")};
}

Result<std::unique_ptr<Database>> Database::open(const QString& path)
{
    // Made here rather than by SQLite, so that it is private from its first moment. SQLite's side files copy its mode.
    const QFileInfo info(path);
    QFile file(path);
    const bool isMade = info.dir().mkpath(QStringLiteral(".")) &&
                        file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    file.close();
    if (!isMade && !info.isFile()) {
        return fail(ErrorCode::Io,
                    QCoreApplication::translate(
                        "Store", "The database %1 cannot be created. Check that its folder can be written.")
                        .arg(path));
    }

    return guarded([&]() -> Result<std::unique_ptr<Database>> {
        std::unique_ptr<Database> database(new Database(info.absoluteFilePath()));
        if (QSqlDatabase connection = database->connection(); !connection.open()) {
            throwSqlError(connection.lastError());
        }
        migrate(*database, builtInMigrations());
        execute(*database, QStringLiteral("PRAGMA foreign_keys = ON"));
        execute(*database, QStringLiteral("PRAGMA synchronous = NORMAL"));
        return database;
    });
}

Database::Database(QString path)
    : m_path(std::move(path))
    , m_connectionName(QUuid::createUuid().toString())
{
    QSqlDatabase added = QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), m_connectionName);
    added.setDatabaseName(m_path);
    added.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=%1").arg(busyTimeoutMs));
}

Database::~Database()
{
    m_idleStatements.clear();
    QSqlDatabase::removeDatabase(m_connectionName);
}

QSqlDatabase Database::connection() const
{
    return QSqlDatabase::database(m_connectionName, false);
}

Transaction::Transaction(Database& database, Mode mode)
    : m_database(database)
{
    execute(database, mode == Mode::Write ? QStringLiteral("BEGIN IMMEDIATE") : QStringLiteral("BEGIN"));
}

Transaction::~Transaction()
{
    if (m_isOpen) {
        m_database.connection().rollback();
    }
}

void Transaction::commit()
{
    execute(m_database, QStringLiteral("COMMIT"));
    m_isOpen = false;
}

} // namespace debrief
