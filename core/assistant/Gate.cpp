#include "assistant/Gate.h"

#include "services/athlete/OpenLogbook.h"
#include "services/llm/ModelSetup.h"
#include "store/Profiles.h"
#include "store/Workouts.h"
#include "tools/Registry.h"

namespace debrief {
namespace {

Result<Json> runNameless(const Tool& tool, const Arguments& arguments, Database& database, OriginSet readable,
                         QDate today)
{
    return openLogbook(database, readable).and_then([&](Logbook logbook) {
        // A name often holds a place. Without one, a workout is called by its kind and a race by its length.
        // Nor was a note that came from another service written with a model in mind.
        auto typed = loadEdits(database, false);
        for (Entry& entry : logbook.entries) {
            entry.workout.edits.note = typed[entry.workout.id].note;
            entry.workout.recording.summary.name.clear();
        }
        for (Race& race : logbook.profile.races) {
            race.name.clear();
        }
        return tool.run({database, readable, logbook, today, arguments}).map([](const JsonObject& result) {
            return result.json();
        });
    });
}

Json partOf(const Json& result, const Json::json_pointer& path)
{
    return result.contains(path) ? result.at(path) : Json();
}

/// Two different answers would be worse than none.
Json withoutDisputedAdvice(const Tool& tool, Json gated, const Json& whole)
{
    std::vector<Json::json_pointer> paths(tool.advice.begin(), tool.advice.end());
    if (std::ranges::all_of(paths, [&](const auto& path) { return partOf(gated, path) == partOf(whole, path); })) {
        return gated;
    }
    for (const char* path : tool.retellsAdvice) {
        paths.emplace_back(path);
    }
    for (const Json::json_pointer& path : paths) {
        if (path.empty()) {
            gated = Json::object();
        } else if (gated.contains(path)) {
            gated.at(path.parent_pointer()).erase(path.back());
        }
    }
    gated["withheld"] = "The advice and warnings are left out: they rest on nights from Oura's API, which the athlete "
                        "does not share with language models. Do not advise in their place; the athlete can read them "
                        "in Debrief.";
    return gated;
}

Result<Json> unlessTooLong(const Tool& tool, Json result, qsizetype longest)
{
    const qsizetype length = QString::fromUtf8(bytesOf(result)).size();
    if (length <= longest) {
        return result;
    }
    QStringList narrowing;
    for (const Parameter& parameter : tool.parameters) {
        if (QStringList{"from", "to", "limit", "offset", "time_range", "period"}.contains(
                QLatin1String(parameter.name))) {
            narrowing << QLatin1String(parameter.name);
        }
    }
    QString message =
        QStringLiteral("The result is too long: %1 characters, where %2 are the most. Nothing of it is sent.")
            .arg(length)
            .arg(longest);
    if (!narrowing.isEmpty()) {
        message += QStringLiteral(" Ask for less at a time, with these arguments: %1.").arg(narrowing.join(", "));
    }
    return fail(ErrorCode::TooLarge, message);
}

} // namespace

const std::vector<Tool>& toolsForModels()
{
    static const std::vector<Tool> tools = [] {
        std::vector<Tool> offered = allTools();
        for (Tool& tool : offered) {
            for (Parameter& parameter : tool.parameters) {
                if (std::string_view(parameter.name) == "writer") {
                    parameter.choices = QStringList{QStringLiteral("rules")};
                }
            }
        }
        return offered;
    }();
    return tools;
}

const Tool* findToolForModels(const QString& name)
{
    const std::vector<Tool>& tools = toolsForModels();
    const auto found = std::ranges::find_if(tools, [&](const Tool& tool) { return name == QLatin1String(tool.name); });
    return found == tools.end() ? nullptr : &*found;
}

Result<Json> callToolForModel(const Tool& tool, const Json& arguments, Database& database, QDate today,
                              qsizetype longest)
{
    const auto run = [&](const Arguments& checked) {
        return guarded([&]() -> Result<Json> {
            // Read for each call, so that shutting the gate holds for a server that is already running.
            const OriginSet readable = readableByModels(loadProfile(database).preferences);
            Result<Json> gated = runNameless(tool, checked, database, readable, today);
            if (!gated || tool.advice.empty() || readable.contains(Origin::OuraApi)) {
                return gated;
            }
            const Result<Json> whole = runNameless(tool, checked, database, OriginSet::all(), today);
            return withoutDisputedAdvice(tool, std::move(*gated), whole.value_or(Json()));
        });
    };
    return Arguments::check(tool.parameters, arguments).and_then(run).and_then([&](Json result) {
        return unlessTooLong(tool, std::move(result), longest);
    });
}

} // namespace debrief
