#include "coach/wording/Names.h"
#include "ui/why/WaterfallView.h"
#include "ui/why/WhyTab.h"
#include "ui/widgets/UnitField.h"

#include <QGridLayout>

namespace debrief::ui {
namespace {

class WhatIfTab : public WhyTab {
    Q_DECLARE_TR_FUNCTIONS(WhatIfTab)

public:
    explicit WhatIfTab(Session& session)
        : WhyTab(session)
    {
        m_surface->addItem(tr("As usual"));
        for (const Surface surface : {Surface::Road, Surface::Trail, Surface::Track, Surface::Indoor}) {
            m_surface->addItem(Names::of(surface), static_cast<int>(surface));
        }
        UnitField* form = addFactor(why::Factor::Form, tr("Form (TSB)"));
        UnitField* feel = addFactor(why::Factor::Feel, tr("How you feel (1–5)"));
        UnitField* sleep = addFactor(why::Factor::SleepHours, tr("Sleep"));
        UnitField* hrv = addFactor(why::Factor::Hrv, tr("HRV"));
        sleep->setUnit({tr("hours")});
        hrv->setUnit({tr("ms")});
        m_night = widgetOf(gridOf({sleep, addFactor(why::Factor::SleepScore, tr("Sleep score")), hrv,
                                   addFactor(why::Factor::Stress, tr("Stress yesterday")),
                                   addFactor(why::Factor::BodyBattery, tr("Body Battery"))}));
        m_pulse->setUnit({tr("bpm")});

        auto* run = new Card("run", tr("The run"));
        QGridLayout* grid = gridOf({m_distance, m_pulse, m_ascent, m_temperature});
        grid->addWidget(captioned(tr("Surface"), m_surface), 1, 1);
        grid->addWidget(m_isRace, 1, 2, Qt::AlignBottom);
        run->body()->addLayout(grid);
        auto* morning = new Card("rest", tr("You that morning"));
        morning->body()->addLayout(column({gridOf({form, feel}), m_night}, space::m));
        m_steps->body()->addWidget(m_waterfall);
        layOut(nullptr, row({{column({run, morning, m_error, spring()}, space::m), 2},
                             {column({m_answer, m_steps, spring()}, space::m), 3}},
                            space::m));
        m_error->hide();
        connect(m_surface, &QComboBox::activated, this, &WhatIfTab::invalidate);
        connect(m_isRace, &QCheckBox::toggled, this, &WhatIfTab::invalidate);
    }

private:
    UnitField* addFactor(why::Factor factor, const QString& name)
    {
        return m_factors[factor] = new UnitField(QString("if_") + keyOf(factor), name, why::plausibleRange(factor));
    }

    QGridLayout* gridOf(const std::vector<UnitField*>& fields)
    {
        constexpr int columnCount = 3;
        auto* grid = new QGridLayout;
        grid->setSpacing(space::m);
        grid->setContentsMargins({});
        for (int index = 0; index < columnCount; ++index) {
            grid->setColumnStretch(index, 1);
        }
        for (int cell = 0; UnitField * field : fields) {
            field->setPlaceholderText(tr("As usual"));
            field->setMaximumWidth(QWIDGETSIZE_MAX);
            field->onEntry([this](const QString& reason) {
                showText(m_error, reason);
                invalidate();
            });
            grid->addWidget(field->withCaption(), cell / columnCount, cell % columnCount);
            ++cell;
        }
        return grid;
    }

    void refresh() override
    {
        const Display display = session().display();
        m_night->setVisible(!session().logbook().wellness.empty());
        m_distance->setUnit({display.longDistanceUnit(), 1 / display.longDistanceUnitM()});
        m_ascent->setUnit({display.heightUnit(), display.heightValue(1)});
        m_temperature->setUnit(UnitField::temperatureIn(display));

        why::Scenario scenario{.day = session().lastActiveDay(),
                               .distanceM = m_distance->si(),
                               .heartRateBpm = m_pulse->si(),
                               .ascentM = m_ascent->si(),
                               .temperatureC = m_temperature->si(),
                               .isRace = m_isRace->isChecked()};
        if (m_surface->currentData().isValid()) {
            scenario.surface = static_cast<Surface>(m_surface->currentData().toInt());
        }
        for (const auto& [factor, field] : m_factors) {
            if (field->si()) {
                scenario.factors[factor] = *field->si();
            }
        }
        answer([scenario](const Logbook& logbook) { return why::predictPace(logbook, scenario); },
               [this](const why::Prediction& prediction) {
                   m_answer->set(why::writePrediction(prediction, units()));
                   m_waterfall->setSteps(why::waterfallOf(prediction, units(), why::StepDetail::Named));
                   showAssumptions(prediction);
                   m_steps->setVisible(!m_waterfall->steps().empty());
               });
    }

    /// An empty field stands for the middle of the recent easy runs, which is not quite the usual of all runs.
    void showAssumptions(const why::Prediction& prediction)
    {
        const Display display = session().display();
        const why::Scenario& run = prediction.scenario;
        const auto assume = [&](UnitField* field, std::optional<double> value, double scale, int decimals) {
            const bool isAssumed = value && prediction.paceSPerKm && !field->si();
            field->setPlaceholderText(isAssumed ? Display::number(*value * scale, decimals) : tr("As usual"));
        };
        assume(m_distance, run.distanceM, 1 / display.longDistanceUnitM(), 1);
        assume(m_pulse, run.heartRateBpm, 1, 0);
        assume(m_ascent, run.ascentM, display.heightValue(1), 0);
    }

    UnitField* m_distance = new UnitField("ifDistance", tr("Distance"), raceDistanceRangeM);
    UnitField* m_pulse = new UnitField("ifHeartRate", tr("Heart rate"), why::plannedHeartRateBpm);
    UnitField* m_ascent = new UnitField("ifAscent", tr("Climb"), why::plannedAscentM);
    UnitField* m_temperature = new UnitField("ifTemperature", tr("Temperature"), airTemperatureRangeC);
    QComboBox* m_surface = makeComboBox("ifSurface", tr("Surface"));
    QCheckBox* m_isRace = makeCheckBox("ifRace", tr("As a race"));
    std::map<why::Factor, UnitField*> m_factors;
    QWidget* m_night = nullptr;
    QLabel* m_error = named(makeParagraph({}, Type::Body, Ink::Danger), "whatIfError");
    AnswerCard* m_answer = new AnswerCard("whatIfAnswer");
    Card* m_steps = new Card("bars", tr("From your recent average to this run"));
    WaterfallView* m_waterfall = new WaterfallView("whatIfWaterfall", tr("From your recent average to this run"));
};

} // namespace

QWidget* makeWhatIfTab(Session& session)
{
    return new WhatIfTab(session);
}

} // namespace debrief::ui
