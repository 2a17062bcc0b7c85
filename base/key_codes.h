#pragma once

#include <string>

// The numbers that web browsers give keys, which is what imported games know them by.
namespace topple {

// `name` is one of keyNames(), or empty for 0.
int codeOfKey(const std::string& name);
// Empty when there is none.
std::string keyWithCode(double code);

} // namespace topple
