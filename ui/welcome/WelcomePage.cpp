#include "ui/connections/Dialogs.h"
#include "ui/session/View.h"
#include "ui/shell/Importer.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {
namespace {

class WelcomePage : public View {
    Q_DECLARE_TR_FUNCTIONS(WelcomePage)

public:
    explicit WelcomePage(Session& session)
        : View(session)
        , m_invitation(new EmptyState("import", {}, {}, Ink::Accent))
        , m_demo(makeButton("tryDemo", tr("Try the demo athlete"), ButtonLook::Link))
    {
        constexpr int widthPx = 720;
        QLabel* headline = makeParagraph(tr("How did that go, and what next?"), Type::Hero);
        QLabel* promise =
            makeParagraph(tr("Debrief reads your workouts and coaches you from them. It all stays on this computer."),
                          Type::Lead, Ink::Muted);
        QLabel* hint = makeParagraph(tr("Or plug in a Garmin by USB, and its workouts come in by themselves."),
                                     Type::Body, Ink::Muted);
        for (QLabel* label : {headline, promise, hint}) {
            label->setAlignment(Qt::AlignHCenter);
        }
        m_demo->setFont(fontOf(Type::Strong));
        QWidget* demoOffer =
            widgetOf(row({spring(), makeLabel(tr("No files to hand?"), Type::Body, Ink::Muted), m_demo, spring()}, 0));
        QWidget* middle = widgetOf(
            column({spring(), column({headline, promise}), column({makeGarminOffer(), makeDropZone()}, space::m),
                    column({hint, demoOffer}), spring()},
                   space::xl));
        middle->setMaximumWidth(widthPx);
        setLayout(padded(row({{middle, 1}}), {space::l, 0, space::l, space::xxl}));

        connect(m_demo, &QPushButton::clicked, this, [&session] { emit session.demoRequested(true); });
        connect(&session, &Session::taskStarted, this, &WelcomePage::invalidate);
    }

private:
    QWidget* makeGarminOffer()
    {
        constexpr int badgePx = 44;
        QPushButton* button = makeButton("connectGarmin", tr("Connect Garmin…"), ButtonLook::Primary);
        button->setEnabled(!session().isDemo());
        connect(button, &QPushButton::clicked, this, [this] { openGarminDialog(session(), this); });
        QLayout* words = column(
            {makeParagraph(tr("Sync with Garmin"), Type::Heading),
             makeParagraph(tr("Paste one key, and your workouts and sleep arrive every day."), Type::Body, Ink::Muted)},
            2);
        auto* badge = new IconView("sync", Ink::Accent, badgePx, IconView::Look::Badge);
        return makeSurface(padded(row({badge, {words, 1}, button}, space::l), space::l));
    }

    QWidget* makeDropZone()
    {
        QPushButton* folder = makeButton("chooseFolder", tr("Choose a folder…"));
        QPushButton* files = makeButton("chooseFiles", tr("Choose files…"));
        connect(folder, &QPushButton::clicked, this, [this] { Importer::chooseFolder(session(), this); });
        connect(files, &QPushButton::clicked, this, [this] { Importer::chooseFiles(session(), this); });
        m_invitation->addButton(folder);
        m_invitation->addButton(files);
        auto* zone = named(new QFrame, "dropZone");
        zone->setLayout(padded(column({m_invitation}), space::s));
        return zone;
    }

    void refresh() override
    {
        const bool isBusy = session().isRunningTask();
        m_demo->setEnabled(!isBusy);
        if (!isBusy) {
            m_invitation->set(tr("Drop your workouts here"),
                              tr("FIT, TCX or GPX files, Activities.csv, or a whole export from Garmin or Oura."));
        } else if (session().isDemo()) {
            m_invitation->set(tr("Preparing the demo athlete…"), tr("The coach opens as soon as the training is in."));
        } else {
            m_invitation->set(tr("Reading your workouts…"), tr("The coach opens as soon as the training is in."));
        }
    }

    EmptyState* m_invitation;
    QPushButton* m_demo;
};

} // namespace

QWidget* makeWelcomePage(Session& session)
{
    return new WelcomePage(session);
}

} // namespace debrief::ui
