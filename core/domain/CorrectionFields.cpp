#include "domain/CorrectionFields.h"

namespace debrief {

const std::vector<CorrectionField>& correctionFields()
{
    static const std::vector<CorrectionField> fields{
        {{&WorkoutEdits::kind,
          {"kind", QT_TRANSLATE_NOOP("Names", "Kind"),
           QT_TRANSLATE_NOOP("Names", "Automatic tells it from pace, laps and heart rate.")}}},
        {{&WorkoutEdits::manualTss,
          {"manual_tss",
           QT_TRANSLATE_NOOP("Names", "Load"),
           QT_TRANSLATE_NOOP("Names", "An hour at threshold is 100. Leave it empty and Debrief works it out."),
           {0, 2000}}},
         OnJoining::Add},
        {{&WorkoutEdits::temperatureC,
          {"temperature_c", QT_TRANSLATE_NOOP("Names", "Air temperature"),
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
         OnJoining::Add},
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

WorkoutEdits joinedEdits(WorkoutEdits first, const WorkoutEdits& second)
{
    const InputJson firsts = correctionsJson(first);
    const InputJson seconds = correctionsJson(second);
    for (const CorrectionField& field : correctionFields()) {
        const InputJson& one = firsts.at(field.key);
        const InputJson& other = seconds.at(field.key);
        if (one.is_null()) {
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
