#include "src/http/blocking_caller.hpp"

#include <fmt/core.h>
#include <utility>

namespace populace {
namespace {

Error unanswered(std::string_view why) {
  return {.code = ErrorCode::unavailable,
          .message = fmt::format("{}; the command may still take effect, so send it again only "
                                 "under the same request_id",
                                 why)};
}

}  // namespace

BlockingCaller::BlockingCaller(Gateway& gateway, ServicePort::Receiver others)
    : port_{gateway.open([this, others = std::move(others)](FromService message) {
        if (auto* reply = std::get_if<Reply>(&message)) {
          answer(reply->id, std::move(reply->outcome));
        } else if (std::holds_alternative<ServiceEnded>(message)) {
          close();
        } else if (others) {
          others(std::move(message));
        }
      })} {}

Outcome BlockingCaller::call(Command command, std::string request_id,
                             std::chrono::seconds patience) {
  std::vector<Call> one;
  one.push_back({.command = std::move(command), .request_id = std::move(request_id)});
  return std::move(call_all(std::move(one), patience).front());
}

std::vector<Outcome> BlockingCaller::call_all(std::vector<Call> calls,
                                              std::chrono::seconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  std::vector<std::future<Outcome>> answers;
  answers.reserve(calls.size());
  for (auto& one : calls) {
    answers.push_back(send(one));
  }
  std::vector<Outcome> outcomes;
  for (std::size_t i = 0; i < calls.size(); ++i) {
    if (answers[i].wait_until(deadline) == std::future_status::timeout) {
      answer(calls[i].id, unanswered(fmt::format("no answer came in {} s", patience.count())));
    }
    outcomes.push_back(answers[i].get());
  }
  return outcomes;
}

Expected<Status> BlockingCaller::status(std::chrono::seconds patience) {
  auto outcome = call(GetStatus{}, {}, patience);
  if (const auto* error = std::get_if<Error>(&outcome)) {
    return tl::unexpected{*error};
  }
  return std::get<Status>(std::move(outcome));
}

void BlockingCaller::close() {
  const std::scoped_lock lock{mutex_};
  closed_ = true;
  for (auto& [id, promise] : std::exchange(open_, {})) {
    promise.set_value(unanswered("the service is stopping"));
  }
}

std::future<Outcome> BlockingCaller::send(Call& call) {
  std::promise<Outcome> promise;
  auto outcome = promise.get_future();
  {
    const std::scoped_lock lock{mutex_};
    if (closed_) {
      promise.set_value(
          Error{.code = ErrorCode::unavailable, .message = "the service is stopping"});
      return outcome;
    }
    call.id = last_ = CallId{number(last_) + 1};
    open_.emplace(call.id, std::move(promise));
  }
  port_->send(Call{
      .id = call.id, .command = std::move(call.command), .request_id = std::move(call.request_id)});
  return outcome;
}

void BlockingCaller::answer(CallId id, Outcome outcome) {
  const std::scoped_lock lock{mutex_};
  if (auto open = open_.extract(id)) {
    open.mapped().set_value(std::move(outcome));
  }
}

}  // namespace populace
