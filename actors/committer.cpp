#include "actors/committer.hpp"

#include <algorithm>
#include <caf/system_messages.hpp>
#include <chrono>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

#include "actors/protocol/timers.hpp"

namespace populace {
namespace {

std::vector<PartitionChange> without_fences_of_drops(std::vector<PartitionChange> changes) {
  std::set<PartitionId> dropped;
  for (auto& change : std::views::reverse(changes)) {
    if (change.drop) {
      dropped.insert(change.partition);
    }
    if (dropped.contains(change.partition)) {
      change.fence = {};
    }
  }
  return changes;
}

class Committer final : public ActorState {
 public:
  static constexpr const char* name = "committer";

  Committer(Self self, CommitterStart start)
      : ActorState{std::move(self)},
        registry_{std::move(start.registry)},
        store_{std::move(start.store)},
        fences_{std::move(start.fences)},
        journal_{std::move(start.journal)},
        alarm_{std::move(start.ticker)} {
    schedule_check();
  }

  caf::behavior make_behavior() override {
    return frequent(
        [this](Batch& batch) {
          take(batch);
          flush_soon();
        },
        [this](Flush) {
          flusher_.flushed();
          if (!failing_) {
            flush();
          }
        },
        [this](Load load) {
          loads_.emplace_back(self_.sender(), load.partition);
          flush_soon();
        },
        [this](Fenced claimed) { fences_[claimed.partition] = claimed.fence; },
        [this](Wake) {
          alarm_.rang();
          check_and_flush();
        });
  }

 private:
  static constexpr Duration check_after = std::chrono::seconds{1};

  [[nodiscard]] Fence fence_of(PartitionId partition) const {
    const auto fence = fences_.find(partition);
    return fence == fences_.end() ? Fence{} : fence->second;
  }

  void take(Batch& batch) {
    auto& outputs = batch.outputs;
    if (!batch.writes.empty() || outputs.closed) {
      changes_.push_back({.partition = outputs.partition,
                          .fence = fence_of(outputs.partition),
                          .writes = std::move(batch.writes),
                          .drop = outputs.closed});
    }
    if (outputs.closed || outputs.handed_over) {
      fences_.erase(outputs.partition);
    }
    if (!outputs.events.empty()) {
      journal_.number_events(outputs.events);
    }
    for (const auto& [request, outcome] : outputs.answers) {
      if (!request.id.empty()) {
        journal_.note_answer(
            {.request_id = request.id, .outcome = outcome, .command = request.command});
      }
    }
    if (!outputs.empty()) {
      outputs_.push_back(std::move(outputs));
    }
  }

  void flush_soon() {
    if (flusher_.due(self_) && !failing_) {
      flush();
    }
  }

  void flush() {
    auto done =
        failed_.empty() ? commit() : repeat_failed_commit().and_then([this] { return commit(); });
    report(done && !loads_.empty() ? serve_loads() : done);
  }

  void check_and_flush() {
    const auto continuity = guarded([this] { return store_->check_continuity(); });
    if (continuity == Continuity::went_back) {
      end_service();
      return;
    }
    continuity ? flush() : report(tl::unexpected{continuity.error()});
    schedule_check();
  }

  /// Not on virtual time, where a simulated week would check the store 600,000 times.
  void schedule_check() {
    if (failing_ || !self_.environment()->time->is_virtual()) {
      alarm_.set(self_, self_.now() + check_after);
    }
  }

  void report(const Expected<void>& done) {
    if (failing_ == done.has_value()) {
      failing_ = !failing_;
      self_.send(registry_,
                 StoreStatus{.error = done ? std::nullopt : std::optional{done.error()}});
      schedule_check();
    }
  }

  /// The actors hold state that the store has lost, so the service must restart.
  void end_service() {
    const Error error{.code = ErrorCode::unavailable,
                      .message =
                          "the store went back: it lacks commits that it had confirmed, so "
                          "the service must start again from what it holds"};
    failing_ = true;  // so that nothing more is committed
    self_.log().error(error.message);
    send_anonymously(registry_, caf::exit_msg{{}, to_caf_error(error)});
  }

  Expected<void> commit() {
    if (auto writes = journal_.take_writes(self_.now(), !changes_.empty()); !writes.empty()) {
      changes_.push_back({.partition = journal_partition,
                          .fence = fence_of(journal_partition),
                          .writes = std::move(writes)});
    }
    if (!changes_.empty()) {
      const auto& committed = self_.environment()->instruments.committed;
      const auto began =
          committed ? std::chrono::steady_clock::now() : std::chrono::steady_clock::time_point{};
      if (auto done = guarded([&] { return store_->commit(changes_); }); !done) {
        failed_ = std::exchange(changes_, {});
        return done;
      }
      if (committed) {
        committed(std::chrono::steady_clock::now() - began, changes_.size());
      }
      changes_.clear();
    }
    if (!outputs_.empty()) {
      Draft<Committed> committed;
      committed->outputs.swap(outputs_);
      self_.send(registry_, std::move(committed));
    }
    return {};
  }

  /// A commit that seemed to fail may have been made after all. Making it again does no harm, but
  /// then the partitions that it dropped have lost their fences, so it is also tried without those.
  Expected<void> repeat_failed_commit() {
    auto done = guarded([&] { return store_->commit(failed_); });
    if (!done && std::ranges::any_of(failed_, &PartitionChange::drop)) {
      if (guarded([&] { return store_->commit(without_fences_of_drops(failed_)); })) {
        done = {};
      }
    }
    return done.map([this] { failed_.clear(); });
  }

  Expected<void> serve_loads() {
    for (; !loads_.empty(); loads_.erase(loads_.begin())) {
      const auto partition = loads_.front().second;
      auto rows = guarded([&] { return PartitionRows::load(*store_, partition); });
      if (!rows) {
        return tl::unexpected{rows.error()};
      }
      self_.send(loads_.front().first, Loaded{.partition = partition, .rows = std::move(*rows)});
    }
    return {};
  }

  /// A game's own store may throw.
  template <class Operation>
  static std::invoke_result_t<Operation> guarded(Operation operation) {
    try {
      return operation();
    } catch (const std::exception& exception) {
      return failure(ErrorCode::unavailable, exception.what());
    }
  }

  caf::actor registry_;
  std::shared_ptr<Store> store_;
  std::map<PartitionId, Fence> fences_;
  Journal journal_;
  std::vector<PartitionChange> changes_;
  std::vector<PartitionChange> failed_;  ///< of a failed commit; retried before `changes_`
  std::vector<Outputs> outputs_;
  std::vector<std::pair<caf::actor, PartitionId>> loads_;
  bool failing_ = false;
  Alarm alarm_;
  Flusher flusher_;
};

}  // namespace

caf::actor spawn_committer(caf::actor_system& system, EnvironmentPtr environment,
                           CommitterStart start, Launch launch) {
  return spawn<Committer>(system, std::move(environment), std::move(start), launch);
}

}  // namespace populace
