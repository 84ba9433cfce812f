#include "src/config/presets.hpp"

#include <fmt/core.h>
#include <populace/limits.hpp>
#include <utility>

#include "messages/json/write.hpp"
#include "src/config/preset_table.hpp"

namespace populace {
namespace {

/// Calls `use` with the pointer to that member of `SpawnerDefinition`.
template <class Use>
auto with_spawner_field(std::size_t field, Use use) {
  return boost::mp11::mp_with_index<spawner_field_names.size()>(field, [&](auto index) {
    return use(boost::mp11::mp_at<FieldsOf<SpawnerDefinition>, decltype(index)>::pointer);
  });
}

/// Plans every copy before it makes any, since a small file can ask for a huge world.
class PresetApplication {
 public:
  explicit PresetApplication(std::vector<WorldPart>& parts) : parts_{&parts}, table_{parts} {}

  Inheritance run() && {
    for (std::size_t part = 0; part < parts_->size(); ++part) {
      plan_part(part);
    }
    for (const auto& preset : table_.presets()) {
      result_.presets.push_back({.file = preset.part, .path = preset.path, .used = preset.visited});
    }
    table_.resolve_the_rest();
    if (bytes_ > limits::file_bytes) {
      for (const auto& inherited : std::exchange(result_.fields, {})) {
        give_up(*spawners_[inherited.spawner]);
      }
    }
    for (const auto& inherited : result_.fields) {
      copy(inherited);
    }
    return std::move(result_);
  }

 private:
  /// Without its presets' fields, the errors in the rest would mislead.
  static void give_up(SpawnerDefinition& spawner) { spawner = {.name = spawner.name}; }

  void plan_part(std::size_t index) {
    auto& part = (*parts_)[index];
    const auto first = spawners_.size();
    for (auto& spawner : part.fields.populations) {
      spawners_.push_back(&spawner);
    }
    const FieldPath section{part.section};
    for (const auto& use : part.preset_uses) {
      plan(use, static_cast<std::uint32_t>(first + use.spawner), index,
           (section / "populations")[use.spawner] / "preset");
    }
  }

  void plan(const PresetUse& use, std::uint32_t spawner, std::size_t part, const FieldPath& path) {
    const auto resolution = table_.resolve(use.names, part, path);
    if (!resolution || bytes_ > limits::file_bytes) {
      give_up(*spawners_[spawner]);
      return;
    }
    for (std::uint32_t field = 0; field < resolution->givers.size(); ++field) {
      if (const auto preset = resolution->givers[field]; preset && !use.given[field]) {
        result_.fields.push_back({.spawner = spawner, .field = field, .preset = *preset});
        bytes_ += written_size(*preset, field);
      }
    }
    if (bytes_ > limits::file_bytes) {
      report((*parts_)[part].problems, path,
             fmt::format("brings what spawners take from presets past the limit of {} MiB",
                         limits::file_bytes >> 20U));
    }
  }

  /// With its defaults, so that it follows the room that the value takes.
  std::size_t written_size(std::uint32_t preset, std::uint32_t field) {
    const auto [size, fresh] = sizes_.try_emplace({preset, field});
    if (fresh) {
      size->second = with_spawner_field(
          field, [&](auto member) { return json_text(fields_of(preset).*member).size(); });
    }
    return size->second;
  }

  void copy(const Inheritance::Field& inherited) {
    with_spawner_field(inherited.field, [&](auto member) {
      spawners_[inherited.spawner]->*member = fields_of(inherited.preset).*member;
    });
    ++result_.presets[inherited.preset].heirs[inherited.field];
  }

  [[nodiscard]] const SpawnerDefinition& fields_of(std::uint32_t preset) const {
    return *table_.presets()[preset].written;
  }

  std::vector<WorldPart>* parts_;
  PresetTable table_;
  std::vector<SpawnerDefinition*> spawners_;  ///< as in the joined list
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> sizes_;
  std::size_t bytes_ = 0;
  Inheritance result_;
};

}  // namespace

Inheritance apply_presets(std::vector<WorldPart>& parts) { return PresetApplication{parts}.run(); }

}  // namespace populace
