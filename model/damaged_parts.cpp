#include "model/damaged_parts.h"

#include "base/files.h"
#include "base/json.h"

namespace topple {

std::string guessedNameOfPart(const std::string& path, std::string_view bytes) {
    std::string name = parseJson(bytes).value_or(Data()).fields()["name"].text();
    // Topple writes the name first.
    const std::string text = toUtf8(bytes.substr(0, 1000));
    constexpr std::string_view kKey = "\"name\":";
    if (const size_t key = text.find(kKey); name.empty() && key != std::string::npos) {
        const size_t start = key + kKey.size();
        name = parseJson(text.substr(start, text.find_first_of(",\n}", start) - start)).value_or(Data()).text();
    }
    if (name.empty())
        name = Path(path).stem().string();
    return name.empty() ? "Damaged" : name;
}

std::vector<Error> damageIn(const Project& project) {
    std::vector<Error> errors;
    forEachPart(project, [&](const auto& part) {
        if (part.file.damage)
            errors.push_back(part.file.damage->error);
    });
    return errors;
}

Status requireStandInsUntouched(const Project& project) {
    Status status;
    forEachPart(project, [&]<class Part>(const Part& part) {
        if (part.file.damage && part != standInFor<Part>(part.id, part.file.damage))
            status = fail(
                TR("Files",
                   "“{0}” is damaged, so it cannot be changed. Mend its file, restore an earlier version, or delete it."),
                part.file.damage->name);
    });
    return status;
}

} // namespace topple
