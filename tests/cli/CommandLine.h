#pragma once

#include "cli/Cli.h"
#include "domain/Utc.h"
#include "formats/fit/FitEncoder.h"
#include "services/Startup.h"
#include "support/Recorder.h"
#include "support/Text.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace debrief::test {

/// Runs commands within this process, on a database of their own.
class CommandLine : public testing::Test {
protected:
    static void SetUpTestSuite() { setUpApplication(); }

    ExitCode run(const QStringList& words)
    {
        QString outText;
        QString errText;
        QTextStream outStream(&outText);
        QTextStream errStream(&errText);
        const ExitCode code = runCli(QStringList{"debrief-cli", "--db", folder.filePath("log.sqlite")} + words,
                                     {outStream, errStream, [this] { return now; }, isOnTerminal});
        out = asRead(outText);
        err = asRead(errText);
        return code;
    }

    nlohmann::json call(const QString& tool, const QString& arguments = "{}")
    {
        EXPECT_EQ(run({"call", tool, arguments}), ExitCode::Success) << err;
        return nlohmann::json::parse(out);
    }

    QString save(const QString& name, const QByteArray& bytes) const
    {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        return file.fileName();
    }

    /// Twenty minutes at 5:33 /km on each of that many days, up to today, just after midnight in Tokyo.
    void importDailyRuns(int days)
    {
        Activity activity = record({{.seconds = 1200}}, Sport::Running, 5);
        activity.summary.utcOffsetS = now.offsetFromUtc();
        QStringList words{"import"};
        for (int daysAgo = days - 1; daysAgo >= 0; --daysAgo) {
            activity.summary.startUnixS = now.addDays(-daysAgo).addSecs(-3600).toSecsSinceEpoch();
            words << save(QString("%1.fit").arg(daysAgo), encodeFit({&activity, 1}));
        }
        ASSERT_EQ(run(words), ExitCode::Success) << err;
    }

    QTemporaryDir folder;
    QDateTime now = timeAtOffset(QDate(2026, 6, 28), QTime(1, 30), 9 * 3600);
    bool isOnTerminal = false;
    std::string out;
    std::string err;
};

} // namespace debrief::test
