#pragma once

#include "services/SyncFixture.h"
#include "support/FakeIntervals.h"

namespace debrief::test {

/// An empty database that is connected to a fake intervals.icu.
class IntervalsFixture : public SyncFixture {
protected:
    void SetUp() override
    {
        ASSERT_TRUE(connectIntervals(*database, access(), QString(" %1\n").arg(FakeIntervals::key)));
    }

    /// The server remembers this sync's requests alone.
    ServiceReport syncIntervals(std::optional<QDate> since = std::nullopt)
    {
        intervals.server.forgetRequests();
        return sync({Service::Intervals, since});
    }

    FakeIntervals intervals;
};

} // namespace debrief::test
