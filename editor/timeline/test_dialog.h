#pragma once

#include "engine/playback/recording.h"

class QWidget;

namespace topple {

class Workspace;

struct TestWish {
    std::string name;
    std::vector<std::string> expressions; // Their values at the end are what it expects.
};

// Asks what to call a test of the recording up to that place, and what it is to expect: the watches, to begin with.
std::optional<TestWish> askForTest(QWidget& parent, Workspace& workspace, const Recording& recording,
                                   RecordingPoint end);

} // namespace topple
