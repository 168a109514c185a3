#include "formats/fit/FitCodes.h"

#include "formats/fit/FitProfile.h"

#include <algorithm>

namespace debrief::formats::fit {
namespace {

template <typename Value>
struct Coded {
    int code;
    Value value;
};

// Where a value has several codes, the first is the one that is written.

constexpr int generic = 0;
constexpr int fitnessEquipment = 4;
constexpr int training = 10;
constexpr int eBiking = 21;
constexpr int eBikeFitness = 28;
constexpr int eBikeMountain = 47;

constexpr auto sportCodes = std::to_array<Coded<Sport>>({
    {1, Sport::Running},
    {2, Sport::Cycling},
    {eBiking, Sport::Cycling},
    {3, Sport::Transition},
    {5, Sport::Swimming},
    {11, Sport::Walking},
    {17, Sport::Hiking},
    {16, Sport::Hiking}, // Mountaineering
    {15, Sport::Rowing},
    {12, Sport::Skiing}, // Cross-country
    {13, Sport::Skiing}, // Alpine
    {19, Sport::Paddling},
    {37, Sport::Paddling}, // Stand-up
    {41, Sport::Paddling}, // Kayaking
    {53, Sport::Diving},
    {82, Sport::Diving}, // Snorkelling
    {fitnessEquipment, Sport::Cardio},
    {62, Sport::Cardio}, // High-intensity intervals
});

/// What the sub-sport makes of a sport that says little: generic, fitness equipment or training.
constexpr auto gymCodes = std::to_array<Coded<Sport>>({
    {20, Sport::Strength},
    {43, Sport::Yoga},
    {26, Sport::Cardio},
    {1, Sport::Running}, // Treadmill
    {45, Sport::Running},
    {5, Sport::Cycling}, // Spinning
    {6, Sport::Cycling},
    {14, Sport::Rowing},
    {27, Sport::Walking},
});

constexpr int treadmill = 1;
constexpr int indoorCycling = 6;
constexpr int road = 7;
constexpr int mountain = 8;
constexpr int trackCycling = 13;

constexpr auto surfaceCodes = std::to_array<Coded<Surface>>({
    {2, Surface::Road}, // Street
    {road, Surface::Road},
    {3, Surface::Trail},
    {mountain, Surface::Trail},
    {9, Surface::Trail},  // Downhill
    {11, Surface::Trail}, // Cyclocross
    {46, Surface::Trail}, // Gravel
    {eBikeMountain, Surface::Trail},
    {4, Surface::Track},
    {trackCycling, Surface::Track},
    {treadmill, Surface::Indoor},
    {5, Surface::Indoor}, // Spinning
    {indoorCycling, Surface::Indoor},
    {14, Surface::Indoor}, // Rowing
    {15, Surface::Indoor}, // Elliptical
    {27, Surface::Indoor}, // Walking
    {45, Surface::Indoor}, // Running
    {58, Surface::Indoor}, // Virtual
    {17, Surface::Pool},
    {18, Surface::OpenWater},
});

constexpr auto rideSurfaceCodes = std::to_array<Coded<Surface>>({
    {road, Surface::Road},
    {mountain, Surface::Trail},
    {trackCycling, Surface::Track},
    {indoorCycling, Surface::Indoor},
});

constexpr auto roleCodes = std::to_array<Coded<LapRole>>({
    {lap::Active, LapRole::Active},
    {lap::Rest, LapRole::Rest},
    {lap::Recovery, LapRole::Rest},
    {lap::WarmUp, LapRole::WarmUp},
    {lap::CoolDown, LapRole::CoolDown},
});

constexpr int development = 255;

constexpr auto makerCodes = std::to_array<Coded<QStringView>>({
    {1, u"Garmin"},
    {23, u"Suunto"},
    {32, u"Wahoo"},
    {69, u"Stages"},
    {70, u"Sigma"},
    {95, u"Stryd"},
    {123, u"Polar"},
    {260, u"Zwift"},
    {265, u"Strava"},
    {267, u"Bryton"},
    {281, u"TrainerRoad"},
    {289, u"Hammerhead"},
    {294, u"Coros"},
    {307, u"Onelap"},
    {331, u"MyWhoosh"},
});

template <typename Value, std::size_t count>
std::optional<Value> valueIn(const std::array<Coded<Value>, count>& table, int code)
{
    const auto row = std::ranges::find(table, code, &Coded<Value>::code);
    return row == table.end() ? std::nullopt : std::optional(row->value);
}

template <typename Value, std::size_t count>
std::optional<int> codeIn(const std::array<Coded<Value>, count>& table, Value value)
{
    const auto row = std::ranges::find(table, value, &Coded<Value>::value);
    return row == table.end() ? std::nullopt : std::optional(row->code);
}

} // namespace

Sport sportOf(SportCode code)
{
    const Sport stated = valueIn(sportCodes, code.sport).value_or(Sport::Other);
    const bool saysLittle = code.sport == generic || code.sport == fitnessEquipment || code.sport == training;
    return saysLittle ? valueIn(gymCodes, code.subSport).value_or(stated) : stated;
}

std::optional<Surface> surfaceOf(SportCode code)
{
    return valueIn(surfaceCodes, code.subSport);
}

bool isMotorAssisted(SportCode code)
{
    return code.sport == eBiking ||
           (sportOf(code) == Sport::Cycling && (code.subSport == eBikeFitness || code.subSport == eBikeMountain));
}

SportCode codeOf(Sport sport, Surface surface)
{
    const auto sportCode = codeIn(sportCodes, sport);
    if (!sportCode) {
        const auto gymCode = codeIn(gymCodes, sport);
        return {gymCode ? training : generic, gymCode.value_or(generic)};
    }
    if (sport == Sport::Cardio) {
        return {*sportCode, generic};
    }
    const auto rideCode = sport == Sport::Cycling ? codeIn(rideSurfaceCodes, surface) : std::nullopt;
    return {*sportCode, rideCode.value_or(codeIn(surfaceCodes, surface).value_or(generic))};
}

double cadenceFactor(Sport sport)
{
    const bool isOnFoot =
        sport == Sport::Running || sport == Sport::Walking || sport == Sport::Hiking || sport == Sport::Transition;
    return isOnFoot ? 2 : 1;
}

LapRole roleOf(int intensity)
{
    return valueIn(roleCodes, intensity).value_or(LapRole::Active);
}

int intensityOf(LapRole role)
{
    return codeIn(roleCodes, role).value_or(lap::Active);
}

QString makerName(int manufacturer)
{
    return valueIn(makerCodes, manufacturer).value_or(QStringView()).toString();
}

int manufacturerOf(const QString& name)
{
    return codeIn(makerCodes, QStringView(name)).value_or(development);
}

} // namespace debrief::formats::fit
