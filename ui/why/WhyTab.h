#pragma once

#include "coach/why/Answers.h"
#include "ui/session/View.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {

/// One question: its controls in a row, and under them the answer, which scrolls.
class WhyTab : public View {
public:
    using View::View;

protected:
    /// `controls` may be null.
    void layOut(QLayout* controls, QLayout* content);
    [[nodiscard]] Units units() const { return session().logbook().profile.preferences.units; }

    /// Works out `T work(const Logbook&)` on a worker. The content stays out of sight until its first answer.
    template <typename Work, typename Show>
    void answer(Work work, Show present)
    {
        m_request = session().compute(std::move(work), [this, present = std::move(present)](const auto& result) {
            present(result);
            m_content->show();
        });
    }

private:
    QWidget* m_content = nullptr;
    Request m_request;
};

/// An answer in words: the headline, its reasons, and how much data it rests on.
class AnswerCard : public QFrame {
public:
    explicit AnswerCard(const QString& objectName);

    void set(const why::Answer& answer, Ink headlineInk = Ink::Text);

private:
    QLabel* m_headline = makeParagraph({}, Type::Heading);
    QLabel* m_body = makeParagraph();
    QLabel* m_basis = makeParagraph({}, Type::Caption, Ink::Muted);
};

} // namespace debrief::ui
