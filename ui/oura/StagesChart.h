#pragma once

#include "domain/Wellness.h"

#include <QCoreApplication>
#include <QWidget>

namespace debrief::ui {

/// The course of one night: a lane for each stage with its total, over the time of day.
class StagesChart : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StagesChart)

public:
    StagesChart();

    void setHypnogram(Hypnogram hypnogram);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Steps in a row that share a stage.
    struct Spell {
        SleepStage stage = SleepStage::Awake;
        int firstStep = 0;
        int stepCount = 0;
    };

    [[nodiscard]] static QString nameOf(SleepStage stage);
    [[nodiscard]] QString timeAt(int step) const;
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] QRectF laneOf(SleepStage stage) const;
    [[nodiscard]] double xAt(double step) const;
    void paintLanes(QPainter& painter) const;
    void paintHours(QPainter& painter) const;

    Hypnogram m_hypnogram;
    std::vector<Spell> m_spells;
};

} // namespace debrief::ui
