#include "base/hash.h"

#include "base/data.h"

#include <cmath>
#include <fmt/core.h>

namespace topple {

Hasher& Hasher::addNumber(double number) {
    // Processors disagree about the sign and payload of a NaN.
    std::uint64_t bits = 0x7ff8000000000000U;
    if (!std::isnan(number))
        std::memcpy(&bits, &number, sizeof bits);
    return addBits(bits);
}

Hasher& Hasher::addText(std::string_view text) {
    for (const char byte : text)
        addBits(static_cast<unsigned char>(byte));
    return addBits(text.size());
}

Hasher& Hasher::addData(const Data& data) {
    addNumber(data.number()).addText(data.text()).addBits(data.list().size()).addBits(data.fields().size());
    for (const Data& item : data.list())
        addData(item);
    for (const Field& field : data.fields())
        addText(field.name).addData(field.value);
    return *this;
}

std::string hexText(std::uint64_t bits) {
    return fmt::format("{:016x}", bits);
}

} // namespace topple
