#include "src/store/postgres/connection.hpp"

#include <algorithm>
#include <array>
#include <fmt/core.h>
#include <libpq-fe.h>
#include <poll.h>
#include <utility>

#include "messages/text.hpp"
#include "src/store/postgres/address.hpp"

namespace populace::postgres {
namespace {

constexpr int binary = 1;
/// For each of several hosts, unless the address has a `connect_timeout`.
constexpr Duration patience_per_host = std::chrono::seconds{3};

std::string first_line(std::string_view text) { return printable(text.substr(0, text.find('\n'))); }

}  // namespace

Rows Connection::run(const char* statement, std::initializer_list<std::string_view> parameters) {
  make_ready();
  const bool opens = !in_transaction_;
  require(PQenterPipelineMode(handle_.get()) == 1);
  if (opens) {
    send("BEGIN ISOLATION LEVEL READ COMMITTED");
    send(local_settings().c_str());
  }
  send(statement, parameters);
  if (opens && !extra_patience_) {
    send("COMMIT");
  }
  require(PQpipelineSync(handle_.get()) == 1);
  return receive().at(opens ? 2 : 0);
}

void Connection::run_script(const std::string& statements) {
  make_ready();
  require(PQsendQuery(handle_.get(), statements.c_str()) == 1);
  receive();
}

void Connection::begin(Duration extra_patience) { extra_patience_ = extra_patience; }

void Connection::commit() {
  run_script("COMMIT");
  extra_patience_.reset();
}

void Connection::fail(std::string_view cause) {
  const Failure failure{first_line(cause)};
  handle_.reset();
  in_transaction_ = false;
  extra_patience_.reset();
  throw Failure{failure};
}

Duration Connection::patience() const {
  return setup_.patience + extra_patience_.value_or(Duration{});
}

/// `set_config(..., true)` is `SET LOCAL`. A wait for a lock ends before the client's patience
/// does, as the server would not notice that the client has left. The server's own
/// `synchronous_commit` stands if it is stricter, such as one that waits for a standby.
std::string Connection::local_settings() const {
  return fmt::format(
      "SELECT set_config('idle_in_transaction_session_timeout', '{}', true), "
      "set_config('lock_timeout', '{}', true), set_config('jit', 'off', true), "
      "set_config('synchronous_commit', {}, true)",
      setup_.idle_limit.count(), (patience() * 9 / 10).count(),
      setup_.durable ? "replace(current_setting('synchronous_commit'), 'off', 'on')" : "'off'");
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
  if (const auto flaw = flaw_in(setup_.url)) {
    fail(*flaw);
  }
  start_connecting({});
  const auto hosts = HostList::of(*handle_);
  const auto limit = std::min(
      setup_.patience,
      hosts.connect_timeout.value_or(hosts.size() > 1 ? patience_per_host : setup_.patience));
  const std::size_t preferred = *setup_.first_host;
  for (auto first = preferred; first < preferred + hosts.size(); ++first) {
    if (first > 0) {
      start_connecting(hosts.starting_from(first));
    }
    if (finish_connecting(limit)) {
      *setup_.first_host = first % hosts.size();
      PQsetnonblocking(handle_.get(), 1);
      return;
    }
  }
  fail_after_silence(limit);
}

void Connection::start_connecting(const HostList& hosts) {
  // The address overrides what comes before it. What comes after overrides it, unless it is empty.
  const auto keys = std::to_array<const char*>({"fallback_application_name", "target_session_attrs",
                                                "dbname", "host", "hostaddr", "port", nullptr});
  const auto values =
      std::to_array<const char*>({"populace", "read-write", setup_.url.c_str(), hosts.host.c_str(),
                                  hosts.hostaddr.c_str(), hosts.port.c_str(), nullptr});
  handle_ = {PQconnectStartParams(keys.data(), values.data(), 1), PQfinish};
  require(handle_ != nullptr);
  PQsetNoticeProcessor(handle_.get(), [](void*, const char*) {}, nullptr);
}

bool Connection::finish_connecting(Duration limit) {
  for (auto need = PGRES_POLLING_WRITING; need != PGRES_POLLING_OK;
       need = PQconnectPoll(handle_.get())) {
    require(PQstatus(handle_.get()) != CONNECTION_BAD);
    if (!wait_for(need == PGRES_POLLING_READING ? POLLIN : POLLOUT, limit)) {
      return false;
    }
  }
  return true;
}

void Connection::send(const char* statement, std::initializer_list<std::string_view> parameters) {
  std::vector<const char*> values;
  std::vector<int> lengths;
  for (const auto parameter : parameters) {
    values.push_back(parameter.empty() ? "" : parameter.data());
    lengths.push_back(static_cast<int>(parameter.size()));
  }
  const std::vector formats(values.size(), binary);
  require(PQsendQueryParams(handle_.get(), statement, static_cast<int>(values.size()), nullptr,
                            values.data(), lengths.data(), formats.data(), binary) == 1);
}

std::vector<Rows> Connection::receive() {
  std::vector<Rows> results;
  while (true) {
    await_result();
    const std::shared_ptr<PGresult> result{PQgetResult(handle_.get()), PQclear};
    if (!result && PQpipelineStatus(handle_.get()) == PQ_PIPELINE_OFF) {
      in_transaction_ = PQtransactionStatus(handle_.get()) != PQTRANS_IDLE;
      return results;
    }
    if (!result) {
      require(PQstatus(handle_.get()) == CONNECTION_OK);  // it only ends a statement's results
    } else if (const auto* cause = PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY)) {
      fail(cause);
    } else if (PQresultStatus(result.get()) == PGRES_PIPELINE_SYNC) {
      require(PQexitPipelineMode(handle_.get()) == 1);
    } else {
      require(PQresultStatus(result.get()) != PGRES_FATAL_ERROR);
      results.emplace_back(result);
    }
  }
}

void Connection::await_result() {
  while (true) {
    const int unsent = PQflush(handle_.get());
    require(unsent >= 0);
    if (PQisBusy(handle_.get()) == 0) {
      return;
    }
    if (!wait_for(unsent > 0 ? POLLIN | POLLOUT : POLLIN, patience())) {
      fail_after_silence(patience());
    }
    require(PQconsumeInput(handle_.get()) == 1);
  }
}

bool Connection::wait_for(short events, Duration limit) {
  constexpr int milliseconds_between_looks = 50;
  const auto deadline = std::chrono::steady_clock::now() + limit;
  pollfd socket{.fd = PQsocket(handle_.get()), .events = events, .revents = 0};
  while (poll(&socket, 1, milliseconds_between_looks) <= 0) {
    if (setup_.stop.stop_requested()) {
      fail("the answer is no longer wanted");
    }
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
  }
  return true;
}

void Connection::require(bool worked) {
  if (!worked) {
    fail(PQerrorMessage(handle_.get()));
  }
}

void Connection::fail_after_silence(Duration length) {
  fail(fmt::format("no answer came in {} s", to_seconds(length)));
}

}  // namespace populace::postgres
