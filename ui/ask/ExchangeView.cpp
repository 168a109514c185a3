#include "ui/ask/ExchangeView.h"

#include "tools/Registry.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TextBox.h"

namespace debrief::ui {

ExchangeView::ExchangeView(const QString& question)
    : m_text(named(makeParagraph(tr("Thinking…"), Type::Body, Ink::Muted), "answer"))
    , m_body(column({m_text}))
{
    QLabel* asked = makeParagraph(question, Type::Strong);
    asked->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QBoxLayout* reply = row({{new IconView("sparkle", Ink::Accent), 0, Qt::AlignTop}, {m_body, 1}}, space::m);
    setLayout(column({padded(column({asked}), {space::xs, 0, 0, 0}), makeSurface(padded(reply, space::l))}));
}

void ExchangeView::showLookUp(const QString& toolName)
{
    m_text->setText(tr("Looking up: %1…").arg(titleOfTool(toolName)));
}

void ExchangeView::showAnswer(const Exchange& exchange)
{
    setInk(m_text, Ink::Text);
    m_text->setText(exchange.answer());
    addTools(exchange);
}

void ExchangeView::showFailure(const Error& error)
{
    setInk(m_text, error.code == ErrorCode::Cancelled ? Ink::Muted : Ink::Danger);
    m_text->setText(error.message);
}

void ExchangeView::addTools(const Exchange& exchange)
{
    if (exchange.tools.empty()) {
        m_body->addWidget(makeParagraph(tr("The model looked nothing up for this answer."), Type::Caption, Ink::Muted));
        return;
    }
    QStringList titles;
    QStringList figures;
    for (const auto& [name, figure] : exchange.figures) {
        figures << name + " = " + figure;
    }
    QStringList calls{figures.join('\n')};
    for (const ToolUse& use : exchange.tools) {
        titles << titleOfTool(use.name);
        calls << use.name + ' ' + use.arguments + '\n' + use.result;
    }
    titles.removeDuplicates();
    QPlainTextEdit* results = makeTextBox("toolData", tr("What the model looked up"), 10);
    results->setPlainText(calls.join("\n\n").trimmed());
    results->hide();
    QPushButton* toggle = makeButton("showToolData", tr("Show the data"), ButtonLook::Link);
    connect(toggle, &QPushButton::clicked, results, [results, toggle] {
        results->setVisible(results->isHidden());
        toggle->setText(results->isHidden() ? tr("Show the data") : tr("Hide the data"));
    });
    m_body->addLayout(
        row({{makeParagraph(tr("Looked up: %1").arg(dotted(titles)), Type::Caption, Ink::Muted), 1}, toggle}));
    m_body->addWidget(results);
}

} // namespace debrief::ui
