#pragma once

#include <string>
#include <vector>

// Event JSON without the punctuation: `when({"Ball.compare-x op=< value=5"}, {"Ball.destroy"})`.
namespace topple {

// Each instruction is its name and then `parameter=value` pairs. A value runs up to the next " word=".
std::string when(const std::vector<std::string>& conditions, const std::vector<std::string>& actions,
                 const std::vector<std::string>& subEvents = {});
std::string commaSeparated(const std::vector<std::string>& items);

} // namespace topple
