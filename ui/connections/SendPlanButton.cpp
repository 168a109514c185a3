#include "ui/connections/SendPlanButton.h"

#include "ui/connections/Syncer.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

namespace debrief::ui {

void wireSendPlanButton(Session& session, QPushButton* button, QWidget* holder)
{
    Syncer& syncer = Syncer::of(session);
    explain(
        button,
        Syncer::tr("Puts the next seven days on your calendar at intervals.icu, which can pass them to your watch."));
    QObject::connect(button, &QPushButton::clicked, &syncer, &Syncer::sendPlanToIntervals);
    QObject::connect(&syncer, &Syncer::changed, holder,
                     [&syncer, holder] { holder->setVisible(syncer.connection(Service::Intervals).works()); });
    // Shown before it has a parent, it would be a window.
    if (!syncer.connection(Service::Intervals).works()) {
        holder->hide();
    }
}

} // namespace debrief::ui
