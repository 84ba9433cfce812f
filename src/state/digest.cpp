#include "src/state/digest.hpp"

#include <bit>

#include "messages/pack/vocabulary.hpp"
#include "src/placement/random.hpp"

namespace populace {
namespace {

/// A terrain's field list has only the names of its files, so their contents are added here.
Seed with_contents(Seed hash, const TerrainDefinition& terrain) {
  if (terrain.mask && terrain.mask->loaded) {
    const auto& image = *terrain.mask->loaded;
    hash = hash.with(image.width).with(std::string{image.pixels.begin(), image.pixels.end()});
  }
  if (terrain.loaded_buildings) {
    for (const auto& building : *terrain.loaded_buildings) {
      for (const double part : {building.x, building.z, building.radius}) {
        hash = hash.with(std::bit_cast<std::uint64_t>(part));
      }
    }
  }
  return hash;
}

}  // namespace

Digest digest_of(const ApplyWorld& lists) { return Digest{Seed{0}.with(pack(lists)).value()}; }

Digest digest_of(const SpawnerOptions& options) {
  auto hash = with_contents(Seed{0}.with(pack(options)), options.terrain);
  for (const auto& zone : options.zones) {
    hash = zone.terrain ? with_contents(hash, *zone.terrain) : hash;
  }
  return Digest{hash.value()};
}

}  // namespace populace
