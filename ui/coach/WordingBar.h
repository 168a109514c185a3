#pragma once

#include "services/llm/CardWording.h"
#include "ui/coach/WorkoutTab.h"

class QLabel;
class QPushButton;

namespace debrief::ui {

/// The line under the cards: it has the model word them, says how that went, and offers Copy context.
class WordingBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(WordingBar)

public:
    WordingBar(Session& session, std::function<void(const WordedCards&)> showCards);

    /// The cards are on show in Debrief's own wording.
    void setWorkout(const ShownWorkoutPtr& workout);

private:
    struct Prepared {
        CardBrief brief;
        std::optional<WordedCards> cached;
    };

    void receive(Result<Prepared> prepared);
    void askModel();
    void stopAsking();
    void present(const Result<WordedCards>& worded);
    void copyContext();

    Session& m_session;
    std::function<void(const WordedCards&)> m_showCards;
    QLabel* m_status;
    QPushButton* m_retry;
    ShownWorkoutPtr m_workout;
    std::optional<CardBrief> m_brief;
    QByteArray m_askedHash; ///< Of the request that is under way.
    QTimer m_pause;
    Request m_preparing;
    Request m_asking;
    Request m_copying;
};

} // namespace debrief::ui
