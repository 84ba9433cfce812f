#pragma once

// Numbers, durations and tables for people.

#include <cstdint>
#include <populace/ids.hpp>
#include <populace/time.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace populace {

/// "59,096".
std::string grouped(std::int64_t number);

/// "1 zone" or "373 zones". The plural adds an s unless it is given.
std::string counted(std::int64_t number, std::string_view noun, std::string_view plural = {});

/// "1d 2h 30.5s".
std::string duration_words(Duration duration);

/// Four significant digits, or all of a larger whole part: "0.2571", "59.93", "12,346".
std::string figure_words(double figure);

/// A name in quotes, or an id.
std::string spawner_words(const SpawnerRef& spawner);

/// A user's name for a row, safe on a terminal and never blank.
std::string row_label(const std::string& name);

using TextRow = std::vector<std::string>;

/// A line for each row. The first `labels` columns are aligned left, and the others right.
std::string aligned(const std::vector<TextRow>& rows, std::size_t labels = 1);

}  // namespace populace
