#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <populace/error.hpp>
#include <populace/time.hpp>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "src/store/postgres/host_list.hpp"
#include "src/store/postgres/values.hpp"

namespace populace::postgres {

class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Which of an address's hosts to try first. Connections that share it wait for a silent host once.
using FirstHost = std::shared_ptr<std::atomic<std::size_t>>;

struct ConnectionSetup {
  std::string url{};
  Duration patience = std::chrono::minutes{1};  ///< how long the server may be silent
  /// The server ends a transaction that waits this long for its client, and so frees its locks.
  Duration idle_limit = std::chrono::seconds{10};
  bool durable = true;     ///< else a commit does not wait for the server's disk
  std::stop_token stop{};  ///< ends any wait
  FirstHost first_host = std::make_shared<std::atomic<std::size_t>>();
};

/// One libpq connection, for one thread at a time. It connects when it is first used, and again
/// after any failure. A failure throws, and leaves no transaction open.
///
/// It keeps nothing in the server's session, which a pooler may swap between transactions: each
/// transaction makes its own settings, in the round trip of its first statement.
class Connection {
 public:
  explicit Connection(ConnectionSetup setup) : setup_{std::move(setup)} {}

  /// Outside `begin` and `commit`, it is a transaction of its own.
  Rows run(const char* statement, std::initializer_list<std::string_view> parameters = {});
  /// For several statements with no parameters, in a transaction that `run` has opened.
  void run_script(const std::string& statements);

  /// Makes one transaction of what is run until `commit`.
  void begin(Duration extra_patience = {});
  void commit();

  [[noreturn]] void fail(std::string_view cause);

 private:
  [[nodiscard]] Duration patience() const;
  [[nodiscard]] std::string local_settings() const;

  void make_ready();
  void connect();
  void start_connecting(const HostList& hosts);
  /// False if the host was silent for that long.
  bool finish_connecting(Duration limit);

  void send(const char* statement, std::initializer_list<std::string_view> parameters = {});
  /// One for each statement that was sent.
  std::vector<Rows> receive();
  void await_result();
  [[nodiscard]] bool wait_for(short events, Duration limit);

  void require(bool worked);
  [[noreturn]] void fail_after_silence(Duration length);

  ConnectionSetup setup_;
  std::shared_ptr<pg_conn> handle_;
  bool in_transaction_ = false;
  std::optional<Duration> extra_patience_;  ///< set from `begin` to `commit`
};

/// The result of `work`, or the `Failure` that it threw.
template <class Work>
Expected<std::invoke_result_t<Work>> attempt(Work work) try {
  return Expected<void>{}.map(work);
} catch (const Failure& error) {
  return failure(ErrorCode::unavailable, std::string{"PostgreSQL: "} + error.what());
}

}  // namespace populace::postgres
