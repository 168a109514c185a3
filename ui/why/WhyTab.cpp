#include "ui/why/WhyTab.h"

namespace debrief::ui {

void WhyTab::layOut(QLayout* controls, QLayout* content)
{
    m_content = widgetOf(content);
    QBoxLayout* all = column({{scrolling(padded(column({{m_content, 1}}), {0, 0, 0, space::m})), 1}}, space::m);
    if (controls != nullptr) {
        all->insertLayout(0, controls);
    }
    setLayout(padded(all, {0, space::m, 0, 0}));
    m_content->hide();
}

AnswerCard::AnswerCard(const QString& objectName)
{
    setObjectName(objectName);
    setProperty("card", true);
    setLayout(padded(column({m_headline, m_body, m_basis, spring()}), {space::l, space::m, space::l, space::m}));
}

void AnswerCard::set(const why::Answer& answer, Ink headlineInk)
{
    showText(m_headline, answer.headline);
    setInk(m_headline, headlineInk);
    showText(m_body, answer.body);
    showText(m_basis, answer.basis);
}

} // namespace debrief::ui
