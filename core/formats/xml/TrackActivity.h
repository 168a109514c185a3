#pragma once

#include "formats/xml/Track.h"

namespace debrief::formats::xml {

/// Adds the track as an activity, with its warnings and notes, or sets the reason why it is none.
void addActivity(FileContents& contents, Track track);

} // namespace debrief::formats::xml
