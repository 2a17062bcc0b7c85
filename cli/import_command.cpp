#include "base/json.h"
#include "cli/report.h"
#include "engine/catalogue.h"
#include "importer/construct_import.h"

#include <iostream>

namespace topple {
namespace {

namespace fs = std::filesystem;

Status checkTarget(const Path& source, const Path& target) {
    std::error_code fault;
    if (fs::exists(target, fault) && !(fs::is_directory(target, fault) && fs::is_empty(target, fault)))
        return fail({.cause = TR("Import", "This is not an empty folder, and an import replaces nothing."),
                     .file = target.string()});
    const Path inner = target.lexically_relative(fs::weakly_canonical(source, fault));
    if (fs::is_directory(source, fault) && !inner.empty() && *inner.begin() != "..")
        return fail({.cause = TR("Import", "This is inside the Construct project, which an import never changes."),
                     .file = target.string()});
    return {};
}

// Beside its place first, so that a failure leaves nothing behind.
Status saveAsNewFolder(const Project& project, const Path& target) {
    const Path draft = target.parent_path() / (".importing-" + std::to_string(randomIdBits()));
    Status status = ProjectStore(draft / kProjectFileName, builtInCatalogue()).save(project);
    std::error_code fault;
    if (status)
        fs::rename(draft, target, fault);
    if (fault)
        status = fail({.cause = fault.message(), .file = target.string()});
    fs::remove_all(draft, fault);
    return status;
}

void printImportReport(const ImportReport& report) {
    constexpr size_t kMostPlaces = 10;
    for (const auto& [topic, notes] : report.notes) {
        std::cout << headingOf(topic).english << '\n';
        for (const ImportNote& note : notes) {
            std::cout << "  " << note.cause.english() << '\n';
            for (size_t index = 0; index < std::min(note.places.size(), kMostPlaces); ++index)
                std::cout << "    " << note.places[index].english() << '\n';
            if (note.places.size() > kMostPlaces)
                std::cout << "    and " << note.places.size() - kMostPlaces << " more\n";
        }
    }
    std::cout << report.summary().english() << '\n';
}

Data dataOfImportReport(const ImportReport& report) {
    Data::List entries;
    for (const auto& [topic, notes] : report.notes) {
        for (const ImportNote& note : notes) {
            Data::List places;
            for (const Message& place : note.places)
                places.emplace_back(place.english());
            entries.emplace_back(
                Fields{{"topic", idOf(topic)}, {"cause", note.cause.english()}, {"places", std::move(places)}});
        }
    }
    return Fields{{"instructions", static_cast<double>(report.instructionCount)},
                  {"marked", static_cast<double>(report.markedCount)},
                  {"notes", std::move(entries)}};
}

} // namespace

ExitStatus importCommand(const std::string& source, const std::string& folder, bool printsJson) {
    Path target = fs::weakly_canonical(fs::absolute(folder));
    if (!target.has_filename())
        target = target.parent_path();
    const Result<ImportedProject> imported =
        checkTarget(source, target).and_then([&] { return importConstruct(source, builtInCatalogue()); });
    if (!imported)
        return refuse(imported.error());
    if (const Status saved = saveAsNewFolder(imported->project, target); !saved)
        return refuse(saved.error());
    if (printsJson)
        std::cout << jsonDocument(dataOfImportReport(imported->report), {});
    else
        printImportReport(imported->report);
    return ExitStatus::Fine;
}

} // namespace topple
