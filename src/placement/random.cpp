#include "src/placement/random.hpp"

#include <cassert>
#include <cmath>
#include <pcg_random.hpp>

namespace populace {
namespace {

/// One step of SplitMix64.
std::uint64_t scramble(std::uint64_t value) {
  value += 0x9e3779b97f4a7c15U;
  value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
  value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
  return value ^ (value >> 31U);
}

/// Runs PCG on a state that is kept elsewhere.
class BorrowedEngine : public pcg_engines::oneseq_rxs_m_xs_64_64 {
 public:
  explicit BorrowedEngine(std::uint64_t& state) : home_{&state} { state_ = state; }
  BorrowedEngine(const BorrowedEngine&) = delete;
  BorrowedEngine& operator=(const BorrowedEngine&) = delete;
  ~BorrowedEngine() { *home_ = state_; }

 private:
  std::uint64_t* home_;
};

}  // namespace

Seed::Seed(std::uint64_t number) : value_{scramble(number)} {}

Seed Seed::with(std::uint64_t number) const {
  // The odd factor keeps `Seed{a}.with(b)` apart from `Seed{b}.with(a)`.
  return Seed{value_ * 0xd1342543de82ef95U + scramble(number)};
}

Seed Seed::with(std::string_view text) const {
  auto seed = with(~std::uint64_t{text.size()});
  for (const char letter : text) {
    seed = seed.with(static_cast<unsigned char>(letter));
  }
  return seed;
}

Random Random::from_state(std::uint64_t state) {
  Random random;
  random.state_ = state;
  return random;
}

double Random::uniform() { return static_cast<double>(BorrowedEngine{state_}() >> 11U) * 0x1p-53; }

double Random::between(double low, double high) {
  const double value = low + (high - low) * uniform();
  return value < high ? value : std::nextafter(high, low);  // the sum may round up to `high`
}

std::uint64_t Random::below(std::uint64_t bound) {
  assert(bound > 0);
  return BorrowedEngine{state_}(bound);
}

Vec2 Random::in_disc(Vec2 centre, double radius) {
  if (radius == 0) {
    return centre;
  }
  // Rejection needs no sine or cosine, whose last digits differ between platforms.
  while (true) {
    const auto bits = BorrowedEngine{state_}();
    const double x = static_cast<std::int32_t>(bits) * 0x1p-31;
    const double z = static_cast<std::int32_t>(bits >> 32U) * 0x1p-31;
    if (x * x + z * z < 1) {
      return {.x = centre.x + x * radius, .z = centre.z + z * radius};
    }
  }
}

Vec2 Random::in_ring(Vec2 centre, double inner, double outer) {
  Vec2 direction;
  while (direction == Vec2{}) {
    direction = in_disc({}, 1);
  }
  const double squared = direction.x * direction.x + direction.z * direction.z;
  const double scale = std::sqrt(between(inner * inner, outer * outer) / squared);
  return {.x = centre.x + direction.x * scale, .z = centre.z + direction.z * scale};
}

}  // namespace populace
