#include "tests/fuzz/targets.h"
#include "tests/support/paths.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

class Fuzzing : public testing::TestWithParam<FuzzTarget> {};

// A target that refused its samples would try nothing but the first lines of its reader.
TEST_P(Fuzzing, AcceptsItsSamplesAndRefusesNonsense) {
    constexpr size_t kMostTried = 20;
    const std::vector<std::string> samples = GetParam().samples();
    size_t tried = 0;
    size_t accepted = 0;
    for (size_t index = 0; index < samples.size(); index += 1 + samples.size() / kMostTried, ++tried)
        accepted += GetParam().run(samples[index], nullptr) ? 1U : 0U;
    EXPECT_GT(2 * accepted, tried);
    EXPECT_FALSE(GetParam().run("{]", nullptr));
}

TEST_P(Fuzzing, WhatItOnceFoundDoesNoHarm) {
    for (const Path& file : filesUnder(sourceFolder() / "tests/fuzz/findings" / GetParam().name)) {
        std::cout << file.filename() << std::endl; // NOLINT(performance-avoid-endl): a sanitizer ends it unflushed.
        EXPECT_NO_THROW(GetParam().run(valueOf(readFile(file)), nullptr)) << file;
    }
}

INSTANTIATE_TEST_SUITE_P(Targets, Fuzzing, testing::ValuesIn(fuzzTargets()),
                         [](const auto& each) { return std::string(each.param.name); });

} // namespace
} // namespace topple
