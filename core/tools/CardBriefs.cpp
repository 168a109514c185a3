#include "tools/CardBriefs.h"

#include "coach/factcheck/Phrases.h"
#include "services/athlete/OpenLogbook.h"
#include "services/llm/ModelSetup.h"
#include "services/llm/Prompts.h"
#include "tools/ContextJson.h"

#include <QCryptographicHash>

namespace debrief {
namespace {

using check::CardKind;

/// Advice is kept from the model where it rests on nights that the model may not see.
enum class AdviceShown { No, Yes };

/// Only what the cards speak of.
Json findingsForCards(const Json& context, AdviceShown advice)
{
    Json findings = picked(context, {"workout", "comparison", "fatigue", "schedule", "pain", "thresholds", "recovery"});
    const auto narrow = [&](const char* part, std::initializer_list<const char*> keys) {
        if (findings.contains(part)) {
            findings[part] = picked(findings[part], keys);
        }
    };
    narrow("workout", {"date", "sport", "kind", "surface", "duration_s", "distance_m", "tss", "avg_pace", "graded_pace",
                       "normalized_power", "avg_power", "repeats", "avg_hr", "zone_verdict", "hr_drift",
                       "temperature_c", "marked_ill"});
    narrow("fatigue", {"ctl", "atl", "tsb", "tsb_band", "tsb_trend", "tsb_7d_ago"});
    narrow("schedule", {"workouts_in_7_days", "workouts_planned", "race"});
    narrow("recovery", {"sleep_duration_hours", "sleep_avg_7d", "sleep_need_hours", "sleep_debt_hours",
                        "hrv_last_night", "hrv_avg_7d", "hrv_trend_direction", "resting_hr", "resting_hr_trend"});
    findings["recent_same_type"] = Json::array();
    for (const Json& earlier : context.at("recent_same_type")) {
        findings["recent_same_type"].push_back(picked(earlier, {"date", "avg_hr"}));
    }
    if (advice == AdviceShown::Yes) {
        findings.update(picked(context, {"flags", "prescription_context"}));
    }
    return findings;
}

QStringList adviceIn(const CoachCards& cards)
{
    const AdviceCard& advice = cards.tomorrow;
    QStringList words{advice.action, advice.lead, advice.target, advice.rationale, advice.confidenceReason};
    words << advice.steps << advice.purpose << advice.second;
    for (const EyesOnItem& item : cards.eyesOn) {
        words << item.title << item.currentValue << item.target;
    }
    return words;
}

/// What `whole` says beyond `seen`; nothing if it does not say all of that too.
std::optional<QStringList> sentencesBeyond(const QString& whole, const QString& seen)
{
    QStringList extra = check::sentencesOf(whole);
    for (const QString& sentence : check::sentencesOf(seen)) {
        if (!extra.removeOne(sentence)) {
            return std::nullopt;
        }
    }
    return extra;
}

class BriefWriter {
public:
    BriefWriter(const CoachContext& seen, CoachCards own, const Preferences& preferences, QDate today)
        : m_seen(seen)
        , m_preferences(preferences)
        , m_seenCards(writeCards(seen, preferences.units, today))
        , m_advice(adviceIn(own) == adviceIn(m_seenCards) ? AdviceShown::Yes : AdviceShown::No)
        , m_brief{.cards = std::move(own), .modelName = preferences.llmModel}
    {
    }

    [[nodiscard]] CardBrief write()
    {
        const CoachCards& cards = m_seenCards;
        add("performance", CardKind::Performance, [](CoachCards& c) -> QString& { return c.performance.insight; },
            {cards.performance.lastThree});
        add("hr_efficiency", CardKind::HeartRate, [](CoachCards& c) -> QString& { return c.heartRate.assessment; },
            {cards.heartRate.efficiencyTrend});
        add("training_status", CardKind::Status, [](CoachCards& c) -> QString& { return c.status.form; },
            {cards.status.adherence});
        if (m_advice == AdviceShown::Yes) {
            addAdvice();
        }
        JsonObject package;
        if (m_advice == AdviceShown::Yes) {
            package.add("tone", cards.tone);
        }
        m_brief.package = bytesOf(package.add("drafts", m_drafts).json());
        m_brief.packageToPaste =
            bytesOf(JsonObject()
                        .add("units", m_preferences.units)
                        .put("findings", findingsForCards(describeContext(m_seen, m_preferences).json(), m_advice))
                        .add("drafts", m_draftsToPaste)
                        .json());
        m_brief.rules = promptNamed("cards").arg(languageForModel(m_preferences));
        const QStringList request{m_brief.request().system, m_brief.package, keyOf(m_preferences.llmProvider),
                                  m_preferences.llmUrl, m_preferences.llmModel};
        m_brief.hash = QCryptographicHash::hash(request.join('\n').toUtf8(), QCryptographicHash::Sha256);
        return std::move(m_brief);
    }

private:
    void addAdvice()
    {
        add("tomorrow", CardKind::Tomorrow, [](CoachCards& c) -> QString& { return c.tomorrow.rationale; },
            {m_seenCards.tomorrow.action, m_seenCards.tomorrow.lead, m_seenCards.tomorrow.target});
        for (std::size_t i = 0; i < m_seenCards.eyesOn.size(); ++i) {
            const EyesOnItem& item = m_seenCards.eyesOn[i];
            const std::string key = "eyes_on_" + std::to_string(i + 1) + '_';
            const QStringList beside{item.title, item.currentValue, item.target};
            add(
                key + "action", CardKind::EyesOn, [i](CoachCards& c) -> QString& { return c.eyesOn.at(i).action; },
                beside);
            add(
                key + "why_it_matters", CardKind::EyesOn,
                [i](CoachCards& c) -> QString& { return c.eyesOn.at(i).whyItMatters; }, beside);
        }
    }

    void add(const std::string& key, CardKind card, const std::function<QString&(CoachCards&)>& place,
             QStringList beside)
    {
        const QString text = place(m_seenCards);
        if (text.isEmpty()) {
            return;
        }
        check::Draft draft = check::draftOf(card, text, std::move(beside));
        if (card == CardKind::Tomorrow) {
            const AdviceCard& advice = m_seenCards.tomorrow;
            draft.session << advice.steps << advice.purpose << advice.second;
            draft.session.removeAll(QString());
        }
        const QStringList shown = draft.shownBeside + draft.session;
        JsonObject figures;
        for (const auto& [name, figure] : draft.placeholders) {
            figures.add(qPrintable(name), figure);
        }
        m_drafts.add(key.c_str(),
                     JsonObject().add("draft", draft.text).add("placeholders", figures).add("shown_beside", shown));
        m_draftsToPaste.add(key.c_str(), JsonObject().add("draft", text).add("shown_beside", shown));
        m_brief.passages.push_back({key, draft, place, sentencesBeyond(place(m_brief.cards), text)});
    }

    const CoachContext& m_seen;
    const Preferences& m_preferences;
    CoachCards m_seenCards;
    AdviceShown m_advice;
    CardBrief m_brief;
    JsonObject m_drafts;
    JsonObject m_draftsToPaste;
};

Result<CoachContext> contextBehindGate(Database& database, const Logbook& logbook, const CoachContext& whole)
{
    const OriginSet readable = readableByModels(logbook.profile.preferences);
    const DateRange known{QDate(), whole.outlook.situation.day};
    const auto mayBeOuras = [](const WellnessDay& day) {
        return day.origin == Origin::OuraApi || day.origin == Origin::Intervals;
    };
    if (readable.contains(Origin::OuraApi) || std::ranges::none_of(logbook.wellnessIn(known), mayBeOuras)) {
        return whole;
    }
    return openLogbook(database, readable).and_then([&](Logbook gated) {
        // The cards speak of the ring's nights, and a model that spoke of another device's would contradict them.
        const auto& recovery = whole.outlook.situation.recovery;
        const auto isOfItsSource = [&](const WellnessDay& day) { return sourceOf(day.origin) == recovery->source; };
        if (recovery &&
            (recovery->source == NightSource::Oura || std::ranges::none_of(gated.wellness, isOfItsSource))) {
            gated.wellness.clear();
        }
        return reviewWorkout(gated, whole.outing.mainId);
    });
}

} // namespace

Result<CardBrief> briefForCards(Database& database, const Logbook& logbook, WorkoutId id, QDate today)
{
    const Preferences& preferences = logbook.profile.preferences;
    return reviewWorkout(logbook, id).and_then([&](const CoachContext& whole) {
        return contextBehindGate(database, logbook, whole).map([&](const CoachContext& seen) {
            return BriefWriter(seen, writeCards(whole, preferences.units, today), preferences, today).write();
        });
    });
}

} // namespace debrief
