#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <limits>

#include "src/placement/box.hpp"
#include "src/rules/validation/checks.hpp"

namespace populace {
namespace {

constexpr std::size_t most_corners = 100'000;

/// Keeps a star of thin spikes from stalling the caller. It covers any polygon of 10,000 corners.
constexpr std::size_t most_edge_pairs = 50'000'000;

struct PolygonEdge {
  Vec2 from;
  Vec2 to;
  Box box;
  std::size_t corner = 0;  ///< the index of `from`, as the user wrote it
  std::size_t rank = 0;    ///< its place among the edges
};

/// Twice the area of a triangle; its sign tells on which side of a-b the point c lies.
double signed_turn(Vec2 a, Vec2 b, Vec2 c) {
  return (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);
}

/// Whether the corners stand off one line by more than their rounding errors.
bool has_area(const Polygon& polygon) {
  double area = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) {
    area = std::max(area, std::abs(signed_turn(polygon[0], polygon[i - 1], polygon[i])));
  }
  const auto [low, high] = Box::around(polygon);
  const double size = std::max(high.x - low.x, high.z - low.z);
  const double reach = std::max({-low.x, -low.z, high.x, high.z});
  return area > 16 * std::numeric_limits<double>::epsilon() * size * reach;
}

/// A corner given twice in a row, as the first and last often are, makes no edge.
std::vector<PolygonEdge> edges_of(const Polygon& polygon) {
  std::vector<PolygonEdge> edges;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const auto from = polygon[i];
    const auto to = polygon[(i + 1) % polygon.size()];
    if (from != to) {
      auto box = Box::at(from);
      box.include(to);
      edges.push_back({.from = from, .to = to, .box = box, .corner = i, .rank = edges.size()});
    }
  }
  return edges;
}

bool reaches_line_of(const PolygonEdge& edge, const PolygonEdge& line) {
  const double first = signed_turn(line.from, line.to, edge.from);
  const double second = signed_turn(line.from, line.to, edge.to);
  return std::min(first, second) <= 0 && std::max(first, second) >= 0;
}

bool edges_meet(const PolygonEdge& a, const PolygonEdge& b) {
  return a.box.min.z <= b.box.max.z && b.box.min.z <= a.box.max.z && a.box.min.x <= b.box.max.x &&
         b.box.min.x <= a.box.max.x && reaches_line_of(a, b) && reaches_line_of(b, a);
}

/// The axis along which the edges overlap least, which keeps the sweep quick for comb-like shapes.
double Vec2::* sweep_axis(const std::vector<PolygonEdge>& edges, const Box& bounds) {
  Vec2 length;
  for (const auto& edge : edges) {
    length.x += edge.box.max.x - edge.box.min.x;
    length.z += edge.box.max.z - edge.box.min.z;
  }
  return length.x / (bounds.max.x - bounds.min.x) <= length.z / (bounds.max.z - bounds.min.z)
             ? &Vec2::x
             : &Vec2::z;
}

/// Sweeps over the edges for two that meet though they are not neighbours.
void check_crossings(Checker& check, const Polygon& polygon, const FieldPath& path) {
  auto edges = edges_of(polygon);
  const auto axis = sweep_axis(edges, Box::around(polygon));
  std::ranges::sort(edges, {}, [&](const PolygonEdge& edge) { return edge.box.min.*axis; });
  std::size_t pairs = 0;
  for (auto a = edges.begin(); a != edges.end() && pairs <= most_edge_pairs; ++a) {
    for (auto b = a + 1; b != edges.end() && b->box.min.*axis <= a->box.max.*axis; ++b, ++pairs) {
      const auto apart = std::max(a->rank, b->rank) - std::min(a->rank, b->rank);
      if (apart != 1 && apart != edges.size() - 1 && edges_meet(*a, *b)) {
        check.fail(path,
                   fmt::format("crosses or touches itself, on the edges from corners {} and {}",
                               std::min(a->corner, b->corner), std::max(a->corner, b->corner)));
        return;
      }
    }
  }
  check.require(pairs <= most_edge_pairs, path,
                "has too many long edges side by side; simplify it to 10000 corners, or split it");
}

}  // namespace

void check_polygon(Checker& check, const Polygon& polygon, const FieldPath& path) {
  if (polygon.size() < 3 || polygon.size() > most_corners) {
    check.fail(path,
               fmt::format("must have 3 to {} corners, but has {}", most_corners, polygon.size()));
    return;
  }
  const auto before = check.failures();
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    check.coordinate(polygon[i].x, path[i][0]);
    check.coordinate(polygon[i].z, path[i][1]);
  }
  if (check.failures() == before &&
      check.require(has_area(polygon), path, "has no area: its corners lie on one line")) {
    check_crossings(check, polygon, path);
  }
}

}  // namespace populace
