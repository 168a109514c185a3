#pragma once

#include "assistant/Ask.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace debrief::ui {

/// A question, and under it the answer or what became of it.
class ExchangeView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ExchangeView)

public:
    explicit ExchangeView(const QString& question);

    void showLookUp(const QString& toolName);
    void showAnswer(const Exchange& exchange);
    void showFailure(const Error& error);

private:
    void addTools(const Exchange& exchange);

    QLabel* m_text;
    QBoxLayout* m_body;
};

} // namespace debrief::ui
