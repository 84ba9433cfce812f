#include "actors/registry/caps.hpp"

#include <fmt/format.h>
#include <populace/limits.hpp>
#include <utility>

namespace populace {

Error unknown_cap(const std::string& cap) {
  return {.code = ErrorCode::not_found,
          .message = fmt::format("there is no cap {:?}; define it in caps, or with set_cap", cap)};
}

Caps::Caps(HomePartition& home, Zones& zones, PartitionRows& rows) : home_{&home}, zones_{&zones} {
  for (const auto& row : rows.all<CapRow>()) {
    caps_.emplace(row.name, row);
  }
}

Handled Caps::on(const SetCap& command, const Request& /*request*/) {
  const auto known = caps_.find(command.cap);
  if (known == caps_.end() && std::ssize(caps_) >= limits::list) {
    return Error{.code = ErrorCode::limit_exceeded,
                 .message = fmt::format("there may be at most {} caps", limits::list)};
  }
  put({.name = command.cap,
       .max = command.max,
       .in_file = known == caps_.end() ? std::nullopt : known->second.in_file});
  return std::monostate{};
}

void Caps::apply_file(const Values& file, const std::set<std::string>& in_use) {
  for (auto next = caps_.begin(); next != caps_.end();) {
    auto row = (next++)->second;
    if (!row.in_file || file.contains(row.name)) {
      continue;
    }
    if (in_use.contains(row.name)) {
      row.in_file.reset();
      put(std::move(row));
    } else {
      home_->erase(row);
      caps_.erase(row.name);
    }
  }
  for (const auto& [name, max] : file) {
    if (const auto known = caps_.find(name); known == caps_.end() || known->second.in_file != max) {
      put({.name = name, .max = max, .in_file = max});
    }
  }
}

Expected<void> Caps::check_known(const std::string& cap) const {
  if (cap.empty() || caps_.contains(cap)) {
    return {};
  }
  return tl::unexpected{unknown_cap(cap)};
}

std::int64_t Caps::max_of(const std::string& cap) const {
  const auto known = caps_.find(cap);
  return known == caps_.end() ? 0 : known->second.max;
}

void Caps::put(CapRow row) {
  home_->put(row);
  if (const auto known = caps_.find(row.name);
      known != caps_.end() && known->second.max != row.max) {
    zones_->broadcast(CapChanged{.cap = row.name, .max = row.max});
  }
  auto& kept = caps_[row.name];
  kept = std::move(row);
}

}  // namespace populace
