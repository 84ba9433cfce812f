#include "src/config/mask_file.hpp"

#include <gtest/gtest.h>
#include <stb_image_write.h>

#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

Expected<GreyImage> mask_from(std::string_view bytes) {
  return load_mask(ScratchFolder{}.write("mask", bytes));
}

std::string mask_error(std::string_view bytes) {
  const auto image = mask_from(bytes);
  return image ? "loaded" : image.error().message;
}

/// Two rows of three pixels.
std::string png_of(std::string_view pixels) {
  std::string png;
  const auto append = [](void* out, void* bytes, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), size);
  };
  stbi_write_png_to_func(append, &png, 3, 2, static_cast<int>(pixels.size() / 6), pixels.data(), 0);
  return png;
}

TEST(MaskFile, EveryFormGivesTheSamePixels) {
  const std::string pixels = "\n #AB\xFF";
  for (const std::string& bytes : {
           png_of(pixels),
           "P5\n3 2\n255\n" + pixels,
           "P5\r\n# an editor's name\r\n3 2\r\n255\r\n" + pixels,
           "P5 3 2 255\r" + pixels,
           "P5 3 2 255\n" + pixels + "\n",
           std::string{"P2\n3 2 # size\n255\n10 32 35\n65 66 255\n"},
       }) {
    const auto image = mask_from(bytes);
    ASSERT_TRUE(image) << image.error().message;
    EXPECT_EQ(image->width, 3);
    EXPECT_EQ(image->height, 2);
    EXPECT_EQ(std::string(image->pixels.begin(), image->pixels.end()), pixels);
  }
}

TEST(MaskFile, OnlyEightBitGreyIsTaken) {
  constexpr std::size_t bit_depth_offset = 24;
  auto deep = png_of("abcdef");
  deep[bit_depth_offset] = 16;
  EXPECT_TRUE(contains(mask_error(deep), "has 16 bits"));
  EXPECT_TRUE(contains(mask_error(png_of(std::string(12, 'a'))), "has an alpha channel"));
  EXPECT_TRUE(contains(mask_error(png_of(std::string(18, 'a'))), "is in colour"));
  EXPECT_TRUE(contains(mask_error("P5 1 1 65535 ab"), "has 16 bits"));
  EXPECT_TRUE(contains(mask_error("P6 1 1 255 abc"), "neither a PNG nor a PGM"));
  EXPECT_TRUE(contains(mask_error(""), "neither a PNG nor a PGM"));
}

TEST(MaskFile, AFileThatDisagreesWithItsHeaderIsRefused) {
  EXPECT_TRUE(contains(mask_error(png_of("abcdef").substr(0, 45)), "cut short"));
  EXPECT_TRUE(contains(mask_error("P5 3 2 255 abcde"), "after 5 of its 3 x 2 pixels"));
  EXPECT_TRUE(contains(mask_error("P2 2 1 255 7 256"), "after 1 of its 2 x 1 pixels"));
  EXPECT_TRUE(contains(mask_error("P5 2 2 255 abcdef"), "holds more than the 2 x 2 pixels"));
  EXPECT_TRUE(contains(mask_error("P5 3"), "header lacks"));
  EXPECT_TRUE(contains(mask_error("P5 0 2 255 "), "must have 1 to 268435456 pixels"));
  EXPECT_TRUE(contains(mask_error("P5 4294967296 4294967296 255 a"), "must have 1 to"));
}

}  // namespace
}  // namespace populace
