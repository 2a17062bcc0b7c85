#pragma once

// Stands between the test program and the C library, and spoils one of the calls that change files.
namespace topple {

enum class Fault {
    Once,       // That call fails.
    FromThenOn, // All fail, as on a disk that has become read-only.
    Kill,       // The process ends there.
};

class FileFaults {
public:
    static constexpr int kKilled = 77; // The exit status.

    // The calls count from 0.
    FileFaults(int call, Fault fault);
    FileFaults(const FileFaults&) = delete;
    FileFaults& operator=(const FileFaults&) = delete;
    ~FileFaults();

    bool hasStruck() const { return callsLeft_ < 0; }
    // For each call. True if it must fail.
    bool strikes();

private:
    int callsLeft_;
    Fault fault_;
};

} // namespace topple
