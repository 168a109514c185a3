#include "ui/connections/Dialogs.h"
#include "ui/session/View.h"
#include "ui/shell/Importer.h"
#include "ui/welcome/WatchGuides.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

#include <QStackedLayout>

namespace debrief::ui {
namespace {

class WelcomePage : public View {
    Q_DECLARE_TR_FUNCTIONS(WelcomePage)

public:
    explicit WelcomePage(Session& session)
        : View(session)
        , m_demo(makeButton("tryDemo", tr("Try the demo athlete"), ButtonLook::Link))
    {
        constexpr int widthPx = 760;
        QLabel* headline = makeParagraph(tr("How did that go, and what next?"), Type::Hero);
        QLabel* promise =
            makeParagraph(tr("Debrief reads your workouts and coaches you from them. It all stays on this computer."),
                          Type::Lead, Ink::Muted);
        for (QLabel* label : {headline, promise}) {
            label->setAlignment(Qt::AlignHCenter);
        }
        m_demo->setFont(fontOf(Type::Strong));
        QWidget* demoOffer =
            widgetOf(row({spring(), makeLabel(tr("No files to hand?"), Type::Body, Ink::Muted), m_demo, spring()}, 0));
        QWidget* middle = widgetOf(column({spring(), column({headline, promise}),
                                           column({makeGuides(), makeDropZone(), demoOffer}, space::m), spring()},
                                          space::xl));
        middle->setMaximumWidth(widthPx);
        setLayout(padded(row({{middle, 1}}), {space::l, 0, space::l, 0}));

        connect(m_demo, &QPushButton::clicked, this, [&session] { emit session.demoRequested(true); });
        connect(&session, &Session::taskStarted, this, &WelcomePage::invalidate);
    }

private:
    QWidget* makeGuides()
    {
        // Stacked, so that nothing moves when another is chosen.
        auto* pages = new QStackedLayout;
        QWidget* steps = named(widgetOf(pages), "watchSteps");
        steps->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        QStringList names;
        for (const WatchGuide& guide : watchGuides()) {
            names << guide.name;
            pages->addWidget(makeSteps(guide));
        }
        const QString question = tr("Which watch or service do you use?");
        auto* choice = new SegmentedControl("watch", question, names);
        connect(choice, &SegmentedControl::chosen, pages, &QStackedLayout::setCurrentIndex);
        return makeSurface(padded(column({makeParagraph(question, Type::Heading), choice, steps}, space::m), space::l));
    }

    QWidget* makeSteps(const WatchGuide& guide)
    {
        constexpr int markWidthPx = 26;
        QBoxLayout* steps = column({});
        QBoxLayout* foot = row({{makeParagraph(guide.remark, Type::Body, Ink::Muted), 1}}, space::l);
        QWidget* page = widgetOf(column({steps, spring(), foot}, space::m));
        for (int number = 0; const QString& step : guide.steps) {
            auto* mark = new Chip;
            steps->addLayout(row({{mark, 0, Qt::AlignTop}, {makeParagraph(step), 1}}));
            // Only now: a text shows it, which without a parent would open a window.
            mark->set(QString::number(++number), Ink::Accent);
            mark->setAlignment(Qt::AlignCenter);
            mark->setFixedWidth(markWidthPx);
        }
        if (guide.service) {
            foot->addWidget(makeConnectButton(*guide.service, guide.name), 0, Qt::AlignBottom);
        }
        return page;
    }

    QPushButton* makeConnectButton(Service service, const QString& watch)
    {
        const bool isGarmin = service == Service::Garmin;
        QPushButton* button =
            makeButton(isGarmin ? QString("connectGarmin") : "connectFor" + watch,
                       tr("Connect %1…").arg(brandOf(service)), isGarmin ? ButtonLook::Primary : ButtonLook::Plain);
        button->setEnabled(!session().isDemo());
        connect(button, &QPushButton::clicked, this, [this, service] { openConnectDialog(session(), service, this); });
        return button;
    }

    QWidget* makeDropZone()
    {
        constexpr int badgePx = 44;
        QPushButton* folder = makeButton("chooseFolder", tr("Choose a folder…"));
        QPushButton* files = makeButton("chooseFiles", tr("Choose files…"));
        connect(folder, &QPushButton::clicked, this, [this] { Importer::chooseFolder(session(), this); });
        connect(files, &QPushButton::clicked, this, [this] { Importer::chooseFiles(session(), this); });
        auto* badge = new IconView("import", Ink::Accent, badgePx, IconView::Look::Badge);
        auto* zone = named(new QFrame, "dropZone");
        zone->setLayout(
            padded(row({badge, {column({m_invitation, m_advice}, 2), 1}, row({folder, files})}, space::l), space::l));
        return zone;
    }

    void refresh() override
    {
        const bool isBusy = session().isRunningTask();
        m_demo->setEnabled(!isBusy);
        const QString work = session().isDemo() ? tr("Preparing the demo athlete…") : tr("Reading your workouts…");
        m_invitation->setText(isBusy ? work : tr("Drop your workouts here"));
        m_advice->setText(isBusy ? tr("The coach opens as soon as the training is in.")
                                 : tr("A whole export, a folder or single files."));
    }

    QLabel* m_invitation = makeParagraph({}, Type::Heading);
    QLabel* m_advice = makeParagraph({}, Type::Body, Ink::Muted);
    QPushButton* m_demo;
};

} // namespace

QWidget* makeWelcomePage(Session& session)
{
    return new WelcomePage(session);
}

} // namespace debrief::ui
