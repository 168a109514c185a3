#include "ui/shell/Importer.h"

#include "ui/shell/ImportDetails.h"
#include "ui/shell/Pages.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Layouts.h"

#include <QAction>
#include <QFileDialog>

namespace debrief::ui {
namespace {

void openChooser(Session& session, QWidget* parent, const QString& title, QFileDialog::FileMode mode)
{
    auto* dialog = named(new QFileDialog(parent, title), "importChooser");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    dialog->setOption(QFileDialog::ReadOnly);
    QObject::connect(dialog, &QFileDialog::filesSelected, &session, &Session::importRequested);
    dialog->open();
}

void addReport(ImportReport& sum, const ImportReport& more)
{
    sum.added += more.added;
    sum.known += more.known;
    sum.wasCancelled = sum.wasCancelled || more.wasCancelled;
    for (const auto notes : {&ImportReport::skipped, &ImportReport::failed, &ImportReport::warnings}) {
        std::ranges::copy(more.*notes, std::back_inserter(sum.*notes));
    }
}

} // namespace

Importer::Importer(Session& session, QWidget* parent)
    : QObject(parent)
    , m_session(session)
    , m_dialogParent(parent)
{
}

void Importer::start(const QStringList& paths)
{
    ++m_running;
    m_session.runTask(
        tr("Importing files"), this,
        [paths](Database& database, const Task& task) { return importPaths(database, paths, task); },
        [this](const Result<ImportReport>& result) { finish(result); });
}

void Importer::chooseFiles(Session& session, QWidget* parent)
{
    openChooser(session, parent, tr("Import files"), QFileDialog::ExistingFiles);
}

void Importer::chooseFolder(Session& session, QWidget* parent)
{
    openChooser(session, parent, tr("Import a folder"), QFileDialog::Directory);
}

void Importer::finish(const Result<ImportReport>& result)
{
    --m_running;
    if (!result) {
        m_session.notifyFailure(result.error());
        return;
    }
    addReport(m_report, *result);
    if (m_running > 0) {
        return;
    }
    const ImportReport report = std::exchange(m_report, {});
    const bool hasTrouble = !report.failed.empty() || !report.warnings.empty();
    const bool isClean = !hasTrouble && !report.wasCancelled && report.added + report.known > 0;
    Notice notice{isClean ? Notice::Level::Done : Notice::Level::Warning, report.summary()};
    if (hasTrouble || !report.skipped.empty()) {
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
