#include "src/import/tibia/spawn_file.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/core.h>
#include <limits>
#include <map>
#include <populace/limits.hpp>
#include <set>
#include <utility>

#include "src/import/source_files.hpp"
#include "src/import/xml_file.hpp"

namespace populace::tibia {
namespace {

constexpr NumberRange map_side{.most = std::numeric_limits<std::uint16_t>::max()};
constexpr NumberRange offsets{.least = -map_side.most, .most = map_side.most};
constexpr NumberRange floors{.most = std::numeric_limits<std::uint8_t>::max()};
constexpr NumberRange weights{.most = 1'000'000};
constexpr NumberRange any_number{.least = std::numeric_limits<std::int32_t>::min(),
                                 .most = std::numeric_limits<std::uint32_t>::max()};

std::optional<Server> server_of(pugi::xml_node root) {
  if (is_called(root, "spawns")) {
    return Server::forgotten;
  }
  if (is_called(root, "monsters") || is_called(root, "npcs")) {
    return Server::canary;
  }
  return std::nullopt;
}

/// A slot at the centre that an element gives, with its radius.
SpawnSlot slot_at_centre(XmlFile& xml, pugi::xml_node element, Server server) {
  SpawnSlot slot{.where = xml.where(element),
                 .server = server,
                 .tile = {.x = xml.required_number(element, "centerx", map_side),
                          .y = xml.required_number(element, "centery", map_side),
                          .floor = xml.required_number(element, "centerz", floors)}};
  if (const auto radius = xml.number(element, "radius", any_number); radius >= 0) {
    slot.radius = radius;
  }
  return slot;
}

SpawnSlot read_tvp_spawn(XmlFile& xml, pugi::xml_node element) {
  xml.check_attributes(element, {"centerx", "centery", "centerz", "radius", "monstername",
                                 "npcname", "spawntime", "amount", "direction"});
  auto slot = slot_at_centre(xml, element, Server::tvp);
  slot.npc = xml.text(element, "monstername").empty() && !xml.text(element, "npcname").empty();
  slot.creatures = {{.kind = xml.required_text(element, slot.npc ? "npcname" : "monstername")}};
  slot.spawntime = xml.number(element, "spawntime", any_number).value_or(0);
  slot.direction = xml.number(element, "direction", any_number).value_or(0);
  const auto amount = xml.number(element, "amount", {.most = limits::count}).value_or(1);
  slot.amount = slot.npc ? 1 : amount;
  return slot;
}

/// Reads one group: a centre, and the creatures around it.
class GroupReader {
 public:
  GroupReader(XmlFile& xml, ImportReport& notes, Server server)
      : xml_{&xml}, notes_{&notes}, common_{.server = server} {}

  std::vector<SpawnSlot> read(pugi::xml_node group) && {
    xml_->check_attributes(group, {"centerx", "centery", "centerz", "radius"});
    common_ = slot_at_centre(*xml_, group, common_.server);
    const auto members = xml_->children(group, {"monster", "monsters", "npc"});
    if (members.empty()) {
      notes_->count("empty groups skipped", xml_->where(group));
    }
    for (const auto member : members) {
      auto slot = placed_slot(member);
      const bool is_set = is_called(member, "monsters");
      slot.is_set = is_set && slot.server == Server::forgotten;
      slot.creatures = is_set ? read_set(member) : read_creature(member);
      add(std::move(slot));
    }
    return std::move(slots_);
  }

 private:
  SpawnSlot placed_slot(pugi::xml_node member) {
    xml_->check_attributes(member, {"name", "x", "y", "z", "spawntime", "direction", "weight"});
    auto slot = common_;
    slot.where = xml_->where(member);
    slot.npc = is_called(member, "npc");
    slot.tile.x += xml_->required_number(member, "x", offsets);
    slot.tile.y += xml_->required_number(member, "y", offsets);
    slot.spawntime = xml_->number(member, "spawntime", any_number).value_or(0);
    slot.direction = xml_->number(member, "direction", any_number).value_or(0);
    if (std::max(slot.tile.x, slot.tile.y) > map_side.most) {
      xml_->fail(member, fmt::format("x and y are offsets from the centre, but lead off the map, "
                                     "to {}, {}",
                                     slot.tile.x, slot.tile.y));
    }
    return slot;
  }

  std::vector<WeightedKind> read_creature(pugi::xml_node creature) {
    if (!creature.first_child().empty()) {
      notes_->count("contents of monster and npc elements ignored", xml_->where(creature));
    }
    const auto weight = xml_->number(creature, "weight", weights).value_or(1);
    return {{.kind = xml_->required_text(creature, "name"), .weight = static_cast<double>(weight)}};
  }

  std::vector<WeightedKind> read_set(pugi::xml_node set) {
    constexpr std::int64_t certain = 100;
    const auto members = xml_->children(set, {"monster"});
    std::vector<WeightedKind> creatures;
    auto left = certain;
    for (const auto member : members) {
      xml_->check_attributes(member, {"name", "chance"});
      const auto chance =
          xml_->number(member, "chance", weights).value_or(certain / std::ssize(members));
      if (chance > left) {
        notes_->count("chances cut, to keep a set's sum at 100", xml_->where(member));
      }
      const auto granted = std::min(chance, left);
      left -= granted;
      creatures.push_back(
          {.kind = xml_->required_text(member, "name"), .weight = static_cast<double>(granted)});
    }
    notes_->count(
        members.empty() ? "empty sets skipped" : "sets whose chances became their true shares",
        xml_->where(set));
    return creatures;
  }

  void add(SpawnSlot slot) {
    if (slot.creatures.empty()) {
      return;
    }
    if (slot.server == Server::canary && !slot.npc) {
      add_to_tile(std::move(slot));
    } else {
      slots_.push_back(std::move(slot));
    }
  }

  /// In Canary, a group's monsters on one tile are one slot.
  void add_to_tile(SpawnSlot slot) {
    const auto [entry, fresh] =
        by_tile_.try_emplace({slot.tile.x, slot.tile.y}, SharedTile{.slot = slots_.size()});
    auto& tile = entry->second;
    if (!tile.names.insert(boost::to_lower_copy(slot.creatures.front().kind)).second) {
      notes_->count("monsters skipped that are on their tile already, as in Canary", slot.where);
    } else if (fresh) {
      slots_.push_back(std::move(slot));
    } else {
      auto& shared = slots_[tile.slot];
      shared.creatures.insert(shared.creatures.end(), slot.creatures.begin(), slot.creatures.end());
      shared.spawntime = slot.spawntime;
      shared.direction = slot.direction;
      notes_->count("monsters joined to the others on their tile, as in Canary", slot.where);
    }
  }

  struct SharedTile {
    std::size_t slot = 0;
    std::set<std::string> names{};  ///< in lower case
  };

  XmlFile* xml_;
  ImportReport* notes_;
  SpawnSlot common_;
  std::vector<SpawnSlot> slots_;
  std::map<std::pair<std::int64_t, std::int64_t>, SharedTile> by_tile_;
};

}  // namespace

std::optional<std::vector<SpawnSlot>> read_spawn_file(const std::filesystem::path& file,
                                                      SourceErrors& errors, ImportReport& notes) {
  XmlFile xml{file, read_source(file, errors), errors, notes};
  std::optional<std::vector<SpawnSlot>> slots;
  for (const auto root : xml.roots()) {
    const auto server = server_of(root);
    if (!server) {
      notes.count("files skipped, as their root is not <spawns>, <monsters> or <npcs>",
                  xml.where(root));
      continue;
    }
    auto& found = slots ? *slots : slots.emplace();
    for (const auto group : xml.children(root, {"spawn", "monster", "npc", "tvpspawn"})) {
      if (is_called(group, "tvpspawn")) {
        found.push_back(read_tvp_spawn(xml, group));
      } else {
        std::ranges::move(GroupReader{xml, notes, *server}.read(group), std::back_inserter(found));
      }
    }
  }
  return slots;
}

}  // namespace populace::tibia
