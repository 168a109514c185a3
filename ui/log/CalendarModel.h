#pragma once

#include "analysis/log/Volume.h"
#include "ui/session/Session.h"
#include "ui/theme/Theme.h"

#include <QAbstractTableModel>

namespace debrief::ui {

[[nodiscard]] Ink inkOfKind(std::optional<WorkoutKind> kind);

/// A row for each week, the newest first: its totals, then its seven days. A cell is looked up only when it is asked
/// for, so ten years open as quickly as one.
class CalendarModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(CalendarModel)

public:
    static constexpr int totalsColumn = 0;

    using QAbstractTableModel::QAbstractTableModel;

    void follow(const Session& session);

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

    [[nodiscard]] const Logbook& logbook() const { return *m_logbook; }
    [[nodiscard]] Display display() const { return Display(logbook().profile.preferences.units); }
    [[nodiscard]] QDate today() const { return m_today; }
    /// The sport whose distance heads each week.
    [[nodiscard]] Sport mainSport() const { return m_mainSport; }
    /// Of that sport, in the week with most.
    [[nodiscard]] double mostWeeklyM() const { return m_mostWeeklyM; }

private:
    [[nodiscard]] QString describeCell(const QModelIndex& index) const;

    Snapshot m_logbook = std::make_shared<const Logbook>();
    DateRange m_days; ///< Whole weeks.
    QDate m_today;
    Sport m_mainSport = Sport::Running;
    double m_mostWeeklyM = 0;
};

} // namespace debrief::ui
