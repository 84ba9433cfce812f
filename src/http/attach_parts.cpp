#include "src/http/attach_parts.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <iterator>
#include <limits>
#include <tuple>
#include <utility>

namespace populace {
namespace {

template <class Entry, class TextBytes>
std::size_t list_bytes(const std::vector<Entry>& list, TextBytes text_bytes) {
  auto bytes = list.size() * sizeof(Entry);
  for (const auto& entry : list) {
    bytes += text_bytes(entry);
  }
  return bytes;
}

std::size_t bytes_of_lists(const Attach& attach) {
  const auto of_removal = [](const RemoveEntity& one) { return one.by ? one.by->size() : 0; };
  const auto of_player = [](const MovePlayer& one) { return one.player.size() + one.zone.size(); };
  const auto of_instance = [](const InstanceRef& one) { return one.zone.size(); };
  return attach.live.size() * sizeof(SpawnConfirmed) + list_bytes(attach.removals, of_removal) +
         list_bytes(attach.players, of_player) +
         (attach.instances ? list_bytes(*attach.instances, of_instance) : 0);
}

template <class Entry>
void move_entries(std::vector<Entry>& from, std::vector<Entry>& to) {
  std::ranges::move(std::exchange(from, {}), std::back_inserter(to));
}

}  // namespace

std::size_t attach_budget_bytes(std::int64_t max_entities) {
  constexpr std::size_t for_each_entity = 128;
  static_assert(std::max(sizeof(SpawnConfirmed), sizeof(RemoveEntity)) <= for_each_entity);
  constexpr std::size_t for_the_rest = std::size_t{64} << 20U;  // players, instances and strays
  constexpr auto most_entities = std::numeric_limits<std::size_t>::max() / 2 / for_each_entity;
  return for_the_rest + for_each_entity * std::min<std::size_t>(max_entities, most_entities);
}

Expected<std::optional<Attach>> AttachParts::add(AttachPart next, Clock::time_point now) {
  if (next.part == 1) {
    clear();
    memory_.emplace(*budget_);
  } else if (!is_continued_by(next)) {
    clear();
    return failure(ErrorCode::not_found,
                   fmt::format("no attach waits for part {} of {} with this request, epoch and "
                               "incarnation; start again at part 1",
                               next.part, next.parts));
  }
  const bool is_last = next.part == next.parts;
  if (!is_last && !memory_->add(sizeof(Held) + bytes_of_lists(next.attach))) {
    clear();
    return failure(ErrorCode::limit_exceeded,
                   fmt::format("unfinished attaches have passed the limit of {} MiB, which follows "
                               "from max_entities",
                               budget_->bytes() >> 20U));
  }
  held_.push_back({.posted = std::move(next), .arrived = now});
  return is_last ? std::optional{join()} : std::nullopt;
}

void AttachParts::expire(Clock::time_point time) {
  if (!held_.empty() && held_.back().arrived < time) {
    clear();
  }
}

void AttachParts::clear() {
  held_ = std::vector<Held>{};
  memory_.reset();
}

bool AttachParts::is_continued_by(const AttachPart& next) const {
  const auto head = [](const AttachPart& one) {
    return std::tie(one.parts, one.attach.request, one.attach.epoch, one.attach.incarnation);
  };
  return next.part == std::ssize(held_) + 1 && head(next) == head(held_.front().posted);
}

Attach AttachParts::join() {
  const auto& first = held_.front().posted.attach;
  Attach whole{.protocol = first.protocol,
               .request = first.request,
               .incarnation = first.incarnation,
               .epoch = first.epoch};
  std::size_t live = 0;
  for (const auto& held : held_) {
    live += held.posted.attach.live.size();
  }
  whole.live.reserve(live);
  for (auto& [posted, arrived] : held_) {
    auto& part = posted.attach;
    for (auto& removal : part.removals) {
      removal.seconds_ago += std::chrono::duration<double>{held_.back().arrived - arrived}.count();
    }
    move_entries(part.live, whole.live);
    move_entries(part.removals, whole.removals);
    move_entries(part.players, whole.players);
    if (part.instances) {
      move_entries(*part.instances, whole.instances ? *whole.instances : whole.instances.emplace());
    }
  }
  clear();
  return whole;
}

}  // namespace populace
