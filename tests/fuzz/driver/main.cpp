// libFuzzer's way in. scripts/fuzz sets TOPPLE_FUZZ to a target, and gives the corpus as the last argument.

#include "base/files.h"
#include "base/json.h"
#include "base/random.h"
#include "tests/fuzz/targets.h"
#include "tests/support/projects.h"

#include <array>
#include <future>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" size_t LLVMFuzzerMutate(std::uint8_t* bytes, size_t size, size_t mostBytes);

namespace topple {
namespace {

const FuzzTarget& chosenTarget() {
    static const char* const name = std::getenv("TOPPLE_FUZZ");
    for (const FuzzTarget& target : fuzzTargets())
        if (name != nullptr && target.name == name)
            return target;
    throw std::invalid_argument("TOPPLE_FUZZ names no target. Use scripts/fuzz.");
}

// A game that runs into its own limit on steps would take minutes under the sanitizers.
class Patience {
public:
    Patience()
        : timer_(std::async(std::launch::async, [this, done = done_.get_future()] {
              hasRunOut_ = done.wait_for(std::chrono::milliseconds(500)) == std::future_status::timeout;
          })) {}
    Patience(const Patience&) = delete;
    Patience& operator=(const Patience&) = delete;
    ~Patience() { done_.set_value(); }

    const std::atomic<bool>* flag() const { return &hasRunOut_; }

private:
    std::atomic<bool> hasRunOut_ = false;
    std::promise<void> done_;
    std::future<void> timer_;
};

// Changing bytes seldom leaves JSON whole, so most changes are made to one of its values.
class JsonMutator {
public:
    JsonMutator(const Data& root, unsigned seed) : root_(root), random_(seed) { collect(root); }

    Data mutated() { return withChangeAt(root_, anyValue()); }

private:
    void collect(const Data& value) {
        values_.push_back(&value);
        for (const Data& item : value.list())
            collect(item);
        for (const Field& field : value.fields())
            collect(field.value);
    }

    const Data& anyValue() { return *values_[random_.index(values_.size())]; }

    Data withChangeAt(const Data& value, const Data& place) {
        if (&value == &place)
            return changed(value);
        Data::List items;
        for (const Data& item : value.list())
            items.push_back(withChangeAt(item, place));
        Fields fields;
        for (const Field& field : value.fields())
            fields.append(field.name, withChangeAt(field.value, place));
        if (value.isList())
            return items;
        return value.isFields() ? Data(std::move(fields)) : value;
    }

    Data oddNumber() {
        constexpr std::array kSizes{0.0,     0.5,          1.0,  2.0,  3.0,  1e-9,  255.0,   1e3,
                                    65536.0, 4294967296.0, 1e15, 1e19, 1e39, 1e308, HUGE_VAL};
        const double number = kSizes.at(random_.index(kSizes.size())) * (random_.index(3) == 0 ? -1 : 1);
        return random_.index(20) == 0 ? Data("NaN") : Data(number);
    }

    Data changed(const Data& value) {
        constexpr size_t kRoomToGrow = 16;
        if (random_.index(4) == 0)
            return anyValue();
        if (value.isText() && random_.index(4) != 0) {
            std::string text = value.text() + std::string(kRoomToGrow, ' ');
            text.resize(
                LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), value.text().size(), text.size()));
            return text;
        }
        if (Data::List items = value.list(); !items.empty()) {
            const auto place = items.begin() + static_cast<std::ptrdiff_t>(random_.index(items.size()));
            if (random_.index(2) == 0)
                items.erase(place);
            else
                items.insert(place, value.list()[random_.index(items.size())]);
            return items;
        }
        if (Fields fields = value.fields(); !fields.empty()) {
            const Fields& source = random_.index(2) == 0 ? anyValue().fields() : value.fields();
            if (const Field* field = source.begin() + random_.index(source.size()); &source == &value.fields())
                fields.erase(field->name);
            else if (!source.empty())
                fields.set(field->name, field->value);
            return fields;
        }
        return value.isList() ? Data::List{anyValue()} : oddNumber();
    }

    const Data& root_;
    Random random_;
    std::vector<const Data*> values_;
};

} // namespace
} // namespace topple

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's names and types.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const topple::Path corpus = (*arguments)[*count - 1];
    size_t number = 0;
    if (std::filesystem::is_directory(corpus))
        for (const std::string& sample : topple::chosenTarget().samples())
            topple::valueOf(topple::writeFilesAtomically({{corpus / ("sample-" + std::to_string(++number)), sample}}));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, size_t size) {
    const topple::Patience patience;
    topple::chosenTarget().run({reinterpret_cast<const char*>(bytes), size}, patience.flag());
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, size_t size, size_t mostBytes, unsigned seed) {
    const topple::Result<topple::Data> json = topple::parseJson({reinterpret_cast<const char*>(bytes), size});
    if (!json || !json->isFields() || seed % 8 == 0)
        return LLVMFuzzerMutate(bytes, size, mostBytes);
    const std::string text = topple::jsonLine(topple::JsonMutator(*json, seed).mutated());
    if (text.size() > mostBytes)
        return size;
    std::copy(text.begin(), text.end(), bytes);
    return text.size();
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
