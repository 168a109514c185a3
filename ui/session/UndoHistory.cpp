#include "ui/session/UndoHistory.h"

namespace debrief::ui {
namespace {

class DoneCommand : public QUndoCommand {
public:
    DoneCommand(std::function<void()> undo, std::function<void()> redo)
        : m_undo(std::move(undo))
        , m_redo(std::move(redo))
    {
    }

    void undo() override { m_undo(); }

    void redo() override
    {
        // A stack does each command as it takes it.
        if (!std::exchange(m_isNew, false)) {
            m_redo();
        }
    }

private:
    std::function<void()> m_undo;
    std::function<void()> m_redo;
    bool m_isNew = true;
};

} // namespace

Notice UndoHistory::record(const QString& text, std::function<void()> undo, std::function<void()> redo)
{
    Notice done{.text = text, .actionText = tr("Undo"), .action = [this] { QUndoStack::undo(); }};
    const Notice undone{
        .text = tr("That is undone."), .actionText = tr("Redo"), .action = [this] { QUndoStack::redo(); }};
    const auto telling = [this](std::function<void()> work, const Notice& notice) {
        return [this, work = std::move(work), notice] {
            emit noticed(notice);
            work();
        };
    };
    push(new DoneCommand(telling(std::move(undo), undone), telling(std::move(redo), done)));
    return done;
}

} // namespace debrief::ui
