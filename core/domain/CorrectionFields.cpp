#include "domain/CorrectionFields.h"

namespace debrief {

const std::vector<CorrectionField>& correctionFields()
{
    constexpr ValueRange anyInstant{-1e10, 1e10};
    static const std::vector<CorrectionField> fields{
        {{&WorkoutEdits::name,
          {"name",
           QT_TRANSLATE_NOOP("Names", "Title"),
           QT_TRANSLATE_NOOP("Names", "Leave it empty for the title that the file has."),
           {0, longestTitle}}}},
        {{&WorkoutEdits::sport,
          {"sport", QT_TRANSLATE_NOOP("Names", "Sport"),
           QT_TRANSLATE_NOOP("Names", "For a workout that was recorded in the wrong mode.")}}},
        {{&WorkoutEdits::kind,
          {"kind", QT_TRANSLATE_NOOP("Names", "Kind"),
           QT_TRANSLATE_NOOP("Names", "Automatic tells it from pace, laps and heart rate.")}}},
        {{&WorkoutEdits::distanceKm,
          {"distance_km", QT_TRANSLATE_NOOP("Names", "Distance"),
           QT_TRANSLATE_NOOP("Names", "Such as the treadmill showed. Pace, splits and load follow it."),
           distanceRangeKm, FieldUnit::Kilometres}},
         OnJoining::Drop},
        {{&WorkoutEdits::effort,
          {"effort", QT_TRANSLATE_NOOP("Names", "Effort (1–10)"),
           QT_TRANSLATE_NOOP("Names", "How hard it felt: 2 is very easy, 4 easy, 7 a tempo and 10 all that you had."),
           effortRange}}},
        {{&WorkoutEdits::manualTss,
          {"manual_tss",
           QT_TRANSLATE_NOOP("Names", "Load"),
           QT_TRANSLATE_NOOP("Names", "An hour at threshold is 100. Leave it empty and Debrief works it out."),
           {0, 2000}}},
         OnJoining::Add},
        {{&WorkoutEdits::temperatureC,
          {"temperature_c", QT_TRANSLATE_NOOP("Names", "Air"),
           QT_TRANSLATE_NOOP("Names", "A watch reads partly body heat, so what you type here counts instead."),
           airTemperatureRangeC, FieldUnit::Celsius}}},
        {{&WorkoutEdits::wasIll,
          {"was_ill", QT_TRANSLATE_NOOP("Names", "I was ill"),
           QT_TRANSLATE_NOOP("Names", "Illness is followed by rest, then three short, easy days.")}}},
        {{&WorkoutEdits::hasBadHeartRate,
          {"has_bad_heart_rate", QT_TRANSLATE_NOOP("Names", "The heart rate is wrong; ignore it"),
           QT_TRANSLATE_NOOP("Names", "Load, zones and comparisons then leave its heart rate out.")}}},
        {{&WorkoutEdits::note,
          {"note",
           QT_TRANSLATE_NOOP("Names", "Note"),
           QT_TRANSLATE_NOOP("Names", "How did it feel? Search finds whatever you write here."),
           {0, longestNote}}},
         OnJoining::Add,
         CorrectionControl::OwnWidget},
        {{&WorkoutEdits::shoe,
          {"shoe",
           QT_TRANSLATE_NOOP("Names", "Shoes"),
           QT_TRANSLATE_NOOP("Names", "Choose a pair, or type the name of a new one."),
           {0, longestShoeName}}},
         OnJoining::KeepFirst,
         CorrectionControl::OwnWidget},
        {{&WorkoutEdits::cropStartUnixS,
          {"crop_start_unix_s", QT_TRANSLATE_NOOP("Names", "Keep from"), "", anyInstant}},
         OnJoining::Drop,
         CorrectionControl::Crop},
        {{&WorkoutEdits::cropEndUnixS, {"crop_end_unix_s", QT_TRANSLATE_NOOP("Names", "Keep until"), "", anyInstant}},
         OnJoining::Drop,
         CorrectionControl::Crop},
    };
    return fields;
}

InputJson correctionsJson(const WorkoutEdits& edits)
{
    InputJson object;
    for (const CorrectionField& field : correctionFields()) {
        const InputJson value = field.read(edits);
        object[field.key] = value == field.read({}) ? InputJson() : value;
    }
    return object;
}

void applyDifference(WorkoutEdits& edits, const WorkoutEdits& before, const WorkoutEdits& after)
{
    for (const CorrectionField& field : correctionFields()) {
        if (field.read(before) != field.read(after)) {
            field.write(edits, field.read(after));
        }
    }
}

WorkoutEdits joinedEdits(WorkoutEdits first, const WorkoutEdits& second)
{
    const InputJson firsts = correctionsJson(first);
    const InputJson seconds = correctionsJson(second);
    for (const CorrectionField& field : correctionFields()) {
        const InputJson& one = firsts.at(field.key);
        const InputJson& other = seconds.at(field.key);
        if (field.onJoining == OnJoining::Drop) {
            field.write(first, nullptr);
        } else if (one.is_null()) {
            field.write(first, other);
        } else if (field.onJoining == OnJoining::Add && other.is_string()) {
            field.write(first, QString(textOf(one) + u'\n' + textOf(other)));
        } else if (field.onJoining == OnJoining::Add && other.is_number()) {
            field.write(first, std::min(one.get<double>() + other.get<double>(), field.range.high));
        }
    }
    return first;
}

} // namespace debrief
