#pragma once

#include "engine/catalogue.h"
#include "model/project_store.h"
#include "tests/support/projects.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace topple {

// A saved project: the objects Ball and Wall, the layout One, the sheet Main, and a data file.
class SampleFolder {
public:
    SampleFolder() {
        folder.write("project.json", R"({"topple": 1, "objects": ["objects/Ball.json", "objects/Wall.json"],
                                         "layouts": ["layouts/One.json"], "eventSheets": ["eventsheets/Main.json"]})");
        folder.write("objects/Ball.json", R"({"name": "Ball"})");
        folder.write("objects/Wall.json", R"({"name": "Wall"})");
        folder.write("layouts/One.json",
                     R"({"name": "One", "eventSheet": "Main", "layers": [{"instances": [{"object": "Ball"}]}]})");
        folder.write("eventsheets/Main.json", R"({"name": "Main", "events": [{"then": [{"do": "Ball.destroy"}]}]})");
        folder.write("assets/words.txt", "old");
    }

    // Hidden ones too.
    std::map<std::string, std::string> contents() const {
        std::map<std::string, std::string> all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path()))
            if (entry.is_regular_file())
                all[entry.path().lexically_relative(folder.path()).string()] = valueOf(readFile(entry.path()));
        return all;
    }

    TempFolder folder;
    ProjectStore store{folder.path(), builtInCatalogue()};
};

} // namespace topple
