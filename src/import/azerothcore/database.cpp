#include "src/import/azerothcore/database.hpp"

#include <algorithm>
#include <cmath>
#include <concepts>
#include <fmt/core.h>
#include <limits>
#include <numbers>
#include <populace/limits.hpp>

#include "messages/json/writer.hpp"
#include "src/config/read_file.hpp"
#include "src/import/azerothcore/dump_reader.hpp"

namespace populace::azerothcore {
namespace {

/// The most that a double holds exactly.
constexpr std::int64_t largest_id = (std::int64_t{1} << 53U) - 1;
constexpr std::int64_t largest_unsigned = std::numeric_limits<std::uint32_t>::max();
constexpr std::size_t most_rows = 20'000'000;

std::int64_t id_in(const DumpRow& row, DumpRow::Column column,
                   std::optional<std::int64_t> fallback = {}) {
  return row.whole(column, 0, largest_id, fallback);
}

std::uint32_t unsigned_in(const DumpRow& row, DumpRow::Column column,
                          std::optional<std::int64_t> fallback = {}) {
  return static_cast<std::uint32_t>(row.whole(column, 0, largest_unsigned, fallback));
}

/// Old servers write a date of zeros for none.
std::optional<std::string> time_in(const DumpRow& row, DumpRow::Column column) {
  const auto* cell = row.find(column);
  return cell == nullptr || cell->text.starts_with("0000-00-00") ? std::nullopt
                                                                 : std::optional{cell->text};
}

/// The columns that tell the game who sees a spawn, and how it moves.
std::string appearance_in(const DumpRow& row) {
  std::string json;
  JsonWriter out{json};
  out.open('{');
  for (const auto& [key, column] :
       {std::pair<std::string_view, std::string_view>{"spawnMask", "spawnmask"},
        {"phaseMask", "phasemask"},
        {"PhaseId", "phaseid"},
        {"PhaseGroup", "phasegroup"}}) {
    if (row.find({column}) != nullptr) {
      out.field(key);
      out.integer(row.whole({column}, -largest_id, largest_id));
    }
  }
  if (const auto* difficulties = row.find({"spawndifficulties"})) {
    out.field("spawnDifficulties");
    out.string(difficulties->text);
  }
  if (const DumpRow::Column wander{"wander_distance", "spawndist"}; row.find(wander) != nullptr) {
    out.field("wander_distance");
    out.real(row.real(wander));
  }
  out.close('}');
  return json;
}

class RowCollector {
 public:
  RowCollector(Database& database, ImportReport& notes) : database_{&database}, notes_{&notes} {}

  WantedTables tables() {
    using enum SpawnType;
    WantedTables wanted;
    const auto want = [&](const char* name, auto method, auto... arguments) {
      wanted[name].take_row = std::bind_front(method, this, arguments...);
    };
    want("creature", &RowCollector::add_spawn, creature);
    want("gameobject", &RowCollector::add_spawn, object);
    want("pool_template", &RowCollector::add_pool);
    want("pool_creature", &RowCollector::add_member, creature);
    want("pool_gameobject", &RowCollector::add_member, object);
    want("pool_pool", &RowCollector::add_member, pool);
    want("pool_members", &RowCollector::add_typed_member);
    want("game_event", &RowCollector::add_event);
    want("game_event_creature", &RowCollector::add_to_event, creature);
    want("game_event_gameobject", &RowCollector::add_to_event, object);
    want("game_event_pool", &RowCollector::add_to_event, pool);
    want("linked_respawn", &RowCollector::add_link);
    return wanted;
  }

 private:
  template <class Key, class Row>
  void put(std::map<Key, Row>& table, const Key& key, Row value, const DumpRow& row) {
    if (row.is_misread) {
      return;
    }
    if (++rows_ > most_rows) {
      row.errors->add(row.origin.text(), fmt::format("goes past the limit of {} rows", most_rows));
      return;
    }
    value.origin = row.origin;
    const auto size = table.size();
    auto& held = table.try_emplace(table.end(), key, value)->second;
    if (table.size() > size || row.on_duplicate == OnDuplicate::ignore) {
      return;
    }
    if (row.on_duplicate == OnDuplicate::replace) {
      held = std::move(value);
    } else if (std::same_as<Row, MemberRow> || std::same_as<Row, RelationRow>) {
      // Some servers give these tables a wider key, or none.
      notes_->count("rows skipped, as their spawn is in a pool or that event already",
                    row.origin.text());
    } else {
      row.errors->add(row.origin.text(),
                      fmt::format("a row of {} must have a key of its own, but has that of {}",
                                  row.table, held.origin.text()));
    }
  }

  void add_spawn(SpawnType type, const DumpRow& row) {
    constexpr auto too_long = static_cast<std::int64_t>(limits::delay_seconds) + 1;
    const auto usual_delay = type == SpawnType::creature ? 120 : 0;
    const auto delay = row.whole({"spawntimesecs"}, -largest_id, largest_id, usual_delay);
    const auto* difficulties = row.find({"spawndifficulties"});
    const auto facing = row.real({"orientation"}, 0) * (180 / std::numbers::pi);
    if (std::abs(facing) > limits::coordinate) {
      row.refuse({"orientation"}, "an angle in radians");
    }
    const SpawnId id{.type = type, .number = id_in(row, {"guid"})};
    put(database_->spawns, id,
        {.kinds = {unsigned_in(row, {"id", "id1"}), unsigned_in(row, {"id2"}, 0),
                   unsigned_in(row, {"id3"}, 0)},
         .map = unsigned_in(row, {"map"}),
         .pose = {.x = row.real({"position_x"}),
                  .z = row.real({"position_y"}),
                  .y = row.real({"position_z"}, 0),
                  .facing = facing},
         .delay_seconds = static_cast<std::int32_t>(std::clamp(delay, -too_long, too_long)),
         .in_any_difficulty = row.whole({"spawnmask"}, -largest_id, largest_id, 1) != 0 &&
                              (difficulties == nullptr || !difficulties->text.empty()),
         .appearance = &*database_->texts.insert(appearance_in(row)).first},
        row);
  }

  void add_pool(const DumpRow& row) {
    put(database_->pools, id_in(row, {"entry"}), {.max_limit = id_in(row, {"max_limit"})}, row);
  }

  void add_member(SpawnType type, const DumpRow& row) {
    const bool is_pool = type == SpawnType::pool;
    put(database_->members, {.type = type, .number = id_in(row, {is_pool ? "pool_id" : "guid"})},
        {.pool = id_in(row, {is_pool ? "mother_pool" : "pool_entry"}),
         .chance = row.real({"chance"}, 0)},
        row);
  }

  void add_typed_member(const DumpRow& row) {
    put(database_->members,
        {.type = static_cast<SpawnType>(row.whole({"type"}, 0, 2)),
         .number = id_in(row, {"spawnid"})},
        {.pool = id_in(row, {"poolspawnid"}), .chance = row.real({"chance"}, 0)}, row);
  }

  void add_event(const DumpRow& row) {
    const auto* description = row.find({"description"});
    put(database_->events, id_in(row, {"evententry", "entry"}),
        {.start = time_in(row, {"start_time"}),
         .end = time_in(row, {"end_time"}),
         .period_minutes = id_in(row, {"occurence", "occurrence"}, 0),
         .length_minutes = id_in(row, {"length"}, 0),
         .holiday = id_in(row, {"holiday"}, 0),
         .holiday_stage = id_in(row, {"holidaystage"}, 0),
         .is_world_event = id_in(row, {"world_event"}, 0) > 0,
         .description = description == nullptr ? "" : description->text},
        row);
  }

  void add_to_event(SpawnType type, const DumpRow& row) {
    const SpawnId id{.type = type,
                     .number = id_in(row, {type == SpawnType::pool ? "pool_entry" : "guid"})};
    put(database_->in_events, {id, row.whole({"evententry", "event"}, -largest_id, largest_id)}, {},
        row);
  }

  void add_link(const DumpRow& row) {
    using enum SpawnType;
    constexpr auto link_types = std::to_array<std::pair<SpawnType, SpawnType>>(
        {{creature, creature}, {creature, object}, {object, object}, {object, creature}});
    const auto [dependant, master] = link_types[row.whole({"linktype"}, 0, 3, 0)];
    put(database_->links, {SpawnId{.type = dependant, .number = id_in(row, {"guid"})}, master},
        {.master = {.type = master, .number = id_in(row, {"linkedguid"})}}, row);
  }

  Database* database_;
  ImportReport* notes_;
  std::size_t rows_ = 0;
};

}  // namespace

std::string SpawnId::name() const {
  constexpr auto types = std::to_array<std::string_view>({"creature", "object", "pool"});
  return fmt::format("{}-{}", types[static_cast<std::size_t>(type)], number);
}

void read_database(const std::vector<std::filesystem::path>& files, Database& database,
                   SourceErrors& errors, ImportReport& notes) {
  RowCollector collector{database, notes};
  auto tables = collector.tables();
  for (const auto& file : files) {
    read_dump(file, *database.texts.insert(file_label(file)).first, tables, errors);
  }
}

}  // namespace populace::azerothcore
