#pragma once

#include "services/import/Import.h"
#include "services/llm/CardWording.h"
#include "support/FakeModel.h"
#include "support/TrainingLog.h"
#include "tools/Json.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {

/// A regular runner in a real database, with a fake model set up. The last run has samples and a name.
class Athlete : public testing::Test {
protected:
    Athlete();

    /// Replaces the nights from Oura's API with those of `log`, and adds its others.
    void storeNights();
    void set(const QString& key, const QString& value);
    [[nodiscard]] CardBrief brief();
    [[nodiscard]] WordedCards word();
    /// The replies of an MCP server to these lines.
    [[nodiscard]] std::vector<Json> serve(const std::string& lines);
    /// The whole result of a tools/call.
    [[nodiscard]] Json callOverMcp(const std::string& tool, const Json& arguments = Json::object());

    TrainingLog log = TrainingLog::ofRegularRunner();
    QTemporaryDir folder;
    std::unique_ptr<Database> database;
    FakeServer server{faithfulModel};
    WorkoutId lastRun = 0;
};

} // namespace debrief::test
