#include "ui/plan/PlanActions.h"

#include "services/athlete/PlanEdits.h"
#include "services/athlete/Settings.h"
#include "services/plan/PlanFiles.h"
#include "ui/plan/PlanCells.h"
#include "ui/plan/RaceActions.h"
#include "ui/session/UndoableEdit.h"
#include "ui/widgets/Chooser.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QMenu>

namespace debrief::ui {
namespace {

QString spanOfDays(DateRange days)
{
    return days.first == days.last
               ? PlanCells::shortDate(days.first)
               : PlanActions::tr("%1 to %2").arg(PlanCells::shortDate(days.first), PlanCells::shortDate(days.last));
}

} // namespace

PlanActions::PlanActions(Session& session, QWidget* parent)
    : QObject(parent)
    , m_session(session)
    , m_parent(parent)
{
}

void PlanActions::setPlan(const ShownPlanPtr& shown)
{
    m_shown = shown;
    m_isOutdated = false;
}

void PlanActions::openMenu(QDate day, QPoint globalPosition)
{
    const PlanDay& planned = *m_shown->plan.on(day);
    if (planned.race) {
        RaceActions::edit(m_session, *planned.race, m_parent);
        return;
    }
    auto* menu = named(new QMenu(m_parent), "dayMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::optional<DayChangeKind> change = m_shown->changeOn(day);
    addSwaps(*menu->addMenu(planned.sessions().empty() ? tr("Bring a session here") : tr("Move to")), day);
    menu->addAction(tr("Skip this session"), this, [this, day] { skip(day); })->setEnabled(!planned.sessions().empty());
    menu->addAction(tr("Block this day"), this,
                    [this, day] {
                        block({day, day});
                    })
        ->setEnabled(change != DayChangeKind::Blocked);
    menu->addAction(tr("Block days…"), this, [this, day] { askToBlock(day); });
    menu->addSeparator();
    menu->addAction(tr("Take back my change"), this,
                    [this, day] {
                        takeBack({day, day});
                    })
        ->setEnabled(change.has_value());
    menu->popup(globalPosition);
}

void PlanActions::addSwaps(QMenu& menu, QDate day)
{
    for (const PlanDay& other : m_shown->plan.days) {
        if (m_shown->canSwap(day, other.day)) {
            menu.addAction(dotted({PlanCells::shortDate(other.day), PlanCells::titleOf(other, m_shown->display())}),
                           this, [this, day, target = other.day] { swap(day, target); });
        }
    }
    menu.setEnabled(!menu.isEmpty());
}

void PlanActions::swap(QDate one, QDate other)
{
    // A key that is held down would otherwise swap what the days held before, and lose a session.
    if (m_isOutdated || !m_shown->canSwap(one, other)) {
        return;
    }
    const QDate arrival = m_shown->plan.on(one)->sessions().empty() ? one : other;
    changeDays(
        [shown = m_shown, one, other](Database& database) { return swapDays(database, shown->plan, one, other); },
        tr("Swapped: %1 and %2").arg(PlanCells::shortDate(one), PlanCells::shortDate(other)),
        [self = QPointer(this), arrival](const Result<>& result) {
            if (self && result) {
                emit self->moved(arrival);
            } else if (self) {
                self->m_session.notifyFailure(result.error());
            }
        });
}

void PlanActions::skip(QDate day)
{
    if (const PlanDay* planned = m_shown->plan.on(day); planned != nullptr && !planned->sessions().empty()) {
        changeDays([shown = m_shown, day](Database& database) { return skipDay(database, shown->plan, day); },
                   tr("Skipped: %1")
                       .arg(dotted({PlanCells::shortDate(day), PlanCells::titleOf(*planned, m_shown->display())})));
    }
}

void PlanActions::block(DateRange days, Session::EditDone done)
{
    changeDays([days](Database& database) { return blockDays(database, days); },
               tr("Blocked: %1").arg(spanOfDays(days)), std::move(done));
}

void PlanActions::takeBack(DateRange days, Session::EditDone done)
{
    changeDays([days](Database& database) { return resetDays(database, days); },
               tr("Back to the plan: %1").arg(spanOfDays(days)), std::move(done));
}

void PlanActions::changeDays(const Session::Edit& work, const QString& text, Session::EditDone done)
{
    // All of them, since taking back one move takes back those that are chained to it.
    const Session::Edit undo = [earlier = m_session.logbook().profile.dayChanges](Database& database) {
        return changeProfile(database, [&earlier](Profile& profile) {
            profile.dayChanges = earlier;
            return Result<>();
        });
    };
    m_isOutdated = true;
    editWithUndo(m_session, work, undo, text, std::move(done));
}

void PlanActions::send(DateRange days)
{
    runFileTask(tr("Sending to your watch"), [shown = m_shown, days] {
        const std::vector<PlanDay>& all = shown->plan.days;
        return sendToWatch({std::ranges::lower_bound(all, days.first, {}, &PlanDay::day),
                            std::ranges::upper_bound(all, days.last, {}, &PlanDay::day)},
                           shown->units());
    });
}

void PlanActions::askToSaveWorkout(QDate day)
{
    askToSave(tr("Save the workout"), QString("workout-%1.fit").arg(day.toString(Qt::ISODate)),
              [shown = m_shown, day](const QString& path) {
                  return saveWorkoutFile(*shown->plan.on(day), shown->units(), path);
              });
}

void PlanActions::askToSaveCalendar()
{
    askToSave(tr("Save the plan as a calendar"), "training-plan.ics",
              [shown = m_shown, now = m_session.now()](const QString& path) {
                  return saveCalendarFile(shown->plan, shown->units(), path, now);
              });
}

void PlanActions::askToSave(const QString& title, const QString& fileName,
                            const std::function<Result<>(const QString&)>& save)
{
    QFileDialog* chooser = openChooser(m_parent, "planChooser", title, Place::NewFile, QDir::home().filePath(fileName));
    chooser->setDefaultSuffix(QFileInfo(fileName).suffix());
    connect(chooser, &QFileDialog::fileSelected, this, [this, save](const QString& path) {
        runFileTask(tr("Saving"),
                    [save, path] { return save(path).map([&] { return tr("Saved as %1.").arg(path); }); });
    });
}

void PlanActions::runFileTask(const QString& label, const std::function<Result<QString>()>& work)
{
    m_session.runTask(
        label, this, [work](Database& /*database*/, const Task& /*task*/) { return work(); },
        [this](const Result<QString>& outcome) {
            emit m_session.noticed(outcome ? Notice{.text = *outcome}
                                           : Notice{Notice::Level::Failure, outcome.error().message});
        });
}

} // namespace debrief::ui
