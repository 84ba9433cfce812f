#include "actors/registry/world_flags.hpp"

#include <memory>
#include <utility>

namespace populace {

WorldFlags::WorldFlags(HomePartition& home, PartitionRows& rows) : home_{&home} {
  FlagSet flags;
  for (const auto& row : rows.all<FlagRow>()) {
    if (!row.player) {
      flags.put(row.flag);
      expiries_.set(row.flag, row.until);
    }
  }
  flags_ = std::make_shared<const FlagSet>(std::move(flags));
  for (const auto& row : rows.all<FlagRiseRow>()) {
    counted_[row.flag].last_rise = row.number;
  }
}

bool WorldFlags::put(const std::string& flag, FlagValue value) {
  const bool changed = put_flag(flags_, flag, value.set);
  if (expiries_.set(flag, value.until) || changed) {
    record_flag(*home_, {.flag = flag, .until = value.until}, value.set, changed);
  }
  const auto counted = counted_.find(flag);
  const bool rose = counted != counted_.end() && (value.rose_unseen || (changed && value.set));
  if (rose) {
    counted->second.last_rise = home_->next_rise();
    home_->put(FlagRiseRow{.flag = flag, .number = counted->second.last_rise});
  }
  return changed || rose;
}

void WorldFlags::release_rises(const std::string& flag) {
  if (--counted_.at(flag).users == 0) {
    counted_.erase(flag);
    home_->erase(FlagRiseRow{.flag = flag});
  }
}

std::uint64_t WorldFlags::last_rise(const std::string& flag) const {
  const auto counted = counted_.find(flag);
  return counted == counted_.end() ? 0 : counted->second.last_rise;
}

void record_flag(HomePartition& home, const FlagRow& row, bool set, bool changed) {
  set ? home.put(row) : home.erase(row);
  if (changed) {
    home.raise({FlagChanged{{.t = home.self().now()}, row.flag, set, {}, {}, row.player}});
  }
}

}  // namespace populace
