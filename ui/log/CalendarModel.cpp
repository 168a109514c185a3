#include "ui/log/CalendarModel.h"

#include "coach/wording/LogWords.h"
#include "coach/wording/Names.h"
#include "ui/widgets/Labels.h"

namespace debrief::ui {

Ink inkOfKind(std::optional<WorkoutKind> kind)
{
    using enum WorkoutKind;
    return kind ? lookUp<Ink>(*kind, {{Recovery, Ink::Zone1},
                                      {Easy, Ink::Zone2},
                                      {Long, Ink::Output},
                                      {Tempo, Ink::Zone3},
                                      {Intervals, Ink::Zone4},
                                      {Race, Ink::Zone5}})
                : Ink::OtherSport;
}

void CalendarModel::follow(const Session& session)
{
    beginResetModel();
    m_logbook = session.snapshot();
    m_today = session.today();
    m_days = {};
    m_mostWeeklyM = 0;
    if (const std::vector<Entry>& entries = logbook().entries; !entries.empty()) {
        const QDate last = std::max(session.lastActiveDay(), entries.back().day);
        m_days = {periodAround(entries.front().day, CalendarUnit::Week).first,
                  periodAround(last, CalendarUnit::Week).last};
        m_mainSport = mainSportIn(logbook(), {last.addYears(-1), last});
        for (const PeriodVolume& week : volumeByPeriod(logbook(), m_days, CalendarUnit::Week, m_mainSport)) {
            m_mostWeeklyM = std::max(m_mostWeeklyM, week.volume.distanceM);
        }
    }
    endResetModel();
}

int CalendarModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>((m_days.first.daysTo(m_days.last) + 1) / daysPerWeek);
}

int CalendarModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 1 + daysPerWeek;
}

QVariant CalendarModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::AccessibleTextRole) {
        return describeCell(index);
    }
    const bool hasMore = role == Qt::ToolTipRole && (index.column() == totalsColumn || !outingsOf(index).empty());
    return hasMore ? tooltipOf(describeCell(index)) : QVariant();
}

QVariant CalendarModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return section == totalsColumn ? Names::of(CalendarUnit::Week) : QLocale().dayName(section, QLocale::ShortFormat);
}

QDate CalendarModel::dayOf(const QModelIndex& index) const
{
    return weekOf(index).first.addDays(std::max(0, index.column() - 1));
}

QModelIndex CalendarModel::indexOf(QDate day) const
{
    const QDate shown = std::clamp(day, m_days.first, m_days.last);
    return index(static_cast<int>(shown.daysTo(m_days.last) / daysPerWeek), shown.dayOfWeek());
}

DateRange CalendarModel::weekOf(const QModelIndex& index) const
{
    return daysEnding(m_days.last.addDays(-qint64{index.row()} * daysPerWeek), daysPerWeek);
}

std::vector<const Outing*> CalendarModel::outingsOf(const QModelIndex& index) const
{
    std::vector<const Outing*> outings;
    if (index.isValid() && index.column() != totalsColumn) {
        for (const Outing& outing : logbook().outingsIn({dayOf(index), dayOf(index)})) {
            if (outing.sport != Sport::Transition) {
                outings.push_back(&outing);
            }
        }
    }
    return outings;
}

QString CalendarModel::describeCell(const QModelIndex& index) const
{
    const auto facts = [this](const QString& name, Sport sport, const Volume& volume) {
        return dotted({name, volume.distanceM > 0 ? display().distance(volume.distanceM, sport) : QString(),
                       Display::duration(volume.durationS), tr("load %1").arg(Display::number(volume.tss))});
    };
    QStringList lines;
    if (index.column() == totalsColumn) {
        lines << LogWords::period(dayOf(index), CalendarUnit::Week);
        for (const auto& [sport, volume] : volumeBySport(logbook(), weekOf(index))) {
            lines << facts(Names::of(sport), sport, volume);
        }
        return lines.join(u'\n');
    }
    lines << Display::date(dayOf(index));
    for (const Outing* outing : outingsOf(index)) {
        const Entry& entry = *logbook().find(outing->mainId);
        lines << facts(
            dotted({entry.summary().name, Names::of(entry)}), outing->sport,
            {.distanceM = outing->distanceM.value_or(0), .durationS = outing->durationS, .tss = outing->tss});
    }
    return lines.join(u'\n');
}

} // namespace debrief::ui
