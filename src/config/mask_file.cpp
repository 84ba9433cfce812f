#include "src/config/mask_file.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <memory>
#include <optional>
#include <stb_image.h>
#include <string_view>
#include <utility>

#include "messages/number_text.hpp"
#include "src/config/read_file.hpp"

namespace populace {
namespace {

/// An image, or the cause why there is none.
using Decoded = tl::expected<GreyImage, std::string>;

constexpr std::size_t most_pixels = limits::file_bytes;
constexpr std::string_view pgm_spaces = " \t\r\n\v\f";

tl::unexpected<std::string> not_grey(std::string_view what) {
  return tl::unexpected{fmt::format("{}; save it as 8-bit grey", what)};
}

/// An image of that size, without its pixels.
Decoded sized_image(std::size_t width, std::size_t height) {
  if (width == 0 || height == 0 || width > most_pixels / height) {
    return tl::unexpected{
        fmt::format("must have 1 to {} pixels, but is {} x {}", most_pixels, width, height)};
  }
  return GreyImage{.width = width, .height = height};
}

Decoded decode_png(std::string_view file) {
  const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
  const auto size = static_cast<int>(file.size());
  const tl::unexpected<std::string> damaged{"is a PNG that is damaged, cut short or far too large"};
  int width = 0;
  int height = 0;
  int channels = 0;
  if (stbi_info_from_memory(bytes, size, &width, &height, &channels) == 0) {
    return damaged;
  }
  if (channels != 1) {
    return not_grey(channels == 2 ? "has an alpha channel" : "is in colour");
  }
  if (stbi_is_16_bit_from_memory(bytes, size) != 0) {
    return not_grey("has 16 bits for each pixel");
  }
  auto image = sized_image(width, height);
  if (image) {
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels{
        stbi_load_from_memory(bytes, size, &width, &height, &channels, 1), stbi_image_free};
    if (!pixels) {
      return damaged;
    }
    image->pixels.assign(pixels.get(), pixels.get() + image->width * image->height);
  }
  return image;
}

/// Takes the next number, after any white space and comments.
std::optional<std::size_t> take_pgm_number(std::string_view& text) {
  const auto skip_to = [&](std::size_t offset) {
    text.remove_prefix(std::min(offset, text.size()));
  };
  skip_to(text.find_first_not_of(pgm_spaces));
  while (text.starts_with('#')) {
    skip_to(text.find_first_of("\r\n"));
    skip_to(text.find_first_not_of(pgm_spaces));
  }
  return take_leading_number<std::size_t>(text);
}

/// Takes up to `count` pixels from what follows a PGM's header.
std::vector<std::uint8_t> take_pgm_pixels(std::string_view& text, std::size_t count, bool plain) {
  std::vector<std::uint8_t> pixels;
  if (plain) {
    while (pixels.size() < count) {
      const auto value = take_pgm_number(text);
      if (!value || *value > 255) {
        break;
      }
      pixels.push_back(static_cast<std::uint8_t>(*value));
    }
  } else if (!text.empty()) {
    text.remove_prefix(text.starts_with("\r\n") && text.size() > count + 1 ? 2 : 1);
    const auto raster = text.substr(0, count);
    pixels.assign(raster.begin(), raster.end());
    text.remove_prefix(raster.size());
  }
  return pixels;
}

/// Not left to stb_image, which lacks the plain form and takes a file that is cut short as whole.
Decoded decode_pgm(std::string_view file) {
  auto rest = file.substr(2);
  const auto width = take_pgm_number(rest);
  const auto height = take_pgm_number(rest);
  const auto white = take_pgm_number(rest);
  if (!width || !height || !white) {
    return tl::unexpected<std::string>{"is a PGM whose header lacks width, height or maximum"};
  }
  if (*white > 255) {
    return not_grey("has 16 bits for each pixel");
  }
  auto image = sized_image(*width, *height);
  if (!image) {
    return image;
  }
  image->pixels = take_pgm_pixels(rest, *width * *height, file.starts_with("P2"));
  if (image->pixels.size() < *width * *height) {
    return tl::unexpected{fmt::format("is cut short or damaged after {} of its {} x {} pixels",
                                      image->pixels.size(), *width, *height)};
  }
  if (rest.find_first_not_of(pgm_spaces) != std::string_view::npos) {
    return tl::unexpected{
        fmt::format("holds more than the {} x {} pixels that its header gives", *width, *height)};
  }
  return image;
}

Decoded decode_mask(std::string_view file) {
  if (file.starts_with("\x89PNG")) {
    return decode_png(file);
  }
  if (file.starts_with("P5") || file.starts_with("P2")) {
    return decode_pgm(file);
  }
  return not_grey("is neither a PNG nor a PGM");
}

}  // namespace

Expected<GreyImage> load_mask(const std::filesystem::path& file) {
  const auto bytes = read_file(file);
  if (!bytes) {
    return tl::unexpected{bytes.error()};
  }
  auto image = decode_mask(*bytes);
  if (!image) {
    return file_failure(file, image.error());
  }
  return std::move(*image);
}

}  // namespace populace
