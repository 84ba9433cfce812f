#include "actors/registry/dispatches.hpp"

#include <utility>

#include "messages/overloaded.hpp"

namespace populace {
namespace {

/// In a cluster, a zone's events and answers reach the journal through the home partition.
void add_to_journal(HomeState& state, JournalEntries& entries) {
  for (const auto& [request_id, outcome, command] : entries.answers) {
    if (auto request = state.callers.request_named(request_id, command)) {
      state.home.answer(Answer{.request = std::move(*request), .outcome = outcome});
    }
  }
  state.home.raise(std::move(entries.events));
}

}  // namespace

void apply_dispatch(HomeState& state, PartitionId from, DispatchRow dispatch) {
  auto& partition = *state.zones.find(from);
  if (dispatch.number > partition.last_dispatch) {
    partition.last_dispatch = dispatch.number;
    state.zones.save(partition);
    std::visit(Overloaded{
                   [&](const FlagWrite& write) {
                     state.zones.set_world_flag(write.flag, {.set = write.value});
                   },
                   [&](const SetEnded& ended) { state.owners.forget_ended_set(ended.life); },
                   [&](const BossFell& fall) { state.bosses.note(fall); },
                   [&](const GroupSpent& spent) { state.garrisons.note(spent); },
                   [&](JournalEntries& entries) { add_to_journal(state, entries); },
                   [&](const WaveRequest& request) { state.encounters.note(partition, request); },
               },
               dispatch.dispatch);
  }
  state.zones.send(partition, DispatchDone{.number = dispatch.number});
}

}  // namespace populace
