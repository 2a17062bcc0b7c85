#include "base/text.h"
#include "model/tiles.h"

#include <charconv>
#include <utility>

namespace topple {
namespace {

// In the order of the bits of Tile::orientation.
constexpr std::string_view kOrientationLetters = "hvr";

std::optional<int> takeWholeNumber(std::string_view& word) {
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc() || number < 0)
        return std::nullopt;
    word.remove_prefix(static_cast<size_t>(end - word.data()));
    return number;
}

std::optional<Tile> tileOfWord(std::string_view word) {
    if (word == "." || word == "-1")
        return Tile();
    const std::optional<int> number = takeWholeNumber(word);
    if (!number || *number > kLastTileNumber)
        return std::nullopt;
    Tile tile{*number};
    for (size_t bit = 0; bit < kOrientationLetters.size(); ++bit) {
        if (word.starts_with(kOrientationLetters[bit])) {
            tile.orientation |= 1U << bit;
            word.remove_prefix(1);
        }
    }
    return word.empty() ? std::optional(tile) : std::nullopt;
}

// It starts at column 0.
std::optional<TileRun> runOfWord(std::string_view word) {
    std::optional<int> count = 1;
    if (word.find('x') != std::string_view::npos) {
        count = takeWholeNumber(word);
        if (!word.starts_with('x'))
            return std::nullopt;
        word.remove_prefix(1);
    }
    const std::optional<Tile> tile = tileOfWord(word);
    return count && tile ? std::optional(TileRun{0, *count, *tile}) : std::nullopt;
}

void appendRunWords(std::string& text, int count, Tile tile) {
    std::string word = tile.isEmpty() ? std::string(1, '.') : std::to_string(tile.number);
    for (size_t bit = 0; bit < kOrientationLetters.size(); ++bit)
        if (tile.has(1U << bit))
            word += kOrientationLetters[bit];
    if (count > 0 && !text.empty())
        text += ' ';
    if (count > 1)
        text.append(std::to_string(count)).push_back('x');
    if (count > 0)
        text += word;
}

[[noreturn]] void rejectAsTooManyTiles(const Located& place) {
    place.reject(
        {TR("Files", "A tilemap can have at most {0} columns and {0} rows."), std::to_string(kMaxTilesAcross)});
}

} // namespace

TileGrid TileGrid::read(const Located& rows) {
    if (!rows.data.isList() && !rows.data.isNull())
        rows.rejectAsNot(TR("Files", "a list with a text for each row of tiles"));
    TileGrid grid;
    int row = 0;
    for (const Data& text : rows.data.list()) {
        Located place{text, rows.path};
        place.path.append("[").append(std::to_string(row)).append("]");
        if (!text.isText())
            place.rejectAsNot(TR("Files", "text in quotes"));
        grid.readRow(text.text(), row++, place);
    }
    return grid;
}

Result<TileGrid> TileGrid::fromText(std::string_view text) {
    return tryReading([&] {
        const Data nothing;
        const Located place{nothing, {}};
        // In a text of several lines, semicolons part the cells, as spreadsheets write them in many countries.
        const char rowEnd = trimmed(text).find('\n') != std::string_view::npos ? '\n' : ';';
        const std::string rowEnds{'\n', rowEnd};
        TileGrid grid;
        for (int row = 0; !text.empty(); ++row) {
            const size_t end = std::min(text.find_first_of(rowEnds), text.size());
            grid.readRow(text.substr(0, end), row, place);
            text.remove_prefix(std::min(end + 1, text.size()));
        }
        return grid;
    });
}

Data TileGrid::data() const {
    Data::List rows;
    for (int row = 0; row < rowCount(); ++row)
        rows.emplace_back(rowText(row));
    return rows;
}

std::string TileGrid::text() const {
    std::string text;
    for (int row = 0; row < rowCount(); ++row)
        text.append(row > 0 ? "\n" : "").append(rowText(row));
    return text;
}

void TileGrid::readRow(std::string_view text, int row, const Located& place) {
    constexpr std::string_view kGaps = " ,;\t\r";
    constexpr size_t kShownCharacters = 20;
    int column = 0;
    bool isCellEmpty = true;
    for (size_t at = 0; at < text.size();) {
        const std::string_view word = text.substr(at, text.find_first_of(kGaps, at) - at);
        if (word.empty()) {
            if ((text[at] == ',' || text[at] == ';') && std::exchange(isCellEmpty, true))
                ++column;
            ++at;
            continue;
        }
        isCellEmpty = false;
        at += word.size();
        const std::optional<TileRun> run = runOfWord(word);
        if (!run)
            place.reject(
                {TR("Files", "“{0}” is not a tile. Write 5 for tile 5, a dot for none, and 3x5 for three of tile 5."),
                 std::string(word.substr(0, byteOfCharacter(word, kShownCharacters)))});
        if (row >= kMaxTilesAcross || run->to > kMaxTilesAcross - column)
            rejectAsTooManyTiles(place);
        if (!run->tile.isEmpty())
            fill({column, row, column + run->to, row + 1}, run->tile);
        column += run->to;
    }
}

std::string TileGrid::rowText(int row) const {
    std::string text;
    int column = 0;
    for (const TileRun& run : rows_[static_cast<size_t>(row)]) {
        appendRunWords(text, run.from - column, {});
        appendRunWords(text, run.to - run.from, run.tile);
        column = run.to;
    }
    return text;
}

Data normalizedTiles(const Located& value) {
    return TileGrid::read(value).data();
}

TileGrid tileGridOf(const Data& value) {
    return tryReading([&] { return TileGrid::read({value, {}}); }).value_or(TileGrid());
}

} // namespace topple
