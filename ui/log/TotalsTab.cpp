#include "coach/wording/LogWords.h"
#include "coach/wording/Names.h"
#include "ui/charts/Chart.h"
#include "ui/log/FigureTable.h"
#include "ui/log/LogTabs.h"
#include "ui/session/View.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

#include <QHeaderView>

namespace debrief::ui {
namespace {

template <DescribedEnum Enum>
QStringList namesOfAll()
{
    QStringList names;
    std::ranges::transform(allOf<Enum>(), std::back_inserter(names), [](Enum each) { return Names::of(each); });
    return names;
}

/// What the athlete chose to see, and its charts and rows.
struct TotalsChoice {
    Q_DECLARE_TR_FUNCTIONS(TotalsTab)

public:
    std::optional<Sport> sport;
    VolumeMeasure measure = VolumeMeasure::Distance;
    CalendarUnit unit = CalendarUnit::Week;
    QDate last;
    Display display;

    [[nodiscard]] QString text(double amount) const { return LogWords::amount(amount, measure, sport, display); }

    /// An empty chart whose y axis is in the athlete's units, and how many of those one of the log's is.
    [[nodiscard]] std::pair<ChartData, double> blankChart() const
    {
        using enum VolumeMeasure;
        const auto [name, factor] = lookUp<std::pair<QString, double>>(
            measure, {{Distance, {display.longDistanceUnit(), 1 / display.longDistanceUnitM()}},
                      {Time, {tr("hours"), 1 / secondsPerHour}},
                      {Ascent, {display.heightUnit(), display.heightValue(1)}},
                      {Load, {tr("load"), 1.0}}});
        return {{.unit = name,
                 .yScale = numberScale([*this, by = factor](double shown) { return text(shown / by); }),
                 .yIncludes = {0}},
                factor};
    }

    [[nodiscard]] ChartData barsOf(std::span<const PeriodVolume> periods) const
    {
        auto [chart, factor] = blankChart();
        std::vector<QDate> starts;
        std::map<Sport, Series> bySport;
        for (const PeriodVolume& period : periods) {
            for (const auto& [done, volume] : period.bySport) {
                const Sport group = sport || isCoached(done) ? done : Sport::Other;
                if (volume.amount(measure) > 0) {
                    const Series blank{group == Sport::Other ? tr("Other") : Names::of(group), inkOf(group), Mark::Bars,
                                       std::vector<std::optional<double>>(periods.size())};
                    auto& value = bySport.try_emplace(group, blank).first->second.values.at(starts.size());
                    value = value.value_or(0) + factor * volume.amount(measure);
                }
            }
            chart.x.push_back(static_cast<double>(starts.size()));
            starts.push_back(period.start);
        }
        std::ranges::copy(bySport | std::views::values, std::back_inserter(chart.series));
        chart.xScale = periodScale(starts);
        return chart;
    }

    /// Each period is one step, whatever its length.
    [[nodiscard]] Scale periodScale(const std::vector<QDate>& starts) const
    {
        const auto format = lookUp<QString>(
            unit,
            {{CalendarUnit::Week, tr("d MMM")}, {CalendarUnit::Month, tr("MMM yyyy")}, {CalendarUnit::Year, "yyyy"}});
        const auto ticks = [starts, format](ValueRange /*range*/, int most) {
            std::vector<Tick> found;
            const std::size_t step = 1 + (starts.size() - 1) / static_cast<std::size_t>(std::max(most, 1));
            for (std::size_t i = step / 2; i < starts.size(); i += step) {
                found.push_back({static_cast<double>(i), QLocale().toString(starts[i], format)});
            }
            return found;
        };
        return {ticks, [starts, each = unit](double x) {
                    return LogWords::period(starts.at(static_cast<std::size_t>(std::lround(x))), each);
                }};
    }

    [[nodiscard]] ChartData yearsOf(const Logbook& logbook) const
    {
        // The older a year, the paler.
        const std::array inks{sport ? inkOf(*sport) : Ink::Accent, Ink::Text, Ink::Muted, Ink::Faint, Ink::Outline};
        auto [chart, factor] = blankChart();
        for (RunningTotal& total : runningTotals(logbook, last, static_cast<int>(inks.size()), measure, sport)) {
            for (std::optional<double>& amount : total.amounts) {
                amount = amount ? std::optional(*amount * factor) : std::nullopt;
            }
            const auto age = static_cast<std::size_t>(last.year() - total.year);
            chart.series.push_back({QString::number(total.year), inks.at(age), age == 0 ? Mark::Area : Mark::Line,
                                    std::move(total.amounts)});
        }
        for (QDate date(leapYear, 1, 1); date.year() == leapYear; date = date.addDays(1)) {
            chart.x.push_back(xOf(date));
        }
        const auto ticks = [](ValueRange /*range*/, int most) {
            constexpr int monthCount = 12;
            std::vector<Tick> found;
            for (int month = 1; month <= monthCount; month += most >= monthCount / 2 ? 2 : 3) {
                found.push_back({xOf({leapYear, month, 1}), QLocale().monthName(month, QLocale::ShortFormat)});
            }
            return found;
        };
        chart.xScale = {ticks, [](double x) { return QLocale().toString(dayAt(x), tr("d MMM")); }};
        return chart;
    }

    [[nodiscard]] QStringList rowOf(const PeriodVolume& period) const
    {
        QStringList texts{LogWords::period(period.start, unit), Display::number(period.volume.outingCount)};
        for (const VolumeMeasure each : allOf<VolumeMeasure>()) {
            const double amount = period.volume.amount(each);
            texts << (amount > 0 ? LogWords::amount(amount, each, sport, display) : "–");
        }
        return texts;
    }
};

class TotalsTab : public View {
    Q_DECLARE_TR_FUNCTIONS(TotalsTab)

public:
    explicit TotalsTab(Session& session)
        : View(session)
    {
        constexpr int chartHeightPx = 190;
        constexpr int tableHeightPx = 140;
        QBoxLayout* tiles = row({}, space::l);
        for (const CalendarUnit unit : allOf<CalendarUnit>()) {
            m_tiles[unit] = {named(new StatTile({}, Type::Title), QString(keyOf(unit)) + "Total"),
                             makeParagraph({}, Type::Caption, Ink::Muted)};
            tiles->addLayout(column({m_tiles[unit].first, m_tiles[unit].second, spring()}, 0), 1);
        }
        m_barsCard->body()->addWidget(m_bars, 1);
        m_yearsCard->body()->addWidget(m_years, 1);
        m_yearsCard->explainTitle(tr("Each year added up from 1 January, so that you can see whether you are ahead."));
        m_bars->setMinimumHeight(chartHeightPx);
        m_years->setMinimumHeight(chartHeightPx);
        m_table->setMinimumHeight(tableHeightPx);
        m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        QBoxLayout* content = column({makeSurface(padded(tiles, {space::l, space::m, space::l, space::m})),
                                      {row({{m_barsCard, 5}, {m_yearsCard, 4}}, space::m), 3},
                                      {makeSurface(padded(column({m_table}), space::xs)), 2}},
                                     space::m);
        setLayout(column({row({m_sport, m_measure, spring(), m_unit}), {scrolling(content), 1}}, space::m));
        connect(m_sport, &QComboBox::activated, this, &TotalsTab::invalidate);
        connect(m_measure, &SegmentedControl::chosen, this, &TotalsTab::invalidate);
        connect(m_unit, &SegmentedControl::chosen, this, &TotalsTab::invalidate);
    }

private:
    struct Found {
        ChartData bars;
        ChartData years;
        std::vector<QStringList> rows;
        std::map<CalendarUnit, VolumeToDate> toDate;
    };

    static Found find(const Logbook& logbook, const TotalsChoice& choice)
    {
        const std::size_t mostBars = choice.unit == CalendarUnit::Week ? 52 : 36;
        const std::vector<PeriodVolume> periods =
            volumeByPeriod(logbook, {QDate(), choice.last}, choice.unit, choice.sport);
        Found found{.bars = choice.barsOf(std::span(periods).last(std::min(periods.size(), mostBars))),
                    .years = choice.yearsOf(logbook)};
        for (const PeriodVolume& period : std::views::reverse(periods)) {
            found.rows.push_back(choice.rowOf(period));
        }
        for (const CalendarUnit unit : allOf<CalendarUnit>()) {
            found.toDate[unit] = volumeToDate(logbook, choice.last, unit, choice.sport);
        }
        return found;
    }

    void offerSports(QDate last)
    {
        const Logbook& logbook = session().logbook();
        const QVariant chosen =
            m_sport->count() > 0 ? m_sport->currentData() : keyOf(mainSportIn(logbook, {last.addYears(-1), last}));
        m_sport->clear();
        m_sport->addItem(tr("All sports"));
        for (const auto& [sport, volume] : volumeBySport(logbook, {QDate(), last})) {
            if (sport != Sport::Transition) {
                addChoice(*m_sport, Names::of(sport), sport);
            }
        }
        m_sport->setCurrentIndex(std::max(0, m_sport->findData(chosen.toString())));
    }

    void refresh() override
    {
        if (session().logbook().entries.empty()) {
            return;
        }
        const QDate last = session().lastActiveDay();
        offerSports(last);
        const TotalsChoice choice{
            choiceOf<Sport>(*m_sport), allOf<VolumeMeasure>().at(static_cast<std::size_t>(m_measure->current())),
            allOf<CalendarUnit>().at(static_cast<std::size_t>(m_unit->current())), last, session().display()};
        m_request = session().compute([choice](const Logbook& logbook) { return find(logbook, choice); },
                                      [this, choice](const Found& found) { showFound(found, choice); });
    }

    void showFound(const Found& found, const TotalsChoice& choice)
    {
        using enum CalendarUnit;
        for (const auto& [unit, volume] : found.toDate) {
            const auto& [tile, note] = m_tiles.at(unit);
            tile->setName(choice.last == session().today()
                              ? lookUp<QString>(
                                    unit, {{Week, tr("This week")}, {Month, tr("This month")}, {Year, tr("This year")}})
                              : LogWords::period(periodAround(choice.last, unit).first, unit));
            tile->set(
                choice.text(volume.present.amount(choice.measure)),
                tr("Added up to the end of %1. Weeks run from Monday to Sunday.").arg(Display::date(choice.last)));
            showText(note, LogWords::againstPrevious(volume, unit, choice.measure, choice.sport, choice.display));
        }
        m_barsCard->setTitle(found.bars.hasValues() ? Names::of(choice.measure)
                                                    : tr("None recorded lately. Try another sport or measure."));
        m_bars->setData(found.bars);
        m_years->setData(found.years);
        m_table->fill(QStringList{Names::of(choice.unit), tr("Workouts")} + namesOfAll<VolumeMeasure>(), found.rows);
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    }

    QComboBox* m_sport = makeComboBox("totalsSport", tr("Sport"));
    SegmentedControl* m_measure = new SegmentedControl("totalsMeasure", tr("Measure"), namesOfAll<VolumeMeasure>());
    SegmentedControl* m_unit = new SegmentedControl("totalsPeriod", tr("Period"), namesOfAll<CalendarUnit>());
    std::map<CalendarUnit, std::pair<StatTile*, QLabel*>> m_tiles;
    Card* m_barsCard = new Card("bars", {});
    Chart* m_bars = new Chart("totalsChart", tr("Totals of each period"));
    Card* m_yearsCard = new Card("trend", tr("Year against year"));
    Chart* m_years = new Chart("yearsChart", tr("Year against year"));
    FigureTable* m_table = new FigureTable("totalsTable", tr("Totals of each period"));
    Request m_request;
};

} // namespace

QWidget* makeTotalsTab(Session& session)
{
    return new TotalsTab(session);
}

} // namespace debrief::ui
