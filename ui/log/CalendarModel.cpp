#include "ui/log/CalendarModel.h"

#include "coach/wording/LogWords.h"
#include "coach/wording/Names.h"
#include "coach/wording/PlanWords.h"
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
    m_painSpells = painSpells(logbook().profile, m_today);
    m_days = {};
    m_mostWeeklyM = 0;
    if (const std::vector<Entry>& entries = logbook().entries; !entries.empty()) {
        const QDate last = std::max(session.lastActiveDay(), entries.back().day);
        m_lastLogged = last;
        m_days = {mondayOf(entries.front().day), lastSundayWith(m_plan)};
        m_mainSport = mainSportIn(logbook(), {last.addYears(-1), last});
        for (const PeriodVolume& week : volumeByPeriod(logbook(), m_days, CalendarUnit::Week, m_mainSport)) {
            m_mostWeeklyM = std::max(m_mostWeeklyM, week.volume.distanceM);
        }
    }
    endResetModel();
}

void CalendarModel::setPlan(TrainingPlan plan)
{
    // Rows come and go without a reset, so that the chosen day stays chosen.
    const QDate last = lastSundayWith(plan);
    const auto addedWeeks = static_cast<int>(m_days.last.daysTo(last) / daysPerWeek);
    m_plan = std::move(plan);
    if (addedWeeks > 0) {
        beginInsertRows({}, 0, addedWeeks - 1);
        m_days.last = last;
        endInsertRows();
    } else if (addedWeeks < 0) {
        beginRemoveRows({}, 0, -addedWeeks - 1);
        m_days.last = last;
        endRemoveRows();
    }
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, daysPerWeek));
}

QDate CalendarModel::lastSundayWith(const TrainingPlan& plan) const
{
    const QDate lastPlanned = plan.days.empty() ? QDate() : plan.days.back().day;
    return periodAround(std::max(m_lastLogged, lastPlanned), CalendarUnit::Week).last;
}

double CalendarModel::mostWeeklyM() const
{
    double mostM = m_mostWeeklyM;
    for (const PlanWeek& week : m_plan.weeks) {
        mostM = std::max(mostM, m_mainSport == Sport::Running ? week.doneRunM + week.runM : 0);
    }
    return mostM;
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
    const QString text = role == Qt::ToolTipRole ? describeCell(index) : QString();
    return text.contains(u'\n') ? tooltipOf(text) : QVariant(); // A date alone is no news.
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

const std::vector<PlannedSession>* CalendarModel::sessionsOn(QDate day) const
{
    if (const PlanDay* ahead = m_plan.on(day)) {
        return &ahead->sessions();
    }
    const auto advice = logbook().advised.find(day);
    return advice == logbook().advised.end() || day > m_today ? nullptr : &advice->second;
}

std::span<const PlannedSession> CalendarModel::sessionsOf(const QModelIndex& index) const
{
    const auto* sessions = index.isValid() && index.column() != totalsColumn ? sessionsOn(dayOf(index)) : nullptr;
    return sessions == nullptr ? std::span<const PlannedSession>() : *sessions;
}

PlannedVolume CalendarModel::plannedIn(DateRange week) const
{
    PlannedVolume volume;
    for (QDate day = isUnderWay(week) ? m_plan.days.front().day : week.first; day <= week.last; day = day.addDays(1)) {
        const auto* sessions = sessionsOn(day);
        if (sessions == nullptr) {
            // A plan may end in mid-week, but a part of a past week would pass for the whole.
            return day > m_today ? volume : PlannedVolume();
        }
        for (const PlannedSession& session : *sessions) {
            volume.runM += session.type.sport == Sport::Running ? session.distanceM.value_or(0) : 0;
            volume.durationS += session.durationMin * secondsPerMinute;
        }
    }
    return volume;
}

bool CalendarModel::isUnderWay(DateRange week) const
{
    return !isAhead(week.first) && !m_plan.days.empty() && week.contains(m_plan.days.front().day);
}

bool CalendarModel::isInPainSpell(QDate day) const
{
    return std::ranges::any_of(m_painSpells, [day](const PainSpell& spell) { return spell.reported.contains(day); });
}

bool CalendarModel::wasIll(QDate day) const
{
    return logbook().profile.illDays.contains(day) ||
           std::ranges::any_of(logbook().outingsIn({day, day}), &Outing::wasIll);
}

int CalendarModel::reportedPain(QDate day) const
{
    const auto checkIn = logbook().profile.checkIns.find(day);
    return checkIn == logbook().profile.checkIns.end() ? 0 : checkIn->second.pain.value_or(0);
}

QString CalendarModel::describePlanned(DateRange week) const
{
    const PlannedVolume planned = plannedIn(week);
    if (planned.durationS <= 0) {
        return {};
    }
    return (isUnderWay(week) ? tr("Still to come: %1") : tr("Planned: %1"))
        .arg(dotted({planned.runM > 0 ? display().distance(planned.runM, Sport::Running) : QString(),
                     Display::duration(planned.durationS)}));
}

QStringList CalendarModel::describePlanned(QDate day) const
{
    const auto* sessions = sessionsOn(day);
    if (sessions == nullptr) {
        return {};
    }
    QStringList lines;
    for (const PlannedSession& session : *sessions) {
        const SessionWords words = writeSession(session, display());
        lines << tr("Planned: %1").arg(dotted({words.title, words.size}));
        if (session.shape != SessionShape::Steady) {
            lines << words.steps;
        }
    }
    return lines.isEmpty() ? QStringList{tr("Planned: a day off")} : lines;
}

QStringList CalendarModel::describeHealth(QDate day) const
{
    QStringList lines;
    if (wasIll(day)) {
        lines << tr("Illness");
    }
    if (const auto found = logbook().profile.checkIns.find(day); found != logbook().profile.checkIns.end()) {
        const auto& [feel, pain, place] = found->second;
        lines << dotted({feel ? tr("Felt %1 out of 5").arg(*feel) : QString(),
                         pain ? tr("Pain %1 out of 10").arg(*pain) : QString(), place});
    }
    return lines;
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
        return (lines << describePlanned(weekOf(index))).join(u'\n').trimmed();
    }
    lines << Display::date(dayOf(index));
    for (const Outing* outing : outingsOf(index)) {
        const Entry& entry = *logbook().find(outing->mainId);
        lines << facts(
            dotted({entry.summary().name, Names::of(entry)}), outing->sport,
            {.distanceM = outing->distanceM.value_or(0), .durationS = outing->durationS, .tss = outing->tss});
    }
    return (lines << describePlanned(dayOf(index)) << describeHealth(dayOf(index))).join(u'\n').trimmed();
}

} // namespace debrief::ui
