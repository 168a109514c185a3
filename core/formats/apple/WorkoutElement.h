#pragma once

#include "formats/apple/HealthData.h"
#include "formats/xml/Xml.h"

#include <map>

namespace debrief::formats::apple {

/// The start or end of a workout or record, if it is a date of our time.
[[nodiscard]] std::optional<double> healthTimeOf(std::string_view text);

/// Gathers one `<Workout>` from its attributes and children.
class WorkoutElement {
public:
    explicit WorkoutElement(xml::Attributes attributes);

    void addChild(std::string_view name, std::string_view parent, xml::Attributes attributes);

    /// Nothing without a date and a length.
    [[nodiscard]] std::optional<HealthWorkout> finish();

    /// Distances in a unit that is not known.
    [[nodiscard]] int unreadCount() const { return m_unreadCount; }

private:
    struct TimerEvent {
        double atS = 0;
        bool isPause = false;
        bool isByMotion = false;
    };

    void addStatistics(xml::Attributes attributes);
    void addMetadata(std::string_view key, std::string_view value);
    [[nodiscard]] std::optional<double> metresOf(std::string_view number, std::string_view unit);
    [[nodiscard]] std::vector<Pause> pausesOfEvents(bool countsMotion) const;

    HealthWorkout m_workout;
    std::map<std::string, double> m_distancesM; ///< By type: a triathlon has three.
    std::vector<TimerEvent> m_events;
    int m_unreadCount = 0;
};

/// The element that reads as this workout again, without its routes. It holds nothing that differs between two exports.
[[nodiscard]] QByteArray writeWorkoutElement(const HealthWorkout& workout);

[[nodiscard]] QByteArray writeRecordElement(const Sensor& sensor, const SensorReading& reading);

} // namespace debrief::formats::apple
