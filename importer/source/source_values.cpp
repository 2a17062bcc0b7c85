#include "importer/source/source_values.h"

#include "base/number_text.h"
#include "base/portable_math.h"

#include <fmt/format.h>

namespace topple {
namespace {

// Such as "3x12hd". The diagonal flip comes first.
std::pair<double, Tile> readTileRun(std::string_view text, int first) {
    double count = 1;
    if (const size_t times = text.find('x'); times != std::string_view::npos) {
        count = parseNumber(text.substr(0, times)).value_or(1);
        text.remove_prefix(times + 1);
    }
    const auto number = parseLeadingNumber(text);
    if (!number || !(number->value >= first && number->value - first <= kLastTileNumber))
        return {count, {}};
    Tile tile{static_cast<int>(number->value) - first};
    const auto has = [&](char letter) { return text.find(letter) != std::string_view::npos; };
    tile = has('d') ? tile.flipped().turned() : tile;
    tile = has('h') ? tile.mirrored() : tile;
    return {count, has('v') ? tile.flipped() : tile};
}

} // namespace

void forEachSourceEvent(const std::vector<SourceEvent>& events, const std::function<void(const SourceEvent&)>& visit) {
    for (const SourceEvent& event : events) {
        visit(event);
        forEachSourceEvent(event.children, visit);
    }
}

void requireShallow(int depth, const std::string& file) {
    if (depth > kDeepestSourceNesting)
        throw ImportFailure{{.cause = {TR("Import", "Events, layers or folders are nested more than {0} deep."),
                                       std::to_string(kDeepestSourceNesting)},
                             .file = file}};
}

std::string slugOf(std::string_view label) {
    std::string slug;
    for (const char letter : lowerCase(trimmed(label))) {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0)
            slug += letter;
        else if ((letter == ' ' || letter == '-') && !slug.ends_with('-'))
            slug += '-';
    }
    return slug;
}

Data variableValueOf(std::string_view type, const Data& initial) {
    if (type == "boolean")
        return asFlag(initial).value_or(false);
    if (type == "number")
        return asNumber(initial).value_or(0);
    return initial.isNumber() ? numberText(initial.number()) : initial.text();
}

std::string frameFileNumber(size_t frame) {
    return fmt::format("{:03}", frame);
}

// Construct 2 keeps six digits of the radians, so a right angle would be 90.0002.
Degrees degreesOfRadians(double radians) {
    return std::round(radians / portable::kRadiansPerDegree * 500) / 500;
}

TileGrid readTileCells(std::string_view cells, double rows, int first) {
    constexpr double kMostCells = 1e9;
    TileGrid grid;
    if (!(rows >= 1 && rows <= kMostCells))
        return grid;
    const auto height = static_cast<std::int64_t>(rows);
    std::int64_t at = 0;
    for (size_t start = 0; start < cells.size() && at / height < kMaxTilesAcross;) {
        const size_t comma = std::min(cells.find(',', start), cells.size());
        const auto [count, tile] = readTileRun(cells.substr(start, comma - start), first);
        const std::int64_t end = at + static_cast<std::int64_t>(std::clamp(count, 0.0, kMostCells));
        for (; !tile.isEmpty() && at < end && at / height < kMaxTilesAcross; at += height - at % height) {
            const auto column = static_cast<int>(at / height);
            const auto bottom = static_cast<int>(std::min(height, at % height + end - at));
            grid.fill({column, static_cast<int>(at % height), column + 1, bottom}, tile);
        }
        at = end;
        start = comma + 1;
    }
    return grid;
}

std::string joinedFolder(const std::string& parent, std::string_view name) {
    std::string own(trimmed(name));
    std::replace(own.begin(), own.end(), '/', '-');
    return parent.empty() || own.empty() ? parent + own : parent + '/' + own;
}

} // namespace topple
