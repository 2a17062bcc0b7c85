#include "tests/model/saving/file_faults.h"

#include <cerrno>
#include <cstdio>
#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

namespace topple {
namespace {

FileFaults* activeFaults = nullptr; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

template <class Result, class... Arguments>
Result callUnlessStruck(const char* name, Result failure, Arguments... arguments) {
    if (activeFaults == nullptr || !activeFaults->strikes())
        return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
    errno = ENOSPC;
    return failure;
}

} // namespace

FileFaults::FileFaults(int call, Fault fault) : callsLeft_(call), fault_(fault) {
    activeFaults = this;
}

FileFaults::~FileFaults() {
    activeFaults = nullptr;
}

bool FileFaults::strikes() {
    const int left = callsLeft_--;
    if (left == 0 && fault_ == Fault::Kill)
        _exit(kKilled);
    return left == 0 || (left < 0 && fault_ == Fault::FromThenOn);
}

} // namespace topple

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
extern "C" {

FILE* fopen(const char* path, const char* mode) {
    if (mode[0] == 'r')
        return reinterpret_cast<decltype(&fopen)>(dlsym(RTLD_NEXT, "fopen"))(path, mode);
    return topple::callUnlessStruck<FILE*>("fopen", nullptr, path, mode);
}

size_t fwrite(const void* bytes, size_t size, size_t count, FILE* file) {
    return topple::callUnlessStruck<size_t>("fwrite", 0, bytes, size, count, file);
}

int fflush(FILE* file) {
    return topple::callUnlessStruck("fflush", EOF, file);
}

int fsync(int descriptor) {
    return topple::callUnlessStruck("fsync", -1, descriptor);
}

int rename(const char* from, const char* to) noexcept {
    return topple::callUnlessStruck("rename", -1, from, to);
}

int remove(const char* path) noexcept {
    return topple::callUnlessStruck("remove", -1, path);
}

int mkdir(const char* path, mode_t mode) noexcept {
    return topple::callUnlessStruck("mkdir", -1, path, mode);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
