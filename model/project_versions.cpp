#include "model/project_versions.h"

#include "base/hash.h"
#include "base/json.h"

#include <charconv>
#include <unordered_map>

namespace topple {
namespace {

// Of all versions together, which are read into memory whole.
constexpr size_t kMostVersionBytes = 200'000'000;
constexpr Phrase kTooManyVersions = TR("Files", "The project was edited too often while this was recorded.");
constexpr Phrase kDamagedVersion = TR("Files", "This is damaged.");

using Lines = std::vector<std::string>;
using IdVisitor = std::function<void(std::uint64_t& bits)>;

void visitIds(EventList& events, const IdVisitor& visit) {
    for (Shared<Event>& shared : events) {
        Event& event = shared.edit();
        visit(event.id.bits);
        for (auto* instructions : {&event.conditions, &event.actions})
            for (Instruction& instruction : *instructions)
                visit(instruction.id.bits);
        visitIds(event.children, visit);
    }
}

// Those that a running game goes by, in an order that saving and loading keep.
void visitIds(Project& project, const IdVisitor& visit) {
    for (Shared<ObjectType>& object : project.objects)
        visit(object.edit().id.bits);
    for (Shared<Family>& family : project.families)
        visit(family.edit().id.bits);
    for (Shared<Layout>& shared : project.layouts) {
        Layout& layout = shared.edit();
        visit(layout.id.bits);
        for (Shared<Layer>& layer : layout.layers) {
            visit(layer.edit().id.bits);
            for (PlacedInstance* instance : layer.edit().instances.editWhere([](const auto&) { return true; }))
                visit(instance->id.bits);
        }
        for (PlacedJoint& joint : layout.joints)
            visit(joint.id.bits);
    }
    for (Shared<Sheet>& sheet : project.sheets)
        visitIds(sheet.edit().events, visit);
}

std::vector<std::uint64_t> idsIn(Project project) {
    std::vector<std::uint64_t> ids;
    visitIds(project, [&](std::uint64_t& bits) { ids.push_back(bits); });
    return ids;
}

Lines linesAsOneFile(Project project, const Catalogue& catalogue) {
    const auto embed = [](auto& parts) {
        for (auto& part : parts)
            part.edit().file = {.isEmbedded = true};
    };
    embed(project.objects);
    embed(project.assemblies);
    embed(project.layouts);
    embed(project.sheets);
    const std::string text = projectTexts(project, catalogue, [](const std::string&) { return false; }).back().text;
    Lines lines;
    for (size_t start = 0, end = 0; (end = text.find('\n', start)) != std::string::npos; start = end + 1)
        lines.emplace_back(trimmed(std::string_view(text).substr(start, end - start)));
    return lines;
}

std::string hexOfBytes(std::string_view bytes) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    std::string hex;
    for (const char byte : bytes)
        hex.append({kDigits[static_cast<unsigned char>(byte) / 16U], kDigits[static_cast<unsigned char>(byte) % 16U]});
    return hex;
}

std::string readHexBytes(const Located& json) {
    constexpr int kBase = 16;
    const std::string& hex = json.data.text();
    std::string bytes;
    for (size_t at = 0; at < hex.size(); at += 2) {
        unsigned byte = 0;
        if (at + 2 > hex.size() || std::from_chars(&hex[at], &hex[at + 2], byte, kBase).ptr != &hex[at + 2])
            json.reject(kDamagedVersion);
        bytes.push_back(static_cast<char>(byte));
    }
    return bytes;
}

Data::List changedFiles(const ProjectFiles& before, const ProjectFiles& now) {
    Data::List changes;
    for (const auto& [path, bytes] : before)
        if (!now.contains(path) && !path.starts_with(kTestsFolder))
            changes.emplace_back(Fields{{"path", path}});
    for (const auto& [path, bytes] : now)
        if (const auto old = before.find(path);
            !path.starts_with(kTestsFolder) && (old == before.end() || old->second != bytes))
            changes.emplace_back(Fields{{"path", path}, {"hex", hexOfBytes(*bytes)}});
    return changes;
}

// Numbers the ids as they first appear, beginning with those of the current project.
class IdNumbers {
public:
    explicit IdNumbers(const Project& current) { runsFor(current); }

    // Each is a first number and a count.
    Data::List runsFor(const Project& project) {
        std::vector<Vec2> runs;
        for (const std::uint64_t id : idsIn(project)) {
            const auto number = static_cast<double>(numbers_.emplace(id, numbers_.size()).first->second);
            if (!runs.empty() && runs.back().x + runs.back().y == number)
                ++runs.back().y;
            else
                runs.push_back({number, 1});
        }
        return {runs.begin(), runs.end()};
    }

private:
    std::unordered_map<std::uint64_t, size_t> numbers_;
};

std::pair<size_t, size_t> readCounts(const Located& json) {
    const std::optional<Vec2> pair = asPair(json.data);
    if (!pair || !(pair->x >= 0 && pair->x < 1e9 && pair->y >= 0 && pair->y < 1e9))
        json.reject(kDamagedVersion);
    return {static_cast<size_t>(pair->x), static_cast<size_t>(pair->y)};
}

void readIds(FieldReader& reader, Project& version, const std::vector<std::uint64_t>& known) {
    const size_t wanted = idsIn(version).size();
    std::vector<size_t> numbers;
    for (const Located& run : reader.list("ids"))
        for (auto [number, count] = readCounts(run); count > 0 && numbers.size() <= wanted; --count)
            numbers.push_back(number++);
    if (numbers.size() != wanted || std::set(numbers.begin(), numbers.end()).size() != wanted)
        reader.take("ids").reject(kDamagedVersion);
    auto next = numbers.begin();
    visitIds(version, [&](std::uint64_t& bits) {
        bits = *next < known.size() ? known[*next] : scramble(*next + 1);
        ++next;
    });
}

// Gives their text.
std::string readLines(FieldReader& reader, Lines& lines) {
    const auto [head, tail] = readCounts(reader.take("keep"));
    if (head + tail > lines.size())
        reader.take("keep").reject(kDamagedVersion);
    Lines fresh;
    for (const Located& line : reader.list("lines"))
        fresh.push_back(line.data.text());
    const auto gap =
        lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(head), lines.end() - static_cast<std::ptrdiff_t>(tail));
    lines.insert(gap, fresh.begin(), fresh.end());
    std::string text;
    for (const std::string& line : lines)
        text.append(line).push_back('\n');
    return text;
}

void readChangedFiles(FieldReader& reader, Shared<ProjectFiles>& files) {
    for (const Located& change : reader.list("files")) {
        FieldReader file(change);
        if (const std::string path = file.requiredText("path"); file.has("hex"))
            files.edit().insert_or_assign(path, readHexBytes(file.take("hex")));
        else
            files.edit().erase(path);
    }
}

} // namespace

Result<Data> versionsData(const std::vector<Project>& versions, const Project& current, const Catalogue& catalogue) {
    IdNumbers numbers(current);
    Data::List list;
    Lines before;
    Shared<ProjectFiles> files = current.files;
    size_t bytes = 0;
    for (const Project& version : versions) {
        Lines lines = linesAsOneFile(version, catalogue);
        for (const std::string& line : lines)
            bytes += line.size() + 1;
        if (bytes > kMostVersionBytes)
            return fail(kTooManyVersions);
        const auto [first, oldFirst] = std::mismatch(lines.begin(), lines.end(), before.begin(), before.end());
        const auto last = std::mismatch(lines.rbegin(), std::reverse_iterator(first), before.rbegin(),
                                        std::reverse_iterator(oldFirst))
                              .first.base();
        Fields fields{
            {"keep", Vec2{static_cast<double>(first - lines.begin()), static_cast<double>(lines.end() - last)}},
            {"lines", Data::List(first, last)},
            {"ids", numbers.runsFor(version)}};
        appendUnless(fields, "files", changedFiles(*files, *version.files), Data::List());
        list.emplace_back(std::move(fields));
        before = std::move(lines);
        files = version.files;
    }
    return list.empty() ? Data() : Data(std::move(list));
}

Result<std::vector<Project>> readVersions(const Located& json, const Project& current) {
    return tryReading([&] {
        std::vector<Project> versions;
        if (json.data.isNull())
            return versions;
        if (!json.data.isList())
            json.reject(kDamagedVersion);
        const std::vector<std::uint64_t> known = idsIn(current);
        Lines lines;
        Shared<ProjectFiles> files = current.files;
        size_t bytes = 0;
        for (const Data& data : json.data.list()) {
            const Located entry{data, json.path + "[" + std::to_string(versions.size()) + "]"};
            FieldReader reader(entry);
            const std::string text = readLines(reader, lines);
            bytes += text.size();
            if (bytes > kMostVersionBytes)
                entry.reject(kTooManyVersions);
            Result<Project> version =
                parseJson(text).and_then([](const Data& whole) { return readProject({whole, {}}); });
            if (!version)
                entry.reject(version.error().message());
            readIds(reader, *version, known);
            readChangedFiles(reader, files);
            version->files = files;
            versions.push_back(std::move(*version));
        }
        return versions;
    });
}

} // namespace topple
