#pragma once

#include "engine/catalogue.h"
#include "importer/construct_import.h"
#include "tests/support/construct_sketch.h"
#include "tests/support/played_game.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace topple {

class ImportTest : public testing::Test {
protected:
    Result<ImportedProject> tryImporting(const SketchedFiles& files) const {
        std::filesystem::remove_all(folder.path() / "source");
        for (const auto& [path, bytes] : files)
            folder.write("source/" + path, bytes);
        return importConstruct(folder.path() / "source", builtInCatalogue());
    }

    // The game refuses a project with errors.
    PlayedGame imported(const SketchedFiles& files) {
        result = valueOf(tryImporting(files));
        return PlayedGame(result.project);
    }

    // A line for each note: "topic: cause place; place".
    std::string notes() const {
        std::string text;
        for (const auto& [topic, list] : result.report.notes) {
            for (const ImportNote& note : list) {
                text.append(idOf(topic)).append(": ").append(note.cause.english());
                for (const Message& place : note.places)
                    text.append(&place == note.places.data() ? " " : "; ").append(place.english());
                text += '\n';
            }
        }
        return text;
    }

    TempFolder folder;
    ImportedProject result;
};

} // namespace topple
