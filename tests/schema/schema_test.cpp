#include "tests/support/paths.h"
#include "tests/support/projects.h"

#include <gtest/gtest.h>
#include <map>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace topple {
namespace {

class PublishedSchema : public testing::Test {
protected:
    // The innermost complaint, or "" if it is valid.
    std::string faultIn(const std::string& definition, const std::string& text) {
        const auto [schema, isNew] = schemas_.try_emplace(definition);
        if (isNew) {
            whole_["allOf"][0]["$ref"] = "#/definitions/" + definition;
            valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(whole_), schema->second);
        }
        const nlohmann::json json = nlohmann::json::parse(text);
        valijson::ValidationResults results;
        if (validator_.validate(schema->second, valijson::adapters::NlohmannJsonAdapter(json), &results))
            return {};
        std::string place;
        for (const std::string& step : results.begin()->context)
            place += step;
        return place + ": " + results.begin()->description;
    }

private:
    nlohmann::json whole_ =
        nlohmann::json::parse(valueOf(readFile(sourceFolder() / "docs/reference/topple.schema.json")));
    std::map<std::string, valijson::Schema> schemas_;
    valijson::Validator validator_;
};

TEST_F(PublishedSchema, FitsEveryFileOfTheExamplesAndTemplates) {
    const std::map<std::string, std::string> byFolder{{"objects", "object"},
                                                      {"assemblies", "assembly"},
                                                      {"layouts", "layout"},
                                                      {"eventsheets", "eventSheet"},
                                                      {"tests", "test"}};
    size_t count = 0;
    for (const char* folder : {"projects", "templates"}) {
        for (const Path& file : filesUnder(sourceFolder() / folder)) {
            const auto part = byFolder.find(file.parent_path().filename().string());
            if (part == byFolder.end() && file.filename() != "project.json")
                continue;
            EXPECT_EQ(faultIn(part != byFolder.end() ? part->second : "project", valueOf(readFile(file))), "") << file;
            ++count;
        }
    }
    EXPECT_GT(count, 100U);
}

TEST_F(PublishedSchema, RefusesWhatTheDescriptorsDoNotAllow) {
    struct Case {
        const char* definition;
        const char* good;
        const char* bad;
    };
    for (const auto& [definition, good, bad] : std::vector<Case>{
             {"project", R"({"topple": 1, "objects": [{"name": "A"}]})", R"({"topple": 1, "objects": [{}]})"},
             {"object", R"({"name": "A", "opacity": 50})", R"({"name": "A", "opacity": 500})"},
             {"object", R"({"name": "A", "kind": "Text", "text": "a"})", R"({"name": "A", "text": "a"})"},
             {"behavior", R"({"kind": "Physics", "type": "fixed"})", R"({"kind": "Physics", "type": "fix"})"},
             {"joint", R"({"kind": "weld", "body": 1})", R"({"kind": "glue", "body": 1})"},
             {"instance", R"({"object": "A", "opacity": 1})", R"({"object": "A", "opacty": 1})"},
             {"action", R"({"do": "A.set-x", "x": "1"})", R"({"do": "A.set-x", "y": "1"})"},
             {"action", R"({"do": "A.destroy"})", R"({"do": "A.destory"})"},
             {"condition", R"({"is": "System.every-frame"})", R"({"is": "A.destroy"})"}}) {
        EXPECT_EQ(faultIn(definition, good), "") << good;
        EXPECT_NE(faultIn(definition, bad), "") << bad;
    }
}

} // namespace
} // namespace topple
