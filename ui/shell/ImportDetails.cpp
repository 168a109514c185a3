#include "ui/shell/ImportDetails.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QPlainTextEdit>

namespace debrief::ui {
namespace {

void writeFileNotes(QTextCursor& cursor, const QString& heading, Ink ink, const std::vector<FileNote>& notes)
{
    if (notes.empty()) {
        return;
    }
    const auto write = [&cursor](const QString& text, Type type, Ink colour) {
        QTextCharFormat format;
        format.setFont(fontOf(type));
        format.setForeground(colourOf(colour));
        cursor.insertText(text + '\n', format);
    };
    write(heading + '\n', Type::Strong, ink);
    for (const FileNote& note : notes) {
        write(note.file, Type::Caption, Ink::Muted);
        write(note.message + '\n', Type::Body, Ink::Text);
    }
}

} // namespace

ImportDetails::ImportDetails(const ImportReport& report, QWidget* parent)
    : QDialog(parent)
{
    constexpr QSize startingSize(680, 460);
    setObjectName("importDetails");
    setWindowTitle(tr("Import details"));
    setAttribute(Qt::WA_DeleteOnClose);

    // Text, so that it wraps, can be copied, and stays quick with thousands of files.
    auto* notes = named(new QPlainTextEdit, "importNotes", tr("Files and causes"));
    notes->setReadOnly(true);
    QTextCursor cursor(notes->document());
    cursor.beginEditBlock();
    const auto count = [](const std::vector<FileNote>& files) { return static_cast<int>(files.size()); };
    writeFileNotes(cursor, tr("%n file(s) failed", nullptr, count(report.failed)), Ink::Danger, report.failed);
    writeFileNotes(cursor, tr("%n warning(s)", nullptr, count(report.warnings)), Ink::Caution, report.warnings);
    writeFileNotes(cursor, tr("%n note(s)", nullptr, count(report.notes)), Ink::Text, report.notes);
    writeFileNotes(cursor, tr("%n file(s) skipped", nullptr, count(report.skipped)), Ink::Text, report.skipped);
    cursor.endEditBlock();
    notes->moveCursor(QTextCursor::Start);

    QPushButton* done = makeButton("closeDetails", tr("Close"), ButtonLook::Primary);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    QBoxLayout* heading = column({makeParagraph(report.summary(), Type::Heading)});
    for (const QString& remark : report.remarks()) {
        heading->addWidget(makeParagraph(remark));
    }
    setLayout(padded(column({heading, notes, row({spring(), done})}, space::m), space::l));
    const bool hasNotes = !notes->document()->isEmpty();
    notes->setVisible(hasNotes);
    resize(startingSize.width(), hasNotes ? startingSize.height() : heightForWidth(startingSize.width()));
}

} // namespace debrief::ui
