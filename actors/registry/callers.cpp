#include "actors/registry/callers.hpp"

#include <fmt/format.h>
#include <populace/caf_types.hpp>
#include <utility>

#include "actors/runtime/typed_messages.hpp"
#include "messages/command_type.hpp"

namespace populace {
namespace {

Outcome id_in_use(const std::string& request_id, CommandType by) {
  return Error{.code = ErrorCode::invalid_argument,
               .message = fmt::format("request_id: {:?} was already used for {}", request_id,
                                      command_tag(by))};
}

}  // namespace

Callers::Callers(Self self, const std::vector<RequestRow>& stored) : self_{std::move(self)} {
  for (const auto& row : stored) {
    remember(row.request_id, {.command = row.command, .outcome = row.outcome});
  }
}

std::optional<Request> Callers::admit(Caller caller, std::string request_id, CommandType command) {
  const RequestNumber next{number(last_) + 1};
  if (!request_id.empty()) {
    if (const auto first = first_answers_.find(request_id); first != first_answers_.end()) {
      const auto& [answered, outcome] = first->second;
      tell_caller(self_, caller, answered == command ? outcome : id_in_use(request_id, answered));
      return std::nullopt;
    }
    if (const auto [open, is_new] = open_ids_.emplace(request_id, next); !is_new) {
      if (auto& first = open_.at(open->second); first.command == command) {
        first.callers.push_back(std::move(caller));
      } else {
        tell_caller(self_, caller, id_in_use(request_id, first.command));
      }
      return std::nullopt;
    }
  }
  last_ = next;
  auto& open = open_[next];
  open.callers.push_back(std::move(caller));
  open.request_id = request_id;
  open.command = command;
  return Request{.number = next, .id = std::move(request_id), .command = command};
}

std::optional<Request> Callers::request_named(const std::string& request_id, CommandType command) {
  const auto open = open_ids_.find(request_id);
  return open != open_ids_.end()
             ? Request{.number = open->second, .id = request_id, .command = command}
             : admit(CallSender{}, request_id, command);
}

Request Callers::ask(Continuation then) {
  ++own_;
  return *admit(std::move(then), {}, {});
}

void Callers::expect_answer(const Request& request, Answerer answerer) {
  if (const auto open = open_.find(request.number); open != open_.end()) {
    if (const auto before = std::exchange(open->second.answerer, answerer)) {
      by_answerer_.erase({*before, request.number});
    }
    by_answerer_.emplace(answerer, request.number);
  }
}

void Callers::deliver(Answer answer, bool committed) {
  auto open = open_.extract(answer.request.number);
  if (!open) {
    return;
  }
  if (const auto answerer = open.mapped().answerer) {
    by_answerer_.erase({*answerer, open.key()});
  }
  const auto& request_id = open.mapped().request_id;
  if (!request_id.empty()) {
    open_ids_.erase(request_id);
    if (committed) {
      remember(request_id, {.command = open.mapped().command, .outcome = answer.outcome});
    }
  }
  auto& callers = open.mapped().callers;
  own_ -= std::holds_alternative<Continuation>(callers.front()) ? 1 : 0;
  for (std::size_t repeat = 1; repeat < callers.size(); ++repeat) {
    tell_caller(self_, callers[repeat], answer.outcome);
  }
  tell_caller(self_, callers.front(), std::move(answer.outcome));
}

void Callers::answer_instead_of(Answerer answerer, const Outcome& outcome) {
  std::vector<RequestNumber> unanswered;
  for (auto next = by_answerer_.lower_bound({answerer, RequestNumber{}});
       next != by_answerer_.end() && next->first == answerer; ++next) {
    unanswered.push_back(next->second);
  }
  for (const auto request : unanswered) {
    deliver({.request = {.number = request}, .outcome = outcome}, false);
  }
}

void tell_caller(const Self& self, Caller& caller, Outcome outcome) {
  if (const auto* sender = std::get_if<CallSender>(&caller)) {
    self.send(sender->actor, Reply{.id = sender->id, .outcome = std::move(outcome)});
    return;
  }
  if (const auto* then = std::get_if<Continuation>(&caller)) {
    (*then)(outcome);
    return;
  }
  deliver_outcome(std::get<caf::response_promise>(caller), std::move(outcome));
}

void Callers::remember(const std::string& request_id, Remembered first) {
  if (first_answers_.emplace(request_id, std::move(first)).second) {
    answered_ids_.push_back(request_id);
  }
  while (std::ssize(answered_ids_) > self_.settings().options.kept_requests) {
    first_answers_.erase(answered_ids_.front());
    answered_ids_.pop_front();
  }
}

}  // namespace populace
