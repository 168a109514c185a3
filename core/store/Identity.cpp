#include "store/Identity.h"

#include "store/Query.h"

namespace debrief {

QByteArray identityOf(const Database& database)
{
    return Query(database, QStringLiteral("SELECT id FROM main.identity")).run().single<QByteArray>().value_or("");
}

void takeIdentity(Database& database, const QByteArray& identity)
{
    execute(database, QStringLiteral("UPDATE identity SET id = ?"), identity);
}

bool isBackupOfAnother(const Database& database, const QString& backupPath)
{
    const auto run = [&](const char* sql, const auto&... values) {
        return guarded([&]() -> Result<bool> { return Query(database, QLatin1String(sql)).run(values...).nextRow(); });
    };
    if (!run("ATTACH ? AS earlier", sqlite::uriOf(backupPath))) {
        return false;
    }
    const bool isOther = run("SELECT 1 FROM earlier.identity WHERE id != ?", identityOf(database)).value_or(false);
    execute(database, QStringLiteral("DETACH earlier"));
    return isOther;
}

bool holdsNoTraining(const Database& database)
{
    return !Query(database, QStringLiteral("SELECT 1 FROM workout UNION ALL SELECT 1 FROM wellness")).run().nextRow();
}

} // namespace debrief
