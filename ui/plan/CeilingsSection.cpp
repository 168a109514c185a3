#include "coach/planning/Durations.h"
#include "coach/wording/Names.h"
#include "services/athlete/Settings.h"
#include "ui/plan/PlanSections.h"

namespace debrief::ui {
namespace {

class CeilingsSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(CeilingsSection)

public:
    explicit CeilingsSection(Session& session)
        : SettingsSection(
              session, "ceilings", tr("Longest workouts"),
              tr("The most that Debrief may prescribe, in minutes. An empty field keeps the default, shown in grey."))
    {
        auto* grid = new QGridLayout;
        grid->setSpacing(space::s);
        grid->setColumnStretch(0, 1);
        for (int x = 1; const WorkoutKind kind : plannedKinds) {
            grid->addWidget(makeLabel(Names::of(kind), Type::Caption, Ink::Muted), 0, x++);
        }
        for (int y = 1; const Sport sport : coachedSports) {
            grid->addWidget(makeLabel(Names::of(sport), Type::Strong), y, 0);
            for (int x = 1; const WorkoutKind kind : plannedKinds) {
                grid->addWidget(makeField({sport, kind}), y, x++);
            }
            ++y;
        }
        add(grid);
    }

private:
    NumberField* makeField(WorkoutType type)
    {
        auto* field = new NumberField(QString("ceiling_%1_%2").arg(keyOf(type.sport), keyOf(type.kind)),
                                      Names::of(type), ceilingRangeMin);
        watch(field);
        connect(field, &NumberField::committed, this, [this, type](std::optional<double> typed) {
            const auto minutes = typed ? std::optional(qRound(*typed)) : std::nullopt;
            save([type, minutes](Database& database) { return saveCeiling(database, type, minutes); });
        });
        return m_fields[type] = field;
    }

    void refresh() override
    {
        const Profile& profile = session().logbook().profile;
        for (const auto& [type, field] : m_fields) {
            field->setPlaceholderText(Display::number(ceilingMin({}, type)));
            field->setValue(profile.ceilingsMin.contains(type) ? std::optional<double>(ceilingMin(profile, type))
                                                               : std::nullopt);
        }
    }

    std::map<WorkoutType, NumberField*> m_fields;
};

} // namespace

SettingsSection* makeCeilingsSection(Session& session)
{
    return new CeilingsSection(session);
}

} // namespace debrief::ui
