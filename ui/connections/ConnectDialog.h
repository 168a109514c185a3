#pragma once

#include "ui/connections/Syncer.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QDialog>

namespace debrief::ui {

/// Numbered steps that end in connecting a service. It stays open on a failure, and syncs on success.
class ConnectDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ConnectDialog)

protected:
    ConnectDialog(Session& session, Service service, const QString& terms, QWidget* parent);

    void addStep(const QString& instruction, QLayout* controls);
    /// Starts the work by calling `attempt`.
    virtual void submit() = 0;
    /// `work` runs on a worker. Closing the dialog stops it.
    void attempt(const QString& waitingText, std::function<Result<>(Database&, const Access&)> work);
    void done(int result) override;
    void showEvent(QShowEvent* event) override;

    /// Shows the button at the foot, until the attempt ends.
    void offerWhileWaiting(QPushButton* button);

    [[nodiscard]] static QPushButton* makeLinkButton(const QString& objectName, const QString& text, const QUrl& page);
    [[nodiscard]] static QLineEdit* makeSecretField(const QString& objectName, const QString& accessibleName);

private:
    void setStatus(const QString& text, bool isWaiting);
    void fitHeight();

    Session& m_session;
    QBoxLayout* m_steps = column({}, space::l);
    QBoxLayout* m_offers = row({});
    QLabel* m_status = named(makeParagraph(), "connectStatus");
    QPushButton* m_submit = makeButton("submitConnect", tr("Connect"), ButtonLook::Primary);
    Request m_attempt;
};

} // namespace debrief::ui
