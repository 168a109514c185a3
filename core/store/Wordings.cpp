#include "store/Wordings.h"

#include "store/Query.h"

namespace debrief {

std::optional<QByteArray> loadWording(Database& database, const QByteArray& requestHash)
{
    return Query(database, QStringLiteral("SELECT outcome FROM wording WHERE request_hash = ?"))
        .run(requestHash)
        .single<QByteArray>();
}

void storeWording(Database& database, const QByteArray& requestHash, const QByteArray& outcome)
{
    constexpr int mostKept = 3000;
    if (database.isInMemory()) {
        return; // The answer is still worth showing.
    }
    execute(database, QStringLiteral("INSERT OR REPLACE INTO wording (request_hash, outcome) VALUES (?, ?)"),
            requestHash, outcome);
    execute(database, QStringLiteral("DELETE FROM wording WHERE id <= last_insert_rowid() - ?"), mostKept);
}

} // namespace debrief
