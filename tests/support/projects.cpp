#include "tests/support/projects.h"

#include "base/json.h"
#include "model/project_json.h"

namespace topple {

Project projectFromJson(std::string_view json) {
    const Data data = valueOf(parseJson(json));
    return valueOf(readProject({data, {}}));
}

Project projectFrom(const ProjectSketch& sketch) {
    return projectFromJson(R"({"topple": 1, "name": "Test", )" + sketch.settings +
                           (sketch.settings.empty() ? "" : ", ") + R"("variables": {)" + sketch.variables +
                           R"(}, "objects": [)" + sketch.objects +
                           R"(], "layouts": [{"name": "Level", "size": [4000, 4000], "eventSheet": "Main", )" +
                           R"("layers": [{"name": "Main", "instances": [)" + sketch.instances +
                           R"(]}]}], "eventSheets": [{"name": "Main", "events": [)" + sketch.events + "]}]}");
}

} // namespace topple
