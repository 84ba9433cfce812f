#pragma once

#include <map>
#include <string>
#include <string_view>

namespace populace::test {

/// Gives any bytes to one parser, and answers whether it took them. It throws if what was read
/// breaks a promise.
using FuzzTarget = bool (*)(std::string_view input);

/// Each has a folder of that name in corpus/.
const std::map<std::string, FuzzTarget>& fuzz_targets();

}  // namespace populace::test
