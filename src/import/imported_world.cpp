#include "src/import/imported_world.hpp"

#include <fmt/core.h>
#include <stb_image_write.h>
#include <string_view>

#include "src/config/read_file.hpp"
#include "src/config/world_file.hpp"
#include "src/import/output_check.hpp"
#include "src/import/source_errors.hpp"
#include "src/import/staged_files.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

/// Distinct names stay distinct, also on a file system that ignores letter case.
std::string safe_file_name(std::string_view name) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_-@";
  std::string safe;
  for (const char letter : name) {
    if (plain.find(letter) == std::string_view::npos) {
      safe += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    } else {
      safe += letter;
    }
  }
  return safe;
}

std::string encode_png(const GreyImage& image) {
  const auto append = [](void* out, void* bytes, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), size);
  };
  std::string png;
  stbi_write_png_to_func(append, &png, static_cast<int>(image.width),
                         static_cast<int>(image.height), 1, image.pixels.data(), 0);
  return png;
}

Mask* mask_of(ZoneDefinition& zone) {
  return zone.terrain && zone.terrain->mask ? &*zone.terrain->mask : nullptr;
}

}  // namespace

Expected<void> write_imported_world(const ImportedWorld& world,
                                    const std::filesystem::path& output) {
  auto options = world.options;
  std::vector<OutputFile> outputs{{.path = output, .content = "the world"}};
  const auto mask_folder = safe_file_name(output.stem().string()) + "-masks";
  for (auto& zone : options.zones) {
    if (auto* mask = mask_of(zone)) {
      mask->image = fmt::format("{}/{}.png", mask_folder, safe_file_name(zone.name));
      outputs.push_back({.path = output.parent_path() / mask->image, .content = "a mask"});
    }
  }
  if (auto fit = check_outputs(outputs, world.sources); !fit) {
    return fit;
  }
  SourceErrors errors;
  for (const auto& [path, cause] : validate(options)) {
    errors.add(file_label(output) + (path.empty() ? "" : ": " + path), cause);
  }
  if (!errors.empty()) {
    return tl::unexpected{errors.error()};
  }

  StagedFiles files;
  auto staged = files.add(output, format_world_file(options));
  for (auto& zone : options.zones) {
    if (const auto* mask = mask_of(zone); mask && staged) {
      staged = files.add(output.parent_path() / mask->image, encode_png(*mask->loaded));
    }
  }
  return staged ? files.commit() : staged;
}

}  // namespace populace
