#include "ui/shell/Importer.h"

#include "ui/shell/ImportDetails.h"
#include "ui/shell/Pages.h"
#include "ui/shell/TableQuestionDialog.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Chooser.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QAction>

namespace debrief::ui {
namespace {

constexpr std::chrono::milliseconds firstGlimpse(700);
constexpr std::chrono::milliseconds rarestGlimpse(5000);

void chooseImport(Session& session, QWidget* parent, const QString& title, Place place)
{
    QObject::connect(openChooser(parent, "importChooser", title, place), &QFileDialog::filesSelected, &session,
                     &Session::importRequested);
}

/// The counts that are not zero.
QString briefOf(const ImportReport& report)
{
    const auto counted = [](const QString& text, qint64 count) {
        return count > 0 ? text.arg(Display::number(static_cast<double>(count))) : QString();
    };
    const QString brief = dotted(
        {counted(Importer::tr("%1 added"), report.added), counted(Importer::tr("%1 already known"), report.known),
         counted(Importer::tr("%1 skipped"), std::ssize(report.skipped) + report.otherGarminFiles),
         counted(Importer::tr("%1 failed"), std::ssize(report.failed)),
         counted(Importer::tr("Days of sleep and wellness: %1"), std::ssize(report.wellnessDays))});
    return brief.isEmpty() ? Importer::tr("Found nothing to import.") : brief;
}

} // namespace

Importer::Importer(Session& session, QWidget* parent)
    : QObject(parent)
    , m_session(session)
    , m_dialogParent(parent)
{
    // Each glimpse assesses the whole log, so they grow rarer as it grows.
    connect(&m_glimpse, &QTimer::timeout, this, [this] {
        m_session.reload();
        m_glimpse.setInterval(std::min(2 * m_glimpse.intervalAsDuration(), rarestGlimpse));
    });
}

void Importer::start(const QStringList& paths)
{
    run(paths, firstOptions());
}

void Importer::startUnattended(const std::vector<FileStamp>& files, bool isRetry,
                               std::function<void(const Result<ImportReport>&)> done)
{
    ++m_running;
    m_session.runTask(
        tr("Importing files"), this,
        [files, isRetry, options = firstOptions()](Database& database, const Task& task) {
            Result<ImportReport> report = importNewFiles(database, files, task, options);
            // The athlete was told the first time.
            if (report && isRetry) {
                std::erase_if(report->failed,
                              [&](const FileNote& note) { return report->worthRetrying.contains(note.file); });
            }
            return report;
        },
        [this, done = std::move(done)](const Result<ImportReport>& result) {
            finish(result, firstOptions());
            done(result);
        });
}

ImportOptions Importer::firstOptions() const
{
    return {.asksForUnits = true, .takesNewestFirst = true, .clock = [now = m_session.now()] { return now; }};
}

void Importer::run(const QStringList& paths, const ImportOptions& options)
{
    ++m_running;
    m_isAttended = true;
    m_glimpse.start(firstGlimpse);
    m_session.runTask(
        tr("Importing files"), this,
        [paths, options](Database& database, const Task& task) { return importPaths(database, paths, task, options); },
        [this, options](const Result<ImportReport>& result) { finish(result, options); });
}

void Importer::chooseFiles(Session& session, QWidget* parent)
{
    chooseImport(session, parent, tr("Import files"), Place::ExistingFiles);
}

void Importer::chooseFolder(Session& session, QWidget* parent)
{
    chooseImport(session, parent, tr("Import a folder"), Place::Folder);
}

void Importer::finish(const Result<ImportReport>& result, const ImportOptions& options)
{
    if (--m_running == 0) {
        m_glimpse.stop();
    }
    if (result) {
        m_report += *result;
        for (const ImportQuestion& question : result->questions) {
            m_questions.emplace_back(question, options);
            if (m_questions.size() == 1) {
                askNext();
            }
        }
    } else {
        m_failure = result.error();
    }
    if (m_running == 0 && m_questions.empty()) {
        announce(std::exchange(m_report, {}));
    }
}

void Importer::askNext()
{
    const auto& [question, options] = m_questions.front();
    auto* dialog =
        new TableQuestionDialog(question, options, m_session.logbook().profile.preferences.units, m_dialogParent);
    connect(dialog, &QDialog::finished, this, [this, dialog](int outcome) {
        const ImportQuestion answered = m_questions.front().first;
        m_questions.pop_front();
        if (outcome == QDialog::Accepted) {
            run({answered.path}, dialog->options());
        } else {
            m_report.skipped.push_back({answered.file, answered.question.cause});
        }
        if (!m_questions.empty()) {
            askNext();
        } else if (m_running == 0) {
            announce(std::exchange(m_report, {}));
        }
    });
    dialog->open();
}

void Importer::announce(const ImportReport& report)
{
    const bool hasTrouble = !report.failed.empty() || !report.warnings.empty();
    const bool hasNews = report.added > 0 || !report.wellnessDays.empty();
    const std::optional<Error> failure = std::exchange(m_failure, std::nullopt);
    if (!std::exchange(m_isAttended, false) && !failure && !hasTrouble && !hasNews && !report.wasCancelled) {
        return;
    }
    const bool isClean = !hasTrouble && !report.wasCancelled && (hasNews || report.known > 0);
    Notice notice{isClean ? Notice::Level::Done : Notice::Level::Warning,
                  report.wasCancelled ? report.summary() : briefOf(report)};
    if (failure) {
        notice = {Notice::Level::Failure, failure->message};
    }
    if (hasTrouble || !report.skipped.empty() || !report.notes.empty() || !report.remarks().isEmpty()) {
        notice.actionText = tr("Details");
        notice.action = [report, parent = m_dialogParent] { (new ImportDetails(report, parent))->show(); };
    }
    emit m_session.noticed(notice);
}

QAction* makeImportFilesAction(Session& session, QWidget* parent)
{
    auto* action =
        named(new QAction(iconOf("import", Ink::Text), Importer::tr("Import files…"), parent), "importFiles");
    action->setShortcut(QKeySequence::Open);
    QObject::connect(action, &QAction::triggered, parent,
                     [&session, parent] { Importer::chooseFiles(session, parent); });
    return action;
}

QAction* makeImportFolderAction(Session& session, QWidget* parent)
{
    auto* action =
        named(new QAction(iconOf("folder", Ink::Text), Importer::tr("Import a folder…"), parent), "importFolder");
    action->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    QObject::connect(action, &QAction::triggered, parent,
                     [&session, parent] { Importer::chooseFolder(session, parent); });
    return action;
}

} // namespace debrief::ui
