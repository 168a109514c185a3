#pragma once

#include "ui/session/Session.h"

#include <QAbstractListModel>

namespace debrief::ui {

struct WorkoutFilter {
    std::optional<Sport> sport;
    QString search; ///< As WorkoutSearch reads it.
};

/// The workouts that pass a filter, newest first, in the roles of a RowDelegate.
class WorkoutListModel : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(WorkoutListModel)

public:
    using QAbstractListModel::QAbstractListModel;

    void show(Snapshot logbook, const WorkoutFilter& filter, QDate today);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] std::optional<WorkoutId> idAt(int row) const;
    /// Invalid where that workout is not listed.
    [[nodiscard]] QModelIndex indexOf(std::optional<WorkoutId> id) const;

private:
    Snapshot m_logbook;
    int m_thisYear = 0;
    std::vector<const Entry*> m_rows;
};

} // namespace debrief::ui
