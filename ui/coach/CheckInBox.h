#pragma once

#include "ui/session/View.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {

/// How the athlete is today: feel and illness in one click, pain in two. A second click takes it back.
class CheckInBox : public View {
    Q_DECLARE_TR_FUNCTIONS(CheckInBox)

public:
    explicit CheckInBox(Session& session);

private:
    void refresh() override;
    void showCheckIn();
    void askAboutPain();
    void save(const CheckIn& checkIn, const QString& text);
    [[nodiscard]] static QString nameOfFeel(int feel);

    CheckIn m_checkIn; ///< Today's, with what the snapshot does not show yet.
    std::vector<QPushButton*> m_faces;
    QPushButton* m_pain = makeButton("reportPain", {}, ButtonLook::Link);
    QCheckBox* m_ill = makeCheckBox("illToday", tr("I'm ill today"));
};

} // namespace debrief::ui
