#include "ui/widgets/UnitField.h"

#include "domain/Lengths.h"
#include "ui/widgets/Labels.h"

namespace debrief::ui {
namespace {

/// 131 °F must pass for 55 °C, whatever the last binary digit says.
constexpr double conversionSlack = 1e-6;

} // namespace

UnitField::UnitField(const QString& objectName, const QString& name, ValueRange siRange)
    : NumberField(objectName, name, {-HUGE_VAL, HUGE_VAL})
    , m_name(name)
    , m_siRange(siRange)
{
    connect(this, &NumberField::committed, this, &UnitField::take);
    connect(this, &NumberField::refused, this, &UnitField::refuse);
}

UnitField::Unit UnitField::temperatureIn(const Display& display)
{
    return {display.temperatureUnit(), display.temperatureValue(1) - display.temperatureValue(0),
            display.temperatureValue(0)};
}

UnitField::Unit UnitField::kilometresIn(const Display& display)
{
    return {display.longDistanceUnit(), metresPerKm / display.longDistanceUnitM()};
}

void UnitField::setUnit(const Unit& unit)
{
    m_unit = unit;
    setAccessibleName(tr("%1 (%2)").arg(m_name, unit.symbol));
    if (m_caption != nullptr) {
        m_caption->setText(accessibleName());
    }
    setSi(m_si);
}

void UnitField::setSi(std::optional<double> value)
{
    m_si = value;
    setValue(value ? std::optional(std::round(100 * typedOf(*value)) / 100) : std::nullopt);
}

QWidget* UnitField::withCaption()
{
    m_caption = makeLabel(accessibleName(), Type::Caption, Ink::Muted);
    return captioned(m_caption, this);
}

void UnitField::take(std::optional<double> typed)
{
    const auto value = typed ? std::optional((*typed - m_unit.offset) / m_unit.scale) : std::nullopt;
    if (value && !ValueRange{m_siRange.low - conversionSlack, m_siRange.high + conversionSlack}.contains(*value)) {
        refuse();
        return;
    }
    m_si = value ? std::optional(std::clamp(*value, m_siRange.low, m_siRange.high)) : value;
    m_done({});
}

void UnitField::refuse()
{
    setSi(m_si);
    const double low = typedOf(m_siRange.low);
    const QString lowest =
        low > 0 && low < 1 ? Display::number(low, 2) : Display::number(std::ceil(low - conversionSlack));
    m_done(tr("%1: type a number from %2 to %3, or leave the field empty.")
               .arg(m_name, lowest, Display::number(std::floor(typedOf(m_siRange.high) + conversionSlack))));
}

} // namespace debrief::ui
