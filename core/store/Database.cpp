#include "store/Database.h"

#include "store/CopyAndVerify.h"
#include "store/MemoryCopy.h"
#include "store/Migrations.h"
#include "store/Query.h"
#include "store/RestoreScratch.h"

#include <QCoreApplication>
#include <QDir>

#include <sqlite3.h>

namespace debrief {
namespace {

std::optional<int> schemaCookieOf(const Database& database)
{
    return Query(database, QStringLiteral("PRAGMA schema_version")).run().single<int>();
}

} // namespace

Result<std::unique_ptr<Database>> Database::open(const QString& path)
{
    const QFileInfo info(path);
    if (!(info.dir().mkpath(QStringLiteral(".")) && createPrivateFile(path)) && !info.isFile()) {
        return fail(ErrorCode::Io,
                    QCoreApplication::translate(
                        "Store", "The database %1 cannot be created. Check that its folder can be written.")
                        .arg(path));
    }
    RestoreScratch::removeAbandoned(path);
    return guarded([&]() -> Result<std::unique_ptr<Database>> {
        return std::make_unique<Database>(Database(info.absoluteFilePath()));
    });
}

Database::Database(QString path)
    : m_path(std::move(path))
    , m_file(sqlite::open(sqlite::uriOf(m_path)))
{
    try {
        // SQLite would leave side files that are read-only like the file, and stay so when that is put right.
        if (sqlite3_db_readonly(handle(), "main") == 1 && !QFile::exists(m_path + QLatin1String("-shm"))) {
            sqlite::check(SQLITE_READONLY);
        }
        m_schemaCookie = schemaCookieOf(*this);
        migrate(*this, builtInMigrations());
        sqlite::runScript(handle(), QStringLiteral("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL"));
        m_schemaCookie = schemaCookieOf(*this);
    } catch (const StoreFailure& failure) {
        if (failure.error().code != ErrorCode::Io || QFileInfo(m_path).size() == 0) {
            throw;
        }
        continueInMemory(failure.error());
    }
}

void Database::checkWritable() const
{
    if (m_memory) {
        throw StoreFailure(m_memory->reason);
    }
    int hasMoved = 0; // A restore sets a damaged file aside.
    sqlite3_file_control(handle(), "main", SQLITE_FCNTL_HAS_MOVED, &hasMoved);
    if (hasMoved != 0 || schemaCookieOf(*this) != m_schemaCookie) {
        throw StoreFailure(
            {ErrorCode::Cancelled,
             QCoreApplication::translate("Store", "The database was restored or upgraded meanwhile, so "
                                                  "this was stopped. Run it again if you still want it.")});
    }
}

void Database::continueInMemory(const Error& reason)
{
    if (QFileInfo(m_path).size() > largestMemoryCopyBytes) {
        throw StoreFailure(reason);
    }
    m_idleStatements.clear();
    // Without the cookie, the file could not even be read in the usual way.
    const sqlite::Handle unlocked = m_schemaCookie ? nullptr : sqlite::openUnlocked(m_path);
    const QString revision = revisionOfFile(m_path);
    m_memory = {openMemoryCopy(unlocked ? unlocked.get() : m_file.get(), revision), revision, reason};
    migrate(*this, builtInMigrations());
}

void Database::followFile()
{
    if (m_memory && m_memory->fileRevision != revisionOfFile(m_path)) {
        *this = Database(m_path);
    }
}

Transaction::Transaction(const Database& database, Mode mode)
    : m_mode(mode)
{
    sqlite::runScript(database.handle(),
                      mode == Mode::Read ? QStringLiteral("BEGIN") : QStringLiteral("BEGIN IMMEDIATE"));
    m_database.reset(&database);
    if (mode == Mode::Write) {
        database.checkWritable();
    }
}

void Transaction::Rollback::operator()(const Database* database) const
{
    sqlite3_exec(database->handle(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit()
{
    // A change of the schema that is its own does not bar a connection.
    const std::optional<int> cookie = m_mode == Mode::Write ? schemaCookieOf(*m_database) : m_database->m_schemaCookie;
    sqlite::runScript(m_database->handle(), QStringLiteral("COMMIT"));
    m_database.release()->m_schemaCookie = cookie;
}

} // namespace debrief
