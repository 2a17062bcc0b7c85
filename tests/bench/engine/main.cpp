// What scripts/bench cannot measure through topple-cli.
#include "tests/bench/engine/parts.h"

#include <iostream>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: bench-engine drawing|memory WORKLOADS\n";
        return 2;
    }
    try {
        if (std::string_view(argv[1]) == "drawing")
            topple::measureDrawing();
        else
            topple::measureMemory(argv[2]);
    } catch (const std::exception& fault) {
        std::cerr << fault.what() << '\n';
        return 1;
    }
}
