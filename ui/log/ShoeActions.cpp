#include "ui/log/ShoeActions.h"

#include "ui/session/UndoableEdit.h"

namespace debrief::ui {
namespace {

void editShoes(Session& session, const Session::Edit& work, Session::Edit undoRename, const QString& text,
               Session::EditDone done)
{
    const Session::Edit undo = [earlier = session.logbook().profile,
                                undoRename = std::move(undoRename)](Database& database) {
        return (undoRename ? undoRename(database) : Result<>()).and_then([&] {
            return restoreShoes(database, earlier);
        });
    };
    editWithUndo(session, work, undo, text, std::move(done));
}

} // namespace

void ShoeActions::change(Session& session, const QString& name, const ShoeChange& change, const QString& text,
                         Session::EditDone done)
{
    const QDate today = session.today();
    const Session::Edit renameBack = [=](Database& database) {
        return changeShoe(database, *change.name, {.name = name}, today);
    };
    editShoes(
        session, [=](Database& database) { return changeShoe(database, name, change, today); },
        change.name ? renameBack : Session::Edit(), text, std::move(done));
}

void ShoeActions::remove(Session& session, const QString& name, Session::EditDone done)
{
    editShoes(
        session, [name](Database& database) { return removeShoe(database, name); }, {}, tr("Removed: %1").arg(name),
        std::move(done));
}

void ShoeActions::setRetired(Session& session, const QString& name, bool isRetired)
{
    change(session, name, {.isRetired = isRetired}, (isRetired ? tr("Retired: %1") : tr("Back in use: %1")).arg(name));
}

} // namespace debrief::ui
