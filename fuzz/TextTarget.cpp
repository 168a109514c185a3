// What a model or a client writes: lines for the MCP server, "key=value" for a setting, and prose for the fact check.

#include "assistant/Gate.h"
#include "assistant/McpServer.h"
#include "coach/factcheck/FactCheck.h"
#include "coach/review/Cards.h"
#include "fuzz/Files.h"
#include "fuzz/Target.h"
#include "services/athlete/ProfileCheck.h"
#include "services/athlete/Settings.h"
#include "store/Profiles.h"
#include "store/WellnessDays.h"
#include "support/StoredLog.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <sstream>

namespace debrief::fuzz {
namespace {

struct FuzzedAthlete {
    FuzzedAthlete()
    {
        log.sleepAsUsual(30, Origin::OuraFile);
        test::storeTraining(*database, log);
        Transaction transaction(*database, Transaction::Mode::Write);
        mergeWellness(*database, log.wellness);
        transaction.commit();

        const Logbook logbook = log.logbook();
        const CoachContext context = reviewWorkout(logbook, log.lastId).value();
        const CoachCards cards = writeCards(context, Units::Metric, log.today);
        drafts = {check::draftOf(check::CardKind::Performance, cards.performance.insight, {}),
                  check::draftOf(check::CardKind::Tomorrow, cards.tomorrow.rationale, {cards.tomorrow.action})};
    }

    test::TrainingLog log = test::TrainingLog::ofRegularRunner(4);
    QTemporaryDir folder;
    std::unique_ptr<Database> database = Database::open(folder.filePath("log.sqlite")).value();
    std::vector<check::Draft> drafts;
};

FuzzedAthlete& fuzzedAthlete()
{
    static FuzzedAthlete athlete;
    return athlete;
}

Json exampleOf(const Parameter& parameter)
{
    const Json value = parameter.type == ParameterType::Date     ? Json("2026-06-27")
                       : parameter.type == ParameterType::Choice ? Json(parameter.choices.front().toStdString())
                                                                 : Json(std::lround(parameter.range.low) + 1);
    return parameter.isList ? Json(parameter.listLength.value_or(1), value) : value;
}

QByteArrayList textSeeds()
{
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): a seed may span lines.
    QByteArrayList seeds{
        R"({"jsonrpc":"2.0","id":"a","method":"initialize","params":{"protocolVersion":"2025-06-18"}})",
        R"({"jsonrpc":"2.0","id":1,"method":"server/discover","params":{"_meta":{)"
        R"("io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}}})",
        "threshold_pace=4:30",
        "ftp=250.5",
        "units=imperial",
        "sleep_need_hours=7.5",
        "starting_fitness=40",
        "llm_url=http://127.0.0.1:1/v1",
        "You ran {distance} at {pace}, in line with your usual {usual_pace}.",
        "You ran 15.9 km at 5:40 /km in 1:30:00, about 3% slower than usual because of the heat, at 20°C on 28 June.",
        "One hundred and forty bpm for an hour and a half in zone two. Rest tomorrow, or jog twenty-five minutes.",
        "Form is -4.5 and HRV fell by a third over 7 days: 60 ms → 55 ms. Sleep 7h 30min, not 8-9 hours.",
        "約十六キロをキロ5分40秒で、一時間半。心拍は百四十で、いつもより２割低下。明日は四十五分のイージー走にしましょ"
        "う。",
    };
    // NOLINTEND(bugprone-suspicious-missing-comma)
    for (const Tool& tool : toolsForModels()) {
        Json call{{"jsonrpc", "2.0"}, {"id", 1}, {"method", "tools/call"}, {"params", {{"name", tool.name}}}};
        for (const Parameter& parameter : tool.parameters) {
            call["params"]["arguments"][parameter.name] = exampleOf(parameter);
        }
        seeds << QByteArray::fromStdString(call.dump());
    }
    return seeds;
}

void checkMcp(const QByteArray& input)
{
    constexpr int internalError = -32603;
    const auto checkReply = [](const std::string& line) {
        const Json sent = Json::parse(line, nullptr, false);
        require(line.find('\n') == std::string::npos, "a reply on one line");
        for (const Json& reply : sent.is_array() ? sent : Json::array({sent})) {
            // Only an error may lack an id, where the request's could not be read.
            require(reply.contains("result") != reply.contains("error") &&
                        (reply.contains("id") || reply.contains("error")),
                    "a reply of JSON-RPC");
            require(!reply.contains("error") || reply["error"]["code"] != internalError, "no exception: " + line);
        }
    };
    std::istringstream lines(input.toStdString());
    serveMcp(lines, checkReply, *fuzzedAthlete().database, seedTime);
}

void checkSetting(const QString& key, const QString& value)
{
    Database& database = *fuzzedAthlete().database;
    const Result<> saved = saveSettingText(database, key, value, seedTime().date());
    require(saved || saved.error().code != ErrorCode::Storage, "a setting that is stored, or refused as text");
    require(checkProfile(loadProfile(database)).has_value(), "a plausible profile");

    Transaction transaction(database, Transaction::Mode::Write);
    storeProfile(database, fuzzedAthlete().log.profile);
    transaction.commit();
}

void checkProse(const QString& text)
{
    const std::vector<check::Draft>& drafts = fuzzedAthlete().drafts;
    const check::Draft& draft = drafts[static_cast<std::size_t>(text.size()) % drafts.size()];
    if (check::checkCard(text, draft).empty()) {
        static const QRegularExpression placeholder(R"(\{[\w.]+\})");
        require(std::ranges::none_of(QString(text).remove(placeholder), [](QChar each) { return each.isDigit(); }),
                "no card with a figure of the model's");
        require(!check::filledIn(text, draft.placeholders).contains(u'{'), "no placeholder left open");
    }
    std::ignore = check::draftOf(draft.card, text, {});
}

void checkText(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input.constData(), input.size());
    if (input.startsWith('{')) {
        checkMcp(input);
    } else if (const QString key = text.section(u'=', 0, 0); settingKeys().contains(key)) {
        checkSetting(key, text.section(u'=', 1));
    } else {
        checkProse(text);
    }
}

} // namespace

Target textTarget()
{
    return {textSeeds, checkText};
}

} // namespace debrief::fuzz
