#include "model/Time.h"

namespace debrief {

Clock systemClock()
{
    return [] { return QDateTime::currentDateTime(); };
}

QDateTime localTime(std::int64_t unixS, std::optional<int> utcOffsetS)
{
    const int offsetS = utcOffsetS ? *utcOffsetS : QDateTime::fromSecsSinceEpoch(unixS).offsetFromUtc();
    return QDateTime::fromSecsSinceEpoch(unixS, Qt::OffsetFromUTC, offsetS);
}

} // namespace debrief
