#include "ui/coach/CheckInBox.h"

#include "coach/planning/Pain.h"
#include "services/athlete/Settings.h"
#include "ui/coach/PainDialog.h"
#include "ui/session/UndoableEdit.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

namespace debrief::ui {

CheckInBox::CheckInBox(Session& session)
    : View(session)
{
    constexpr QSize faceSize(20, 20);
    named(this, "checkIn", tr("Check in"));
    auto* faces = new QFrame;
    faces->setProperty("scale", true);
    faces->setLayout(row({}, 0));
    for (int feel = 1; feel <= feelRange.high; ++feel) {
        QPushButton* face = m_faces.emplace_back(makeIconButton(QString("feel%1").arg(feel), {}, nameOfFeel(feel)));
        face->setCheckable(true);
        face->setIconSize(faceSize);
        faces->layout()->addWidget(face);
        connect(face, &QPushButton::clicked, this, [this, feel](bool isChosen) {
            save({isChosen ? std::optional(feel) : std::nullopt, m_checkIn.pain, m_checkIn.painPlace},
                 isChosen ? tr("Checked in: %1").arg(nameOfFeel(feel)) : tr("That is taken back."));
        });
    }
    QLabel* question = makeLabel(tr("How do you feel today?"), Type::Caption, Ink::Muted);
    setLayout(column({spring(),
                      {question, 0, Qt::AlignHCenter},
                      faces,
                      row({m_pain, spring(), m_ill, padded(row({}), 2)}, 0),
                      spring()},
                     0));
    showCheckIn();

    connect(m_pain, &QPushButton::clicked, this, &CheckInBox::askAboutPain);
    connect(m_ill, &QCheckBox::clicked, this, [&session](bool isIll) {
        const auto marking = [day = session.today()](bool value) {
            return [day, value](Database& database) { return markIllDay(database, day, value); };
        };
        editWithUndo(session, marking(isIll), marking(!isIll),
                     isIll ? tr("Checked in: %1").arg(tr("I'm ill today")) : tr("That is taken back."));
    });
}

QString CheckInBox::nameOfFeel(int feel)
{
    return QStringList{tr("I feel awful today"), tr("I feel tired today"), tr("I feel all right today"),
                       tr("I feel good today"), tr("I feel great today")}
        .at(feel - 1);
}

void CheckInBox::refresh()
{
    const Profile& profile = session().logbook().profile;
    const auto found = profile.checkIns.find(session().today());
    m_checkIn = found != profile.checkIns.end() ? found->second : CheckIn{};
    m_ill->setChecked(profile.illDays.contains(session().today()));
    showCheckIn();
}

void CheckInBox::showCheckIn()
{
    for (int feel = 1; QPushButton * face : m_faces) {
        face->setChecked(m_checkIn.feel == feel);
        face->setIcon(iconOf(face->objectName(), m_checkIn.feel == feel ? Ink::Accent : Ink::Muted));
        ++feel;
    }
    if (m_checkIn.pain) {
        m_pain->setText(tr("Pain %1/10").arg(*m_checkIn.pain));
    } else {
        const bool isSore = painOn(session().logbook().profile, session().today(), session().today()).has_value();
        m_pain->setText(isSore ? tr("Still sore?") : tr("Pain…"));
    }
    explain(m_pain, m_checkIn.painPlace.isEmpty() ? tr("Say where it hurts and how much. The plan follows at once.")
                                                  : m_checkIn.painPlace);
}

void CheckInBox::askAboutPain()
{
    CheckIn shown = m_checkIn;
    if (const auto active = painOn(session().logbook().profile, session().today(), session().today());
        active && shown.painPlace.isEmpty()) {
        shown.painPlace = active->spell.place;
    }
    openPainDialog(shown, this, [this](std::optional<int> pain, const QString& place) {
        save({m_checkIn.feel, pain, place},
             pain ? tr("Checked in: %1").arg(dotted({tr("Pain %1/10").arg(*pain), place})) : tr("That is taken back."));
    });
}

void CheckInBox::save(const CheckIn& checkIn, const QString& text)
{
    const auto saving = [day = session().today()](const CheckIn& value) {
        return [day, value](Database& database) { return saveCheckIn(database, day, value); };
    };
    editWithUndo(session(), saving(checkIn), saving(m_checkIn), text);
    m_checkIn = checkIn;
    showCheckIn();
}

} // namespace debrief::ui
