#pragma once

#include "ui/connections/Syncer.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"

namespace debrief::ui {

/// One service: its state, its last sync, and the buttons that suit that state.
class ConnectionRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ConnectionRow)

public:
    enum class Detail {
        Brief, ///< One line, unless something failed.
        Full,  ///< Also what it brings, where its key is, and Disconnect.
    };

    ConnectionRow(Session& session, Service service, Detail detail);

private:
    void refresh();

    Session& m_session;
    Syncer& m_syncer;
    Service m_service;
    Detail m_detail;
    Chip* m_state = new Chip;
    ElidedLabel* m_lastSync = new ElidedLabel(Type::Body, Ink::Muted);
    QLabel* m_note = makeParagraph({}, Type::Caption, Ink::Muted);
    QLabel* m_failure = makeParagraph({}, Type::Body, Ink::Danger);
    QPushButton* m_connect;
    QPushButton* m_sync;
    QPushButton* m_disconnect;
};

} // namespace debrief::ui
