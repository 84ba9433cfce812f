#include "actors/runtime/actor.hpp"

#include <exception>
#include <fmt/format.h>
#include <populace/caf_types.hpp>

namespace populace {
namespace {

#if CAF_MAJOR_VERSION == 0
constexpr auto error_category = caf::atom("populace");
#else
constexpr auto error_category = caf::type_id_v<ErrorCode>;
#endif

}  // namespace

caf::actor Self::handle() const { return caf::actor_cast<caf::actor>(actor_); }

caf::actor Self::sender() const { return caf::actor_cast<caf::actor>(actor_->current_sender()); }

std::optional<caf::response_promise> Self::promise() const {
  if (!actor_->current_message_id().is_request()) {
    return std::nullopt;
  }
  // CAF moves the sender into the promise. Given it back, 0.17 would also answer by itself.
  auto& mail = *actor_->current_mailbox_element();
  auto sender = mail.sender;
  auto promise = actor_->make_response_promise();
  mail.sender = std::move(sender);
  mail.mid.mark_as_answered();
  return promise;
}

bool Self::has_mail() const { return actor_->peek_at_next_mailbox_element() != nullptr; }

void Self::watch(const caf::actor& other) const { actor_->monitor(other); }
void Self::quit() const { actor_->quit(); }

void Self::fail(const Error& error) const {
  log().error(fmt::format("the {} actor stops: {}", actor_->name(), error.message));
  actor_->quit(to_caf_error(error));
}

void stop(const caf::actor& actor) {
  if (actor) {
    caf::anon_send_exit(actor, caf::exit_reason::user_shutdown);
  }
}

caf::error report_failure(const Log& log, const char* actor, const std::exception_ptr& thrown) {
  std::string what = "an unknown exception";
  try {
    std::rethrow_exception(thrown);
  } catch (const std::exception& exception) {
    what = exception.what();
  } catch (...) {  // NOLINT(bugprone-empty-catch): it has no text to give
  }
  log.error(fmt::format("the {} actor failed: {}", actor, what));
  return caf::sec::runtime_error;
}

caf::error to_caf_error(const Error& error) {
#if CAF_MAJOR_VERSION == 0
  return {static_cast<std::uint8_t>(error.code), error_category, caf::make_message(error.message)};
#else
  return {error.code, error.message};
#endif
}

Error from_caf_error(const caf::error& error) {
  if (error && error.category() == error_category &&
      error.context().match_elements<std::string>()) {
    return {.code = static_cast<ErrorCode>(error.code()),
            .message = error.context().get_as<std::string>(0)};
  }
  return {.code = ErrorCode::unavailable, .message = caf_versions::text_of(error)};
}

}  // namespace populace
