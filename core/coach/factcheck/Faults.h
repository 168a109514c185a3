#pragma once

#include <QString>

#include <vector>

namespace debrief::check {

enum class FaultKind {
    OwnFigure,
    UnknownPlaceholder,
    AddedUnit,       ///< A unit, a sign or more digits joined to a placeholder.
    MisplacedFigure, ///< Such as the usual pace, told as today's.
    WrongDirection,
    WrongVerdict,
    WrongAdvice,
    Cause,
    Invented,  ///< A subject that the draft does not raise.
    Malformed, ///< Empty, far too long, in another script than the draft, or holding a link or markup.
};

struct Fault {
    FaultKind kind = FaultKind::OwnFigure;
    QString words; ///< The offending ones.
};

using Faults = std::vector<Fault>;

/// A line for each fault, which tells the model what to mend. Not translated.
[[nodiscard]] QStringList objectionsTo(const Faults& faults);

} // namespace debrief::check
