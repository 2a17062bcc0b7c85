#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace topple {

class Data;

// Spreads every input bit over the whole result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

// A hash that is the same on every platform and in every run.
class Hasher {
public:
    Hasher& addBits(std::uint64_t bits) {
        state_ = scramble(state_ + bits + 0x9e3779b97f4a7c15U);
        return *this;
    }
    Hasher& addNumber(double number);
    Hasher& addText(std::string_view text);
    Hasher& addData(const Data& data);
    std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

// Sixteen lower-case digits.
std::string hexText(std::uint64_t bits);

} // namespace topple
