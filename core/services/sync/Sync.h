#pragma once

#include "domain/Connection.h"
#include "remote/Access.h"
#include "services/import/Import.h"

namespace debrief {

/// With this database's secrets, and the usual patience.
[[nodiscard]] Access accessFor(const Database& database, Clock clock, std::stop_token stop);

struct SyncRequest {
    std::optional<Service> only; ///< Without one, all that are connected.
    std::optional<QDate> since;  ///< Fetches every day from then on again, and none before.
    /// Called on the working thread whenever enough has been stored to be worth showing.
    std::function<void()> onStored = [] {};
};

struct ServiceReport {
    Service service = Service::Garmin;
    ImportReport workouts;      ///< Its warnings also name data that the service withheld.
    int days = 0;               ///< Of wellness, new or changed.
    std::optional<Error> error; ///< What came before it is kept, and the next sync goes on from there.
    QString planNews;           ///< What sending the plan afterwards changed, if anything.

    /// "Garmin: 2 new workouts, 3 days of sleep and recovery.", or the error.
    [[nodiscard]] QString summary() const;

private:
    [[nodiscard]] QString arrivalsText() const;
};

/// Brings what is new: the last two weeks from every service, then three months, then the rest. One service's failure
/// is in its report and does not stop the others; the whole fails only with the database, or with nothing connected.
[[nodiscard]] Result<std::vector<ServiceReport>> syncServices(Database& database, const Access& access,
                                                              const SyncRequest& request, const Task& task);

} // namespace debrief
