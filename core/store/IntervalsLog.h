#pragma once

#include "store/Database.h"

#include <QDate>

#include <map>

namespace debrief {

/// What is remembered of an activity that intervals.icu listed.
struct IntervalsReceipt {
    QDate day;
    std::optional<QByteArray> originalHash; ///< Nothing where no file came.
    bool isFileOwed = false;
};

/// By the service's id.
[[nodiscard]] std::map<QString, IntervalsReceipt> loadIntervalsReceipts(Database& database);
void storeIntervalsReceipt(Database& database, const QString& id, const IntervalsReceipt& receipt);

/// Once it has been true it stays so, as the nights of that time do.
void noteOuraAtIntervals(Database& database, bool isLinked);
/// True, too, where no sync has looked, as after importing an export.
[[nodiscard]] bool mayIntervalsNightsBeOuras(Database& database);

} // namespace debrief
