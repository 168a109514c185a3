#include "analysis/classification/UsualTraining.h"

namespace debrief {

UsualTraining UsualTrainingWindow::on(QDate day)
{
    constexpr int historyDays = 84;
    constexpr std::size_t fewestForUsual = 3;
    for (SlidingSample* sample : {&m_outputs, &m_durationsS, &m_marathonsM}) {
        sample->dropBefore(daysEnding(day, historyDays).first);
    }
    const auto usualOf = [](const SlidingSample& sample, double share) {
        return sample.ascending().size() >= fewestForUsual ? sample.quantile(share) : std::nullopt;
    };
    return {.output = usualOf(m_outputs, 0.4), // Below the median, which hard days pull up.
            .durationS = usualOf(m_durationsS, 0.5),
            .marathonCount = static_cast<int>(m_marathonsM.ascending().size())};
}

void UsualTrainingWindow::add(const Outing& outing)
{
    if (!outing.isTraining()) {
        return;
    }
    m_durationsS.add(outing.day, outing.durationS);
    if (outing.output) {
        m_outputs.add(outing.day, *outing.output);
    }
    if (outing.distanceM >= shortestMarathonM) {
        m_marathonsM.add(outing.day, *outing.distanceM);
    }
}

} // namespace debrief
