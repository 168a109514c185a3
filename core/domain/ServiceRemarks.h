#pragma once

#include <QString>

namespace debrief {

/// What the athlete wrote about a workout at another service. It shows wherever they typed nothing in Debrief.
struct ServiceRemarks {
    QString entryKey; ///< The same for one entry in each of the service's exports.
    QString title;    ///< Empty for one that the service made up.
    QString note;
    QString shoe;
    bool isRace = false;

    bool operator==(const ServiceRemarks&) const = default;
};

} // namespace debrief
