#include "src/import/imported_world.hpp"

#include <fmt/core.h>
#include <stb_image_write.h>
#include <string_view>
#include <utility>

#include "messages/json/write.hpp"
#include "messages/text.hpp"
#include "src/config/read_file.hpp"
#include "src/config/world_file.hpp"
#include "src/import/output_check.hpp"
#include "src/import/source_errors.hpp"
#include "src/import/staged_files.hpp"
#include "src/placement/random.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

/// Distinct names stay distinct, also on a file system that ignores letter case. A long one ends in
/// a hash, as a file's name may have 255 bytes, with its ending.
std::string safe_file_name(std::string_view name) {
  constexpr std::size_t longest = 200;
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_-@";
  std::string safe;
  for (const char letter : name) {
    if (plain.find(letter) == std::string_view::npos) {
      safe += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    } else {
      safe += letter;
    }
  }
  return safe.size() <= longest
             ? safe
             : fmt::format("{}~{:016x}", safe.substr(0, longest), Seed{0}.with(name).value());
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

/// Appends spawners to the world file, and once that is full to parts which it includes.
class SpawnerWriter {
 public:
  SpawnerWriter(StagedFiles& files, const ImportedWorld& world, const std::filesystem::path& output,
                std::size_t file_bytes)
      : files_{&files},
        sources_{&world.sources},
        output_{output},
        file_{output},
        room_{file_bytes - file_bytes / 16} {}  // the rest is for the list of parts

  /// `head` is the text of the world without its spawners.
  void begin(std::string head) {
    head.erase(head.rfind("\n}"));
    has_fields_ = head != "{";
    size_ = head.size();
    status_ = files_->add(output_, head);
  }

  void add(const SpawnerDefinition& spawner, std::string_view json) {
    if (!status_) {
      return;
    }
    if (json.size() > room_) {
      status_ = file_failure(
          output_, fmt::format("the spawner {} is too large for a file", quote(spawner.name)));
      return;
    }
    if (size_ + json.size() > room_) {
      begin_part();
    }
    if (!std::exchange(in_list_, true)) {
      write(parts_.empty() && std::exchange(has_fields_, true) ? "," : "");
      write("\n  \"populations\": [\n    ");
    } else {
      write(",\n    ");
    }
    write(json);
    ++totals_.spawners;
    totals_.entities += spawner.count;
    totals_.zones.insert(spawner.zone);
  }

  Expected<SpawnerTotals> finish() && {
    end_file();
    if (!parts_.empty()) {
      write(fmt::format("{}\n  \"include\": {}", has_fields_ ? "," : "", json_text(parts_)));
    }
    write("\n}\n");
    flush();
    return status_.map([&] { return std::move(totals_); });
  }

 private:
  void begin_part() {
    end_file();
    parts_.push_back(fmt::format("{}-parts/{}.json", safe_file_name(output_.stem().string()),
                                 parts_.size() + 1));
    file_ = output_.parent_path() / parts_.back();
    size_ = 0;
    status_ = status_
                  .and_then([&] {
                    return check_outputs({{.path = file_, .content = "spawners"}}, *sources_);
                  })
                  .and_then([&] { return files_->add(file_, "{"); });
  }

  /// The world file itself stays open.
  void end_file() {
    write(std::exchange(in_list_, false) ? "\n  ]" : "");
    write(parts_.empty() ? "" : "\n}\n");
    flush();
    file_ = output_;
  }

  void write(std::string_view text) {
    constexpr std::size_t most_pending = std::size_t{1} << 20U;
    pending_ += text;
    size_ += text.size();
    if (pending_.size() > most_pending) {
      flush();
    }
  }

  void flush() {
    if (status_) {
      status_ = files_->append(file_, pending_);
    }
    pending_.clear();
  }

  StagedFiles* files_;
  const std::vector<std::filesystem::path>* sources_;
  std::filesystem::path output_;
  std::filesystem::path file_;  ///< that is being written
  std::size_t room_;
  std::size_t size_ = 0;
  bool has_fields_ = false;  ///< whether the world file has any yet
  bool in_list_ = false;
  std::string pending_;
  std::vector<std::string> parts_;
  SpawnerTotals totals_;
  Expected<void> status_;
};

}  // namespace

Expected<SpawnerTotals> write_imported_world(const ImportedWorld& world,
                                             const std::filesystem::path& output,
                                             std::size_t file_bytes) {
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
    return tl::unexpected{fit.error()};
  }
  SourceErrors errors;
  for (const auto& [path, cause] : validate(options)) {
    errors.add(file_label(output) + (path.empty() ? "" : ": " + path), cause);
  }
  if (!errors.empty()) {
    return tl::unexpected{errors.error()};
  }

  StagedFiles files;
  SpawnerWriter writer{files, world, output, file_bytes};
  options.populations.clear();
  writer.begin(format_world_file(options));
  for (const auto& spawner : world.options.populations) {
    writer.add(spawner, json_text(spawner, Omit::defaults));
  }
  if (world.more_spawners) {
    world.more_spawners(std::bind_front(&SpawnerWriter::add, &writer));
  }
  auto totals = std::move(writer).finish();
  if (!totals) {
    return totals;
  }
  Expected<void> staged;
  for (auto& zone : options.zones) {
    if (const auto* mask = mask_of(zone); mask && staged) {
      staged = files.add(output.parent_path() / mask->image, encode_png(*mask->loaded));
    }
  }
  return staged.and_then([&] { return files.commit(); }).map([&] { return std::move(*totals); });
}

}  // namespace populace
