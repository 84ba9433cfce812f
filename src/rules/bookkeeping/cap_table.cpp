#include "src/rules/bookkeeping/cap_table.hpp"

#include <algorithm>

namespace populace {

void CapTable::join(const std::string& cap, std::int64_t max, Member member) {
  if (const auto known = members_.find(member.life);
      known == members_.end() || known->second.cap->name != cap) {
    leave(member.life);
    auto& joined = caps_.try_emplace(cap, Cap{.name = cap}).first->second;
    members_[member.life] = {.life = member.life,
                             .id = member.id,
                             .cap = &joined,
                             .demand = {.occupied = member.occupied},
                             .unanswered = member.unanswered_inputs};
    ++joined.members;
    joined.used += member.occupied;
    if (member.unanswered_inputs > 0) {
      joined.busy.insert(member.life);
    }
  }
  set_max(cap, max);
}

void CapTable::leave(LifeId life) {
  const auto node = members_.extract(life);
  if (!node) {
    return;
  }
  const auto& entry = node.mapped();
  auto& cap = *entry.cap;
  cap.used -= entry.demand.occupied + entry.granted;
  cap.newcomers.erase(entry.id);
  cap.busy.erase(life);
  if (entry.in_queue) {
    cap.queue.erase(*entry.in_queue);
  }
  if (entry.in_urgent) {
    cap.urgent.erase(*entry.in_urgent);
  }
  if (entry.awaited > 0) {
    --*cap.awaited;
  }
  note_change(cap);
  if (--cap.members == 0) {
    changed_.erase(cap.name);
    caps_.erase(caps_.find(cap.name));
  }
}

void CapTable::set_max(const std::string& cap, std::int64_t max) {
  if (const auto found = caps_.find(cap); found != caps_.end()) {
    found->second.max = max;
    note_change(found->second);
  }
}

void CapTable::forget_inputs(LifeId life) {
  if (const auto found = members_.find(life); found != members_.end()) {
    auto& entry = found->second;
    entry.unanswered = 1;
    entry.awaited = std::min<std::int64_t>(entry.awaited, 1);
    note_step(life, {.occupied = entry.demand.occupied}, 0, false);
  }
}

void CapTable::note_input(LifeId life) {
  if (auto& entry = members_.at(life); entry.unanswered++ == 0) {
    entry.cap->busy.insert(life);
  }
}

void CapTable::note_step(LifeId life, Demand demand, std::int64_t allowed, bool allowance_pending) {
  auto& entry = members_.at(life);
  auto& cap = *entry.cap;
  cap.used -= entry.demand.occupied + entry.granted;
  entry.demand = demand;
  entry.granted = std::max<std::int64_t>(entry.granted - allowed, 0);
  if (!allowance_pending) {
    entry.granted = std::min(entry.granted, demand.wanted);
  }
  cap.used += entry.demand.occupied + entry.granted;
  if (--entry.unanswered == 0) {
    cap.busy.erase(life);
  }
  if (entry.awaited == 1) {
    --*cap.awaited;
  }
  if (entry.awaited > 0) {
    --entry.awaited;
  }
  if ((demand.wanted > entry.granted && !entry.in_queue) ||
      (demand.urgent > entry.granted && !entry.in_urgent)) {
    cap.newcomers.emplace(entry.id, &entry);
  }
  note_change(cap);
}

CapTable::Grants CapTable::share_out() {
  Grants grants;
  // One that waits for a step is changed again by that step.
  for (const auto& name : std::exchange(changed_, {})) {
    auto& cap = caps_.at(name);
    const bool has_work = !cap.newcomers.empty() || (cap.used < cap.max && !cap.queue.empty());
    if (has_work && is_settled(cap)) {
      serve(cap, grants);
    }
  }
  return grants;
}

std::int64_t CapTable::confirm(LifeId life, std::int64_t orders) {
  const auto found = members_.find(life);
  if (found == members_.end()) {
    return orders;
  }
  auto& entry = found->second;
  auto& cap = *entry.cap;
  const auto excess = std::min({cap.used - cap.max, entry.granted, orders});
  if (excess <= 0) {
    return orders;
  }
  entry.granted -= excess;
  cap.used -= excess;
  cap.newcomers.emplace(entry.id, &entry);
  note_change(cap);
  return orders - excess;
}

bool CapTable::is_settled(Cap& cap) {
  if (!cap.awaited) {
    cap.awaited = std::ssize(cap.busy);
    for (const auto life : cap.busy) {
      auto& entry = members_.at(life);
      entry.awaited = entry.unanswered;
    }
  }
  if (cap.awaited == 0) {
    cap.awaited.reset();
  }
  return !cap.awaited;
}

void CapTable::serve(Cap& cap, Grants& grants) {
  for (const auto& [id, entry] : std::exchange(cap.newcomers, {})) {
    if (!entry->in_queue) {
      entry->in_queue = cap.queue.insert(cap.queue.end(), entry);
    }
    if (!entry->in_urgent && entry->demand.urgent > 0) {
      entry->in_urgent = cap.urgent.insert(cap.urgent.end(), entry);
    }
  }
  std::unordered_map<LifeId, std::size_t> place_in_grants;
  const auto serve_queue = [&](Queue& queue, auto Entry::* position, auto Demand::* wanted) {
    while (!queue.empty() && cap.used < cap.max) {
      auto& entry = *queue.front();
      if (entry.demand.*wanted > entry.granted) {
        const auto [place, is_new] = place_in_grants.try_emplace(entry.life, grants.size());
        if (is_new) {
          grants.emplace_back(entry.life, 0);
        }
        ++grants[place->second].second;
        ++entry.granted;
        ++cap.used;
      }
      if (entry.demand.*wanted > entry.granted) {
        queue.splice(queue.end(), queue, queue.begin());
      } else {
        (entry.*position).reset();
        queue.pop_front();
      }
    }
  };
  serve_queue(cap.urgent, &Entry::in_urgent, &Demand::urgent);
  serve_queue(cap.queue, &Entry::in_queue, &Demand::wanted);
}

}  // namespace populace
