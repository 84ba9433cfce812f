#pragma once

// Between a zone and the actors of its spawners and sets.

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>
#include <concepts>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "actors/protocol/request.hpp"
#include "actors/protocol/timers.hpp"
#include "src/rules/bookkeeping/cap_table.hpp"
#include "src/rules/owners/owner.hpp"
#include "src/rules/owners/surroundings.hpp"

namespace populace {

/// Notices from the world, each with its ticket. The request gets an empty answer.
struct Notices {
  std::vector<Notice> notices{};
  Request request{};
  std::optional<Time> held_since{};  ///< while its zone has no node
};
BOOST_DESCRIBE_STRUCT(Notices, (), (notices, request, held_since))

/// All zero if the notice has none.
inline Ticket ticket_in(const Notice& notice) {
  return std::visit(
      [](const auto& some) { return std::optional<Ticket>{some.ticket}.value_or(Ticket{}); },
      notice);
}

/// The world is gone. The next `Inventory` attaches one again.
struct Detach {};
BOOST_DESCRIBE_STRUCT(Detach, (), ())

/// Gives an entity to the world. Answered with whether it was alive.
struct Release {
  Request request{};
  Ticket ticket{};
};
BOOST_DESCRIBE_STRUCT(Release, (), (request, ticket))

/// Has the world despawn an entity. Answered with whether it was alive.
struct Despawn {
  Request request{};
  Ticket ticket{};
  bool defeated = false;
};
BOOST_DESCRIBE_STRUCT(Despawn, (), (request, ticket, defeated))

/// Answered with whether it was still running.
struct End {
  Request request{};
  LifeId life{};
  Dismissal dismissal{};
};
BOOST_DESCRIBE_STRUCT(End, (), (request, life, dismissal))

/// Answered with whether it was still running.
struct Reset {
  Request request{};
  LifeId life{};
  bool clear_flag = false;
};
BOOST_DESCRIBE_STRUCT(Reset, (), (request, life, clear_flag))

/// Answered with the number of slots whose waits it has ended.
struct EndWaits {
  Request request{};
  LifeId life{};
};
BOOST_DESCRIBE_STRUCT(EndWaits, (), (request, life))

/// Answered with an `EntityPage` that has the kind and place of each that the owner still holds.
struct Describe {
  Request request{};
  LifeId life{};
  std::vector<SpawnConfirmed> entities{};
};
BOOST_DESCRIBE_STRUCT(Describe, (), (request, life, entities))

/// The instance is kept. Spawners despawn and remember their entities, and sets end.
struct Suspend {};
BOOST_DESCRIBE_STRUCT(Suspend, (), ())

/// Asks a spawner for its `Explanation`.
struct Inquire {
  Request request{};
  LifeId life{};
};
BOOST_DESCRIBE_STRUCT(Inquire, (), (request, life))

/// So many orders fit under the owner's cap and the zone's `spawn_budget`. It is to be used at
/// once.
struct Allowance {
  std::int64_t orders = 0;
};

struct Redefine {
  BlueprintPtr blueprint{};
  Surroundings surroundings{};
};

/// The owner is to repeat its unanswered orders, if that is due.
struct RepeatOrders {};

using OwnerInput =
    std::variant<Wake, Notices, Inventory, Detach, Release, End, Reset, Inquire, Redefine,
                 WatchedFlags, Neighbourhood, PlayerChanges, GameClock, Allowance, Despawn,
                 EndWaits, Describe, Suspend, Controls, WaveEnd, RepeatOrders>;

/// The request that an input of an owner or a zone carries, if any.
template <class... Inputs>
const Request* request_in(const std::variant<Inputs...>& input) {
  return std::visit(
      [](const auto& some_input) -> const Request* {
        if constexpr (requires { some_input.request; }) {
          return &some_input.request;
        }
        return nullptr;
      },
      input);
}

/// Shared, because the zone keeps each input until its step is in, to repeat it after a failure.
class ToOwner {
 public:
  ToOwner() = default;
  template <class Input>
    requires std::constructible_from<OwnerInput, Input>
  explicit ToOwner(Input&& input, std::int32_t headcount = 0)
      : content_{new Content{std::forward<Input>(input), headcount}} {}

  [[nodiscard]] const OwnerInput& input() const { return content_->input; }
  /// Of the zone's players, as it sent the input.
  [[nodiscard]] std::int32_t headcount() const { return content_->headcount; }

 private:
  friend class UnansweredInputs;

  struct Content final : boost::intrusive_ref_counter<Content> {
    template <class Input>
    Content(Input&& some_input, std::int32_t players)
        : headcount{players}, input{std::forward<Input>(some_input)} {}

    static void* operator new(std::size_t /*bytes*/) { return BlockCache<Content>::allocate(); }
    static void operator delete(void* block) { BlockCache<Content>::deallocate(block); }

    std::int32_t headcount;
    // The zone's own, for its queue.
    bool queued = false;
    boost::intrusive_ptr<Content> next;
    OwnerInput input;
  };

  explicit ToOwner(boost::intrusive_ptr<Content> content) : content_{std::move(content)} {}

  boost::intrusive_ptr<Content> content_;
};

/// The result of one input. An owner sends exactly one for each, and nothing else.
struct Step {
  LifeId life{};
  Owner::Changes changes{};
  std::shared_ptr<Answer> answer{};        ///< large and rare, so not in line
  std::optional<Attachment> attachment{};  ///< under which its orders were made
  std::optional<Time> wake{};
  std::optional<Time> repeat{};  ///< when `RepeatOrders` is due
  std::optional<Box> reach{};    ///< the area in which it watches players
  bool follows_clock = false;
  bool finished = false;  ///< this is its last step
  bool cleared = false;   ///< it has ended without despawning anything
  Demand demand{};

  void reply(const Request& request, Outcome outcome) {
    if (request) {
      answer = std::make_shared<Answer>(Answer{.request = request, .outcome = std::move(outcome)});
    }
  }
};

struct OwnerStart {
  caf::actor zone{};
  OwnerSetup setup{};
  StoredOwner stored{};
  std::optional<Attachment> attachment{};
  Surroundings surroundings{};
  bool after_downtime = false;
};

}  // namespace populace

POPULACE_LOCAL_MESSAGE(populace::ToOwner, 61)
POPULACE_LOCAL_MESSAGE(populace::Step, 62)
