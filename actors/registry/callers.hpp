#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include "actors/protocol/request.hpp"
#include "actors/runtime/actor.hpp"
#include "src/state/journal_rows.hpp"

namespace populace {

/// The sender of a `Call`.
struct CallSender {
  caf::actor actor{};
  CallId id{};
};

/// For a request of the registry's own.
using Continuation = std::function<void(const Outcome&)>;

using Caller = std::variant<CallSender, caf::response_promise, Continuation>;

/// Gives a caller its outcome, in the form that it asked in.
void tell_caller(const Self& self, Caller& caller, Outcome outcome);

enum class HomeActor : std::uint8_t { clock, generator };

/// Who is to answer a request: a zone, a boss, the clock or the generator.
using Answerer = std::variant<PartitionId, SpawnerId, HomeActor>;

/// Those who wait for an answer, and the first answers to `request_id`s.
class Callers {
 public:
  Callers(Self self, const std::vector<RequestRow>& stored);

  /// Nothing if the id was seen before: the caller then gets the first answer, now or when it
  /// comes, or an error if that was to another type of command.
  std::optional<Request> admit(Caller caller, std::string request_id, CommandType command);
  /// The open request of this id, or a new one that nobody waits for. Nothing if it is answered.
  std::optional<Request> request_named(const std::string& request_id, CommandType command);
  /// A request of the registry's own. `then` gets the answer once that is committed.
  Request ask(Continuation then);
  /// Notes which actor has the request, in case that one ends.
  void expect_answer(const Request& request, Answerer answerer);

  /// `committed` says whether the answer is in the journal, and so holds for its `request_id`.
  void deliver(Answer answer, bool committed);
  /// Answers every request that was with an actor that has ended.
  void answer_instead_of(Answerer answerer, const Outcome& outcome);

  /// Not counting the registry's own.
  [[nodiscard]] std::size_t open() const { return open_.size() - own_; }

 private:
  struct Open {
    std::vector<Caller> callers{};
    std::string request_id{};
    CommandType command{};
    std::optional<Answerer> answerer{};
  };

  struct Remembered {
    CommandType command{};
    Outcome outcome{};
  };

  void remember(const std::string& request_id, Remembered first);

  Self self_;
  RequestNumber last_{};
  std::map<RequestNumber, Open> open_;
  std::size_t own_ = 0;
  std::set<std::pair<Answerer, RequestNumber>> by_answerer_;
  std::unordered_map<std::string, RequestNumber> open_ids_;
  std::unordered_map<std::string, Remembered> first_answers_;
  std::deque<std::string> answered_ids_;  ///< oldest first
};

}  // namespace populace
