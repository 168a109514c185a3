#pragma once

#include "coach/review/WeekReview.h"

namespace debrief {

/// The week in review, translated and ready to show. An empty string has nothing to say.
struct WeekCard {
    struct Row {
        QString name;
        QString done;
        QString usual;
    };

    QString title; ///< Its dates.
    QString headline;
    QString remark;
    QString usualHeading; ///< Empty where there is no usual.
    std::vector<Row> rows;
    QString bestTitle; ///< "Sunday: Long run"
    QString best;
    QString watchTitle; ///< Empty where there is nothing to watch.
    QString watch;
    std::optional<FlagKind> watchedFlag;
};

[[nodiscard]] WeekCard writeWeek(const WeekReview& review, Units units);

} // namespace debrief
