// Usage: write-reference FOLDER [--check]
#include "base/files.h"
#include "engine/catalogue.h"
#include "tests/reference/pages.h"
#include "tests/reference/schema.h"

#include <iostream>

int main(int count, char** words) {
    using namespace topple;
    const std::vector<std::string> arguments(words + 1, words + count);
    if (arguments.empty() || (arguments.size() > 1 && arguments[1] != "--check")) {
        std::cerr << "Usage: write-reference FOLDER [--check]\n";
        return 2;
    }
    const Path folder = arguments[0];
    std::map<std::string, std::string> pages = referencePages(builtInCatalogue());
    pages["topple.schema.json"] = schemaText(builtInCatalogue());
    std::vector<FileWrite> stale;
    for (const auto& [name, text] : pages)
        if (readFile(folder / name) != text)
            stale.push_back({folder / name, text});
    std::vector<Path> strays = filesUnder(folder);
    std::erase_if(strays, [&](const Path& file) { return pages.contains(file.filename().string()); });
    for (const Path& file : strays)
        std::cerr << file.string() << " describes nothing in the catalogue. Remove it.\n";

    if (arguments.size() > 1) {
        for (const FileWrite& page : stale)
            std::cerr << page.path.string() << " is out of date. Run scripts/update-reference.\n";
        return stale.empty() && strays.empty() ? 0 : 1;
    }
    const Status written = writeFilesAtomically(stale);
    if (!written)
        std::cerr << written.error().message().english() << "\n";
    return written && strays.empty() ? 0 : 1;
}
