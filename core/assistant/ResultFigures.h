#pragma once

#include "coach/factcheck/Placeholders.h"
#include "coach/wording/Display.h"
#include "domain/Json.h"

namespace debrief {

/// The placeholders for tools' results: {r3.avg_hr} is the field `avg_hr` of the object whose `ref` is r3.
class ResultFigures {
    Q_DECLARE_TR_FUNCTIONS(ResultFigures)

public:
    /// Refs go on from `lastRef`, so that those of earlier answers keep their meaning.
    ResultFigures(Units units, int lastRef);

    /// Gives the result and each row of its lists a `ref`, and returns a placeholder for each value. A list also has
    /// its count and, by column, the sum, the mean and the change from first to last.
    [[nodiscard]] check::Placeholders label(Json& result, const QString& tool);

    [[nodiscard]] int lastRef() const { return m_lastRef; }

private:
    struct Field;

    [[nodiscard]] QString nextRef() { return 'r' + QString::number(++m_lastRef); }
    void addObject(Json& object, Field field);
    void addValue(Json& value, const Field& field);
    void addColumns(const Json& rows, const Field& list);
    void addNumber(double value, const Field& field);

    Display m_display;
    int m_lastRef;
    check::Placeholders m_found;
};

} // namespace debrief
