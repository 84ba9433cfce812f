#include "src/import/tiled/collision_mask.hpp"

#include <cmath>
#include <fmt/core.h>

namespace populace::tiled {

tl::expected<Mask, std::string> collision_mask(const std::vector<BlockedCells>& collisions,
                                               const Box& extent) {
  constexpr std::uint8_t blocked = 0;  // what a mask refuses by default
  constexpr std::uint8_t open = 255;
  Mask mask{.x = std::floor(extent.min.x), .z = std::floor(extent.min.z)};
  const auto columns = std::max(std::ceil(extent.max.x) - mask.x, 1.0);
  const auto rows = std::max(std::ceil(extent.max.z) - mask.z, 1.0);
  if (columns * rows > most_layer_cells) {
    return tl::unexpected{
        fmt::format("needs a mask of {} x {} cells, which is past the limit of {}", columns, rows,
                    most_layer_cells)};
  }
  GreyImage image{.width = static_cast<std::size_t>(columns),
                  .height = static_cast<std::size_t>(rows)};
  image.pixels.assign(image.width * image.height, open);
  for (const auto& block : collisions) {
    for (std::int64_t cell = 0; cell < std::ssize(block.cells); ++cell) {
      // Cells before the mask wrap around, and so fall after it.
      const std::size_t column = block.x + cell % block.width - static_cast<std::int64_t>(mask.x);
      const std::size_t row = block.y + cell / block.width - static_cast<std::int64_t>(mask.z);
      if (block.cells[cell] && column < image.width && row < image.height) {
        image.pixels[column + row * image.width] = blocked;
      }
    }
  }
  mask.loaded = std::make_shared<const GreyImage>(std::move(image));
  return mask;
}

}  // namespace populace::tiled
