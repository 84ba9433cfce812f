#pragma once

#include <populace/store.hpp>
#include <vector>

#include "actors/protocol/request.hpp"
#include "actors/runtime/actor.hpp"
#include "src/state/rows.hpp"

namespace populace {

/// A zone's owners have compared an `Inventory` with their slots, and have named all its strays.
struct Reconciled {
  Epoch epoch{};
  bool complete = true;  ///< false if an owner that keeps failing has not compared it
};
BOOST_DESCRIBE_STRUCT(Reconciled, (), (epoch, complete))

/// What a partition sends out. None of it is released before its batch is committed.
struct Outputs {
  PartitionId partition{};
  std::vector<IndexUpdate> index_updates{};
  std::vector<DispatchRow> dispatches{};
  std::vector<Answer> answers{};
  std::vector<Event> events{};
  std::vector<Orders> orders{};
  bool closed = false;       ///< the partition is empty and forgotten, and its zone actor has ended
  bool handed_over = false;  ///< its zone actor has ended, and another node may claim it
  bool frees_mail = false;   ///< messages for other nodes are waiting for this commit
  bool drained = false;      ///< it is suspended, and the world has none of its entities
  bool asleep = false;       ///< its zone actor has ended, and it needs no other
  std::optional<Reconciled> reconciled{};
  std::optional<Time> repeat_probe{};  ///< when a `RepeatProbe` was sent

  std::vector<Order>& orders_of(Epoch epoch) {
    if (orders.empty() || orders.back().epoch != epoch) {
      orders.emplace_back().epoch = epoch;
    }
    return orders.back().orders;
  }
  void add_order(Epoch epoch, Order order) { orders_of(epoch).push_back(std::move(order)); }

  [[nodiscard]] bool empty() const {
    return index_updates.empty() && dispatches.empty() && answers.empty() && events.empty() &&
           orders.empty() && !closed && !handed_over && !frees_mail && !drained && !asleep &&
           !reconciled && !repeat_probe;
  }
};
BOOST_DESCRIBE_STRUCT(Outputs, (),
                      (partition, index_updates, dispatches, answers, events, orders, closed,
                       handed_over, frees_mail, drained, asleep, reconciled, repeat_probe))

/// The steps of one partition that are to be committed together.
struct Batch {
  std::vector<Write> writes{};
  Outputs outputs{};

  [[nodiscard]] bool empty() const { return writes.empty() && outputs.empty(); }
};

/// The outputs of the batches of one commit, in order, with their events numbered.
struct Committed {
  std::vector<Outputs> outputs{};
};
BOOST_DESCRIBE_STRUCT(Committed, (), (outputs))

/// A partition was claimed, so its batches are committed under this fence from now on.
struct Fenced {
  PartitionId partition{};
  Fence fence{};
};

/// Asks for a partition's rows, as they are after every batch that was sent before.
struct Load {
  PartitionId partition{};
};

struct Loaded {
  PartitionId partition{};
  PartitionRows rows{};
};

/// The store has begun to fail or, without an error, works again.
struct StoreStatus {
  std::optional<Error> error{};
};

}  // namespace populace

POPULACE_LOCAL_MESSAGE(populace::Batch, 1)
POPULACE_LOCAL_MESSAGE(populace::Committed, 2)
POPULACE_LOCAL_MESSAGE(populace::Fenced, 3)
POPULACE_LOCAL_MESSAGE(populace::Load, 4)
POPULACE_LOCAL_MESSAGE(populace::Loaded, 5)
POPULACE_LOCAL_MESSAGE(populace::StoreStatus, 6)
