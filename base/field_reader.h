#pragma once

#include "base/color.h"
#include "base/data.h"
#include "base/result.h"

namespace topple {

// Thrown by FieldReader, so that reading code needs no test after each line. `tryReading` catches it.
struct MalformedData {
    Error error;
};

// A value, and where in its file it stands.
struct Located {
    const Data& data;
    std::string path;

    [[noreturn]] void reject(Message cause) const;
    // "Expected <what>, but found <this value>."
    [[noreturn]] void rejectAsNot(Phrase what) const;
};

// Takes a JSON object apart key by key. What nobody asks for is `rest`, to be written back unchanged.
// A key that is left out or null gives the fallback.
class FieldReader {
public:
    explicit FieldReader(const Located& object);

    bool has(std::string_view key) const;
    Located take(std::string_view key);
    double number(std::string_view key, double fallback);
    bool flag(std::string_view key, bool fallback);
    std::string text(std::string_view key, std::string_view fallback = {});
    std::string requiredText(std::string_view key);
    Vec2 pair(std::string_view key, Vec2 fallback);
    Color color(std::string_view key, Color fallback);
    // The index among `choices`; 0 when left out.
    size_t choice(std::string_view key, const std::vector<std::string_view>& choices);
    std::vector<Located> list(std::string_view key);
    const Fields& fields(std::string_view key);
    Fields rest() const;

private:
    Located object_;
    std::vector<bool> taken_;
};

template <class Read>
auto tryReading(Read read) -> Result<decltype(read())> {
    try {
        return read();
    } catch (const MalformedData& malformed) {
        return fail(malformed.error);
    }
}

// The writer's side of a fallback: defaults are left out.
void appendUnless(Fields& fields, std::string name, Data value, const Data& fallback);

} // namespace topple
