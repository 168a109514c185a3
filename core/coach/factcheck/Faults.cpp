#include "coach/factcheck/Faults.h"

#include <QStringList>

namespace debrief::check {
namespace {

const char* remedyFor(FaultKind kind)
{
    switch (kind) {
    case FaultKind::OwnFigure:
        return "write no figure of your own, in digits or in words: use a placeholder, or leave it out";
    case FaultKind::UnknownPlaceholder:
        return "there is no such placeholder";
    case FaultKind::AddedUnit:
        return "a placeholder holds its own unit and sign, so join nothing to it";
    case FaultKind::MisplacedFigure:
        return "say what this figure is as the draft does, and keep the draft's order";
    case FaultKind::WrongDirection:
        return "the draft makes no such comparison";
    case FaultKind::WrongVerdict:
        return "the draft gives no such verdict";
    case FaultKind::WrongAdvice:
        return "the draft gives no such advice";
    case FaultKind::Cause:
        return "say that two things were alongside each other, never that one caused the other";
    case FaultKind::Invented:
        return "the draft says nothing about this";
    case FaultKind::Malformed:
        break;
    }
    return "write a few sentences of plain text, in the language of the draft";
}

} // namespace

QStringList objectionsTo(const Faults& faults)
{
    QStringList lines;
    for (const Fault& fault : faults) {
        lines << QStringLiteral("\"%1\": %2.").arg(fault.words, remedyFor(fault.kind));
    }
    lines.removeDuplicates();
    return lines;
}

} // namespace debrief::check
