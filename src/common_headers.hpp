#pragma once

// Precompiled for the libraries: what most of their units include. GCC instantiates anew in each
// unit what these headers' inline functions use, so rule_list.hpp and json.hpp are left out.

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>
#include <filesystem>
#include <fmt/format.h>
#include <fstream>
#include <list>
#include <mutex>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <populace/options.hpp>
#include <populace/world_protocol.hpp>
#include <random>
#include <ranges>

#include "src/state/rows.hpp"
