#pragma once

#include "analysis/log/Volume.h"
#include "coach/planning/Pain.h"
#include "coach/planning/TrainingPlan.h"
#include "ui/session/Session.h"
#include "ui/theme/Theme.h"

#include <QAbstractTableModel>

namespace debrief::ui {

[[nodiscard]] Ink inkOfKind(std::optional<WorkoutKind> kind);

/// The sessions of some days, added up.
struct PlannedVolume {
    double runM = 0;
    double durationS = 0;
};

/// A row for each week, the latest first: its totals, then its seven days. A cell is looked up only when it is asked
/// for, so ten years open as quickly as one.
class CalendarModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(CalendarModel)

public:
    static constexpr int totalsColumn = 0;

    using QAbstractTableModel::QAbstractTableModel;

    /// The plan stays until the next one is set.
    void follow(const Session& session);
    void setPlan(TrainingPlan plan);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// For the totals, the week's Monday.
    [[nodiscard]] QDate dayOf(const QModelIndex& index) const;
    /// Of the nearest day that is shown.
    [[nodiscard]] QModelIndex indexOf(QDate day) const;
    [[nodiscard]] DateRange weekOf(const QModelIndex& index) const;
    /// None for the totals, and no transitions.
    [[nodiscard]] std::vector<const Outing*> outingsOf(const QModelIndex& index) const;
    /// The plan's for a day that is still to come, else what was advised for it. None for the totals.
    [[nodiscard]] std::span<const PlannedSession> sessionsOf(const QModelIndex& index) const;
    [[nodiscard]] bool isAhead(QDate day) const { return m_plan.on(day) != nullptr; }
    /// Whether some of its days are behind, and some ahead.
    [[nodiscard]] bool isUnderWay(DateRange week) const;
    /// Of a week that is under way, only what is still to come.
    [[nodiscard]] PlannedVolume plannedIn(DateRange week) const;
    [[nodiscard]] bool isInPainSpell(QDate day) const;
    [[nodiscard]] bool wasIll(QDate day) const;
    /// 0 where none was reported.
    [[nodiscard]] int reportedPain(QDate day) const;

    [[nodiscard]] const Logbook& logbook() const { return *m_logbook; }
    [[nodiscard]] Display display() const { return Display(logbook().profile.preferences.units); }
    [[nodiscard]] QDate today() const { return m_today; }
    /// The sport whose distance heads each week.
    [[nodiscard]] Sport mainSport() const { return m_mainSport; }
    /// Of that sport, in the week with most, done or planned.
    [[nodiscard]] double mostWeeklyM() const;

private:
    /// Null for a day without a plan; empty for a rest day.
    [[nodiscard]] const std::vector<PlannedSession>* sessionsOn(QDate day) const;
    [[nodiscard]] QDate lastSundayWith(const TrainingPlan& plan) const;
    [[nodiscard]] QString describeCell(const QModelIndex& index) const;
    [[nodiscard]] QString describePlanned(DateRange week) const;
    [[nodiscard]] QStringList describePlanned(QDate day) const;
    [[nodiscard]] QStringList describeHealth(QDate day) const;

    Snapshot m_logbook = std::make_shared<const Logbook>();
    TrainingPlan m_plan;
    std::vector<PainSpell> m_painSpells;
    DateRange m_days; ///< Whole weeks.
    QDate m_lastLogged;
    QDate m_today;
    Sport m_mainSport = Sport::Running;
    double m_mostWeeklyM = 0;
};

} // namespace debrief::ui
