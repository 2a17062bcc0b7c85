// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizers ask by these names.

// Fontconfig keeps its tables until the program ends.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig";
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
