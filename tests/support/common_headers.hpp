#pragma once

// Precompiled for all tests: what nearly every one of them includes.

#include <algorithm>
#include <boost/describe.hpp>
#include <boost/mp11.hpp>
#include <filesystem>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <map>
#include <nlohmann/json.hpp>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <populace/options.hpp>
#include <populace/world_protocol.hpp>
#include <ranges>
#include <set>
