#pragma once

#include "analysis/log/ShoeUse.h"
#include "services/athlete/Shoes.h"
#include "ui/session/Session.h"

namespace debrief::ui {

/// Changes to shoes, each of which can be undone.
class ShoeActions {
    Q_DECLARE_TR_FUNCTIONS(ShoeActions)

public:
    /// Without `done`, a refusal becomes a notice.
    static void change(Session& session, const QString& name, const ShoeChange& change, const QString& text,
                       Session::EditDone done = {});
    static void remove(Session& session, const QString& name, Session::EditDone done);
    static void setRetired(Session& session, const QString& name, bool isRetired);
    /// Opens the dialog for a pair or, without one, for a new pair.
    static void edit(Session& session, const std::optional<ShoeUse>& use, QWidget* parent);
};

} // namespace debrief::ui
