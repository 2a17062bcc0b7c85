#pragma once

namespace topple {

// The version of the programs, such as "0.1.0". The version of the files is kFormatVersion.
const char* programVersion();

} // namespace topple
