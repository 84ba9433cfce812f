#pragma once

#include <chrono>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <populace/error.hpp>
#include <populace/time.hpp>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>

#include "src/store/postgres/values.hpp"

struct pg_conn;

namespace populace::postgres {

class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct ConnectionSetup {
  std::string url{};
  Duration patience = std::chrono::minutes{1};  ///< for connecting, and for each statement
  /// The server ends a transaction that waits this long for its client, and so frees its locks.
  Duration idle_limit = std::chrono::seconds{10};
  bool durable = true;     ///< else a commit does not wait for the server's disk
  std::stop_token stop{};  ///< ends any wait
};

/// One libpq connection, for one thread at a time. It connects when it is first used, and again
/// after any failure. A failure throws, and leaves no transaction open.
class Connection {
 public:
  explicit Connection(ConnectionSetup setup) : setup_{std::move(setup)} {}

  Rows run(const char* statement, std::initializer_list<std::string_view> parameters = {});
  /// For several statements with no parameters.
  void run_script(const std::string& statements);
  [[noreturn]] void fail(std::string_view cause);

 private:
  using Deadline = std::chrono::steady_clock::time_point;

  void make_ready();
  void connect();
  Rows finish(bool sent);
  void wait_for(short events, Deadline deadline);
  [[noreturn]] void fail_with_last_error();

  ConnectionSetup setup_;
  std::shared_ptr<pg_conn> handle_;
  bool in_transaction_ = false;
};

/// The result of `work`, or the `Failure` that it threw.
template <class Work>
Expected<std::invoke_result_t<Work>> attempt(Work work) try {
  return Expected<void>{}.map(work);
} catch (const Failure& error) {
  return failure(ErrorCode::unavailable, std::string{"PostgreSQL: "} + error.what());
}

}  // namespace populace::postgres
