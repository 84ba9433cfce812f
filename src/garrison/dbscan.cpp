#include "src/garrison/dbscan.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <cmath>
#include <fmt/core.h>
#include <iterator>
#include <limits>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "src/garrison/cells.hpp"
#include "src/garrison/close_pair.hpp"
#include "src/placement/distance.hpp"

namespace populace {
namespace {

/// DBSCAN by cells: the core points of one cell are all neighbours, so it is cells that are joined.
class Clustering {
 public:
  Clustering(std::vector<Vec2> points, const TownSearch& search)
      : search_{search}, cells_{std::move(points), search.distance}, joined_{cells_.size()} {
    core_counts_.reserve(cells_.size());
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      move_cores_to_front(cell);
    }
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      join_to_earlier_cells(cell);
    }
  }

  [[nodiscard]] std::size_t cell_count() const { return cells_.size(); }

  /// Calls `visit(point, cell)` for every point but noise, with one and the same cell for a
  /// cluster.
  template <class Visit>
  void for_each_member(Visit visit) {
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      for (const auto core : cores_in(cell)) {
        visit(core, joined_.find_set(cell));
      }
      for (const auto point : cells_.points_in(cell).subspan(core_counts_[cell])) {
        if (const auto home = cell_of_nearest_core(point, cell)) {
          visit(point, joined_.find_set(*home));
        }
      }
    }
  }

 private:
  std::span<const Vec2> cores_in(std::size_t cell) {
    return cells_.points_in(cell).first(core_counts_[cell]);
  }

  bool is_core(Vec2 point, std::size_t cell) {
    auto missing = search_.min_buildings - std::ssize(cells_.points_in(cell));
    const auto completes = [&](Vec2 other) {
      return squared_distance(point, other) <= search_.distance * search_.distance &&
             --missing == 0;
    };
    return missing <= 0 || std::ranges::any_of(cells_.near(cell), [&](std::size_t other) {
             return std::ranges::any_of(cells_.points_in(other), completes);
           });
  }

  // Not `std::partition`: its order differs between libraries, and so would the sums' last digits.
  void move_cores_to_front(std::size_t cell) {
    const auto points = cells_.points_in(cell);
    auto within_reach = std::ssize(points);
    for (const auto other : cells_.near(cell)) {
      within_reach += std::ssize(cells_.points_in(other));
    }
    std::uint32_t cores = 0;
    for (auto& point : points) {
      if (within_reach >= search_.min_buildings && is_core(point, cell)) {
        std::swap(point, points[cores++]);
      }
    }
    core_counts_.push_back(cores);
  }

  void join_to_earlier_cells(std::size_t cell) {
    for (const std::size_t other : cells_.near(cell)) {
      if (other < cell && joined_.find_set(other) != joined_.find_set(cell) &&
          has_close_pair(cores_in(cell), cores_in(other), search_.distance)) {
        joined_.union_set(cell, other);
      }
    }
  }

  std::optional<std::size_t> cell_of_nearest_core(Vec2 point, std::size_t cell) {
    constexpr double beyond = std::numeric_limits<double>::infinity();
    std::tuple nearest{search_.distance * search_.distance, beyond, beyond};
    std::optional<std::size_t> home;
    const auto look_in = [&](std::size_t other) {
      for (const auto core : cores_in(other)) {
        if (const std::tuple rank{squared_distance(point, core), core.x, core.z}; rank < nearest) {
          nearest = rank;
          home = other;
        }
      }
    };
    look_in(cell);
    std::ranges::for_each(cells_.near(cell), look_in);
    return home;
  }

  TownSearch search_;
  Cells cells_;
  std::vector<std::uint32_t> core_counts_;
  boost::disjoint_sets_with_storage<> joined_;
};

std::vector<Town> measure_towns(Clustering& clustering) {
  constexpr auto none = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> town_of_cell(clustering.cell_count(), none);
  std::vector<Town> towns;
  clustering.for_each_member([&](Vec2 point, std::size_t cell) {
    if (town_of_cell[cell] == none) {
      town_of_cell[cell] = static_cast<std::uint32_t>(towns.size());
      towns.emplace_back();
    }
    auto& town = towns[town_of_cell[cell]];
    town.x += point.x;
    town.z += point.z;
    ++town.buildings;
  });
  for (auto& town : towns) {
    town.x /= static_cast<double>(town.buildings);
    town.z /= static_cast<double>(town.buildings);
  }
  clustering.for_each_member([&](Vec2 point, std::size_t cell) {
    auto& town = towns[town_of_cell[cell]];
    town.radius = std::max(town.radius, distance(point, {.x = town.x, .z = town.z}));
  });
  return towns;
}

void name_towns(std::vector<Town>& towns) {
  std::unordered_map<std::string, int> uses;
  for (auto& town : towns) {
    town.name = fmt::format("town@{},{}", std::llround(town.x), std::llround(town.z));
    if (const int use = ++uses[town.name]; use > 1) {
      town.name += fmt::format("#{}", use);
    }
  }
}

}  // namespace

std::vector<Town> find_towns(std::span<const Building> buildings, const TownSearch& search) {
  std::vector<Vec2> points;
  points.reserve(buildings.size());
  for (const auto& building : buildings) {
    points.push_back({.x = building.x, .z = building.z});
  }
  Clustering clustering{std::move(points), search};
  auto towns = measure_towns(clustering);
  std::ranges::sort(towns, {}, [](const Town& town) {
    return std::tuple{town.x, town.z, town.radius, town.buildings};
  });
  name_towns(towns);
  return towns;
}

}  // namespace populace
