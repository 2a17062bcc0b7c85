#include <sys/resource.h>

namespace {

// For the larger frames that engine/events/runtime_limits.cpp allows under AddressSanitizer.
[[gnu::constructor]] void enlargeStack() {
    constexpr rlim_t kStackBytes = 32'000'000;
    if (rlimit limit{}; getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur < kStackBytes) {
        limit.rlim_cur = kStackBytes;
        setrlimit(RLIMIT_STACK, &limit);
    }
}

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizers ask by these names.

// These two keep their tables until the program ends. SDL starts D-Bus.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig\nleak:libdbus";
}

extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}

// Not 1, which topple-cli gives for a test that has failed.
extern "C" const char* __asan_default_options() {
    return "exitcode=99";
}

extern "C" const char* __ubsan_default_options() {
    return "exitcode=99:print_stacktrace=1";
}

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
