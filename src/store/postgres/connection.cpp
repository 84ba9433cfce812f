#include "src/store/postgres/connection.hpp"

#include <array>
#include <fmt/core.h>
#include <libpq-fe.h>
#include <poll.h>
#include <utility>
#include <vector>

#include "messages/text.hpp"

namespace populace::postgres {
namespace {

constexpr int binary = 1;

std::string first_line(std::string_view text) { return printable(text.substr(0, text.find('\n'))); }

}  // namespace

Rows Connection::run(const char* statement, std::initializer_list<std::string_view> parameters) {
  make_ready();
  std::vector<const char*> values;
  std::vector<int> lengths;
  for (const auto parameter : parameters) {
    values.push_back(parameter.empty() ? "" : parameter.data());
    lengths.push_back(static_cast<int>(parameter.size()));
  }
  const std::vector formats(values.size(), binary);
  return finish(PQsendQueryParams(handle_.get(), statement, static_cast<int>(values.size()),
                                  nullptr, values.data(), lengths.data(), formats.data(),
                                  binary) == 1);
}

void Connection::run_script(const std::string& statements) {
  make_ready();
  finish(PQsendQuery(handle_.get(), statements.c_str()) == 1);
}

void Connection::fail(std::string_view cause) {
  const Failure failure{first_line(cause)};
  handle_.reset();
  in_transaction_ = false;
  throw Failure{failure};
}

void Connection::make_ready() {
  // An idle connection has something to read only if the server has ended it.
  pollfd socket{.fd = PQsocket(handle_.get()), .events = POLLIN, .revents = 0};
  while (handle_ && !in_transaction_ && poll(&socket, 1, 0) > 0) {
    if (PQconsumeInput(handle_.get()) == 0) {
      handle_.reset();
    }
  }
  if (!handle_) {
    connect();
  }
}

void Connection::connect() {
  // libpq's own complaint would quote the address, password and all.
  auto* parsed = PQconninfoParse(setup_.url.c_str(), nullptr);
  PQconninfoFree(parsed);
  if (parsed == nullptr) {
    fail("the address is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE");
  }
  const std::array<const char*, 3> keys{"dbname", "fallback_application_name", nullptr};
  const std::array<const char*, 3> values{setup_.url.c_str(), "populace", nullptr};
  handle_ = {PQconnectStartParams(keys.data(), values.data(), 1), PQfinish};
  PQsetNoticeProcessor(handle_.get(), [](void*, const char*) {}, nullptr);
  const auto deadline = std::chrono::steady_clock::now() + setup_.patience;
  for (auto need = PGRES_POLLING_WRITING; need != PGRES_POLLING_OK;
       need = PQconnectPoll(handle_.get())) {
    if (PQstatus(handle_.get()) == CONNECTION_BAD) {
      fail_with_last_error();
    }
    wait_for(need == PGRES_POLLING_READING ? POLLIN : POLLOUT, deadline);
  }
  PQsetnonblocking(handle_.get(), 1);
  // A server's own setting stands if it is stricter, such as one that waits for a standby.
  const auto settings = fmt::format(
      "SET idle_in_transaction_session_timeout = {}; "
      "SET default_transaction_isolation = 'read committed'; SET jit = off; {}",
      setup_.idle_limit.count(),
      setup_.durable ? "SELECT set_config('synchronous_commit', 'on', false) "
                       "WHERE current_setting('synchronous_commit') = 'off'"
                     : "SET synchronous_commit = off");
  finish(PQsendQuery(handle_.get(), settings.c_str()) == 1);
}

Rows Connection::finish(bool sent) {
  const auto deadline = std::chrono::steady_clock::now() + setup_.patience;
  std::shared_ptr<PGresult> last;
  while (sent) {
    const int unsent = PQflush(handle_.get());
    if (unsent < 0) {
      break;
    }
    if (PQisBusy(handle_.get()) == 1) {
      wait_for(unsent > 0 ? POLLIN | POLLOUT : POLLIN, deadline);
      sent = PQconsumeInput(handle_.get()) == 1;
    } else if (auto* result = PQgetResult(handle_.get())) {
      last = {result, PQclear};
      if (const auto* cause = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY)) {
        fail(cause);
      }
      sent = PQresultStatus(result) != PGRES_FATAL_ERROR;
    } else {
      in_transaction_ = PQtransactionStatus(handle_.get()) != PQTRANS_IDLE;
      return Rows{std::move(last)};
    }
  }
  fail_with_last_error();
}

void Connection::wait_for(short events, Deadline deadline) {
  constexpr int milliseconds_between_looks = 50;
  pollfd socket{.fd = PQsocket(handle_.get()), .events = events, .revents = 0};
  while (poll(&socket, 1, milliseconds_between_looks) <= 0) {
    if (setup_.stop.stop_requested() || std::chrono::steady_clock::now() > deadline) {
      fail(fmt::format("no answer came in {} s", to_seconds(setup_.patience)));
    }
  }
}

void Connection::fail_with_last_error() { fail(PQerrorMessage(handle_.get())); }

}  // namespace populace::postgres
