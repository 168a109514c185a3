#pragma once

#include "coach/wording/Display.h"
#include "ui/widgets/Controls.h"

#include <QCoreApplication>

namespace debrief::ui {

/// A number that is typed in the athlete's units and held in SI. It may be left empty.
class UnitField : public NumberField {
    Q_DECLARE_TR_FUNCTIONS(UnitField)

public:
    /// Typed = SI x scale + offset.
    struct Unit {
        QString symbol;
        double scale = 1;
        double offset = 0;
    };

    UnitField(const QString& objectName, const QString& name, ValueRange siRange);

    [[nodiscard]] static Unit temperatureIn(const Display& display);
    [[nodiscard]] static Unit kilometresIn(const Display& display);
    void setUnit(const Unit& unit);
    void setSi(std::optional<double> value);
    [[nodiscard]] std::optional<double> si() const { return m_si; }
    /// The field under its name and unit. Call it once.
    [[nodiscard]] QWidget* withCaption();

    /// After each entry: with no reason if si() holds it, else with why not.
    void onEntry(std::function<void(const QString& reason)> done) { m_done = std::move(done); }

private:
    void take(std::optional<double> typed);
    void refuse();
    [[nodiscard]] double typedOf(double si) const { return si * m_unit.scale + m_unit.offset; }

    QString m_name;
    ValueRange m_siRange;
    Unit m_unit;
    QLabel* m_caption = nullptr;
    std::optional<double> m_si;
    std::function<void(const QString&)> m_done = [](const QString&) {};
};

} // namespace debrief::ui
