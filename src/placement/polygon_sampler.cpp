#include "src/placement/polygon_sampler.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <tuple>

namespace populace {
namespace {

/// An edge that is not level, from its lower end to its upper one.
struct RisingEdge {
  Vec2 low;
  Vec2 high;

  [[nodiscard]] Vec2 at(double z) const {
    return {.x = low.x + (high.x - low.x) * ((z - low.z) / (high.z - low.z)), .z = z};
  }
};

/// The part of a polygon between two of its edges and two heights.
struct Trapezoid {
  std::size_t left = 0;
  std::size_t right = 0;
  double bottom = 0;
  double top = 0;
};

/// Lowest first.
std::vector<RisingEdge> rising_edges(const Polygon& polygon) {
  std::vector<RisingEdge> edges;
  Vec2 from = polygon.back();
  for (const Vec2 to : polygon) {
    if (from.z != to.z) {
      edges.push_back(from.z < to.z ? RisingEdge{from, to} : RisingEdge{to, from});
    }
    from = to;
  }
  std::ranges::sort(edges, {}, [](const RisingEdge& edge) {
    return std::tuple{edge.low.z, edge.low.x, edge.high.z, edge.high.x};
  });
  return edges;
}

std::vector<double> corner_heights(const Polygon& polygon) {
  std::vector<double> heights(polygon.size());
  std::ranges::transform(polygon, heights.begin(), &Vec2::z);
  std::ranges::sort(heights);
  heights.erase(std::ranges::unique(heights).begin(), heights.end());
  return heights;
}

/// Sweeps upwards. Between two corners' heights, the ground between every other pair of edges is
/// inside; a trapezoid grows for as long as its pair lasts, so their number stays linear.
std::vector<Trapezoid> trapezoids_of(const std::vector<RisingEdge>& edges,
                                     const std::vector<double>& heights) {
  std::vector<Trapezoid> trapezoids;
  std::vector<std::size_t> crossing;  // from left to right
  std::vector<std::size_t> latest_right_of(edges.size());
  std::size_t next_edge = 0;
  for (std::size_t level = 1; level < heights.size(); ++level) {
    const double bottom = heights[level - 1];
    const double top = heights[level];
    const auto order = [&](std::size_t edge) {
      return std::tuple{edges[edge].at((bottom + top) / 2).x, edges[edge].at(top).x,
                        edges[edge].at(bottom).x};
    };
    std::erase_if(crossing, [&](std::size_t edge) { return edges[edge].high.z <= bottom; });
    for (; next_edge < edges.size() && edges[next_edge].low.z <= bottom; ++next_edge) {
      crossing.insert(std::ranges::upper_bound(crossing, order(next_edge), {}, order), next_edge);
    }
    for (std::size_t i = 0; i + 1 < crossing.size(); i += 2) {
      const Trapezoid slice{crossing[i], crossing[i + 1], bottom, top};
      auto& latest = latest_right_of[slice.left];
      if (latest < trapezoids.size() && trapezoids[latest].left == slice.left &&
          trapezoids[latest].right == slice.right && trapezoids[latest].top == bottom) {
        trapezoids[latest].top = top;
      } else {
        latest = trapezoids.size();
        trapezoids.push_back(slice);
      }
    }
  }
  return trapezoids;
}

}  // namespace

PolygonSampler::PolygonSampler(const Polygon& polygon) {
  add(polygon.front(), polygon.front(), polygon.front());  // all that a flat polygon has
  const auto edges = rising_edges(polygon);
  for (const auto& [left, right, bottom, top] : trapezoids_of(edges, corner_heights(polygon))) {
    add(edges[left].at(bottom), edges[right].at(bottom), edges[right].at(top));
    add(edges[left].at(bottom), edges[right].at(top), edges[left].at(top));
  }
}

Vec2 PolygonSampler::sample(Random& random) const {
  const double pick = random.between(0, triangles_.back().area_so_far);
  const auto& [a, b, c, area_so_far] = *std::ranges::upper_bound(
      triangles_.begin(), triangles_.end() - 1, pick, {}, &Triangle::area_so_far);
  double u = random.uniform();
  double v = random.uniform();
  if (u + v > 1) {
    u = 1 - u;
    v = 1 - v;
  }
  return {.x = a.x + u * (b.x - a.x) + v * (c.x - a.x),
          .z = a.z + u * (b.z - a.z) + v * (c.z - a.z)};
}

void PolygonSampler::add(Vec2 a, Vec2 b, Vec2 c) {
  const double area = std::abs((b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x)) / 2;
  const double before = triangles_.empty() ? 0 : triangles_.back().area_so_far;
  triangles_.push_back({.a = a, .b = b, .c = c, .area_so_far = before + area});
}

}  // namespace populace
