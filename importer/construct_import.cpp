#include "importer/construct_import.h"

#include "importer/convert/conversion.h"
#include "model/check_project.h"
#include "model/part_edits.h"
#include "model/project_files.h"
#include "model/project_store.h"

namespace topple {
namespace {

void convertSettings(Conversion& conversion) {
    const SourceProject& source = conversion.source;
    if (source.layouts.empty())
        throw ImportFailure{
            {.cause = TR("Checker", "The project has no layout to play."), .file = conversion.files.manifestName()}};
    const SourceLayout* first = findNamed(source.layouts, source.firstLayout);
    conversion.project = {.name = source.name,
                          .viewport = {std::clamp(source.viewport.x, 1.0, kMaxViewportSize),
                                       std::clamp(source.viewport.y, 1.0, kMaxViewportSize)},
                          .isPixelArt = source.isPixelArt,
                          .version = source.version,
                          .storageId = newProject({}, {}, {}, {}).storageId,
                          .physics = {.compatibility = Compatibility::Construct},
                          .firstLayout = (first != nullptr ? *first : source.layouts.front()).name};
    if (source.fillsWindow)
        conversion.report.add(
            ImportTopic::Differences,
            TR("Import", "In a window of another shape, the game keeps its own, with bars beside it."));
    if (source.roundsPixels)
        conversion.report.add(ImportTopic::Differences,
                              TR("Import", "Positions are not rounded to whole pixels for drawing."));
    if (source.hasLoaderLayout)
        conversion.report.add(
            ImportTopic::Differences,
            TR("Import", "The loader layout is an ordinary one, and loading is complete when it starts."));
    for (const std::string& timeline : source.timelines)
        conversion.report.add(ImportTopic::Differences, TR("Import", "Timelines and flowcharts have no counterpart."),
                              timeline);
}

// So that the report stays with the project. No layout runs it.
Sheet sheetOfReport(const ImportReport& report, const Project& project, const Message::Translator& translate) {
    constexpr size_t kMostPlaces = 100;
    const auto words = [&](const Message& message) {
        return translate ? message.translated(translate) : message.english();
    };
    const auto comment = [](std::string text) {
        return Event{.id = EventId::random(), .kind = EventKind::Comment, .comment = std::move(text)};
    };
    Sheet sheet{SheetId::random(),
                freePartName(project.sheets, words(TR("Import", "Import report"))),
                {comment(words(report.summary()))}};
    for (const auto& [topic, notes] : report.notes) {
        Event group{.id = EventId::random(), .kind = EventKind::Group, .name = words(headingOf(topic))};
        for (const ImportNote& note : notes) {
            std::string text = words(note.cause);
            for (size_t index = 0; index < std::min(note.places.size(), kMostPlaces); ++index)
                text.append(index == 0 ? "\n" : "; ").append(words(note.places[index]));
            group.children.emplace_back(comment(note.places.size() > kMostPlaces ? text + "; …" : text));
        }
        sheet.events.emplace_back(std::move(group));
    }
    return sheet;
}

// As it will be once it has been saved, which also shows that it will open.
Project readBack(const Project& project, const Catalogue& catalogue) {
    Result<Project> read = projectOfFiles(filesOfProject(project, catalogue));
    if (!read)
        throw ImportFailure{{.cause = {TR("Import", "The project holds something that Topple's files cannot: {0}"),
                                       read.error().message()}}};
    return std::move(*read);
}

ImportedProject importOrThrow(const Path& path, const Catalogue& catalogue, const ImportOptions& options) {
    SourceFiles files(path);
    const std::function<void()> tick = [&] {
        constexpr double kShareOfReading = 0.9;
        if (options.goesOn && !options.goesOn(files.shareRead() * kShareOfReading))
            throw ImportFailure{{.cause = TR("Import", "The import was canceled.")}};
    };
    const SourceProject source = files.isConstruct2() ? readConstruct2(files, tick) : readConstruct3(files, tick);
    Conversion conversion{source, files, catalogue, tick};
    convertSettings(conversion);
    convertAssets(conversion);
    convertObjects(conversion);
    convertSheetsAndLayouts(conversion);
    for (const Problem& problem : checkProject(conversion.project, catalogue))
        if (problem.severity == Severity::Error)
            conversion.report.add(ImportTopic::Differences, problem.cause, problem.where);
    if (!conversion.report.notes.empty())
        conversion.project.sheets.emplace_back(sheetOfReport(conversion.report, conversion.project, options.translate));
    tick();
    return {readBack(conversion.project, catalogue), std::move(conversion.report)};
}

} // namespace

bool looksLikeConstruct(const Path& path) {
    std::error_code fault;
    if (!std::filesystem::is_directory(path, fault))
        return hasConstructEnding(path) || sameName(path.extension().string(), ".zip");
    return !std::filesystem::exists(path / kProjectFileName, fault) &&
           (!constructProjectsIn(path).empty() || holdsExportedGame(path));
}

Result<ImportedProject> importConstruct(const Path& source, const Catalogue& catalogue, const ImportOptions& options) {
    try {
        return importOrThrow(source, catalogue, options);
    } catch (const ImportFailure& failure) {
        return fail(failure.error);
    } catch (const std::bad_alloc&) {
        return fail(TR("Import", "There is not enough memory for this project."));
    }
}

} // namespace topple
