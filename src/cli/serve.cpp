#include "src/cli/serve.hpp"

#include <algorithm>
#include <csignal>
#include <fmt/core.h>
#include <ostream>
#include <populace/postgres_store.hpp>
#include <populace/sqlite_store.hpp>
#include <utility>

#include "messages/text.hpp"
#include "src/config/read_file.hpp"
#include "src/config/world_file.hpp"
#include "src/http/http_service.hpp"

namespace populace {
namespace {

/// Threads inherit the mask, so this comes before the first of them.
sigset_t hold_signals() {
  std::signal(SIGXFSZ, SIG_IGN);  // a file past its size limit is a failing store, like a full disk
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGHUP, SIGINT, SIGTERM}) {
    sigaddset(&signals, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

Expected<void> run_until_stopped(HttpService& service, const sigset_t& signals,
                                 std::optional<Duration> length) {
  const auto end = length ? now() + *length : Time::max();
  while (now() < end) {
    const auto wait = std::clamp(end - now(), Duration{0}, Duration{999});
    const timespec timeout{.tv_sec = 0, .tv_nsec = std::chrono::nanoseconds{wait}.count()};
    const int signal = sigtimedwait(&signals, nullptr, &timeout);
    if (signal == SIGINT || signal == SIGTERM) {
      break;
    }
    if (signal == SIGHUP) {
      service.reload();
    }
    if (auto well = service.keep_house(); !well) {
      return well;
    }
  }
  return {};
}

Expected<std::shared_ptr<Store>> open_store(const std::string& state) {
  return is_postgres(state) ? open_postgres_store(state) : open_sqlite_store(state);
}

std::optional<ClusterOptions> cluster_from(const ServeArguments& arguments) {
  if (!arguments.cluster_listen) {
    return std::nullopt;
  }
  const auto& advertise = arguments.cluster_advertise;
  return ClusterOptions{
      .database = arguments.state,
      .listen = format_endpoint(*arguments.cluster_listen),
      .advertise = advertise ? format_endpoint(*advertise) : "",
      .zones = arguments.zones,
      .lease = arguments.lease.value_or(ClusterOptions{}.lease),
      .tls = arguments.tls.certificate.empty() ? std::nullopt : std::optional{arguments.tls}};
}

std::string state_label(const ServeArguments& arguments) {
  if (arguments.cluster_listen) {
    return "PostgreSQL, as a node of a cluster";
  }
  if (is_postgres(arguments.state)) {
    return "PostgreSQL";
  }
  std::error_code unreadable;  // which opening it will report
  return file_label(arguments.state) + (std::filesystem::exists(arguments.state, unreadable)
                                            ? ", as it was left; delete it to start afresh"
                                            : ", new");
}

void print_directions(const ServeArguments& arguments, const Endpoint& endpoint,
                      const std::string& state, std::ostream& out) {
  const auto url = "http://" + printable(format_endpoint(endpoint));
  out << fmt::format(
             "populace serves {1} at {0}\n"
             "  page     {0}/\n"
             "  state    {2}\n"
             "  world    {3}\n"
             "  status   populace ctl status{4}\n"
             "  events   curl {0}/v1/events\n"
             "  metrics  {0}/metrics\n",
             url, file_label(arguments.world), state,
             arguments.demo ? "the built-in one" : "none yet: a game connects, or give --demo",
             endpoint == Endpoint{} ? "" : " --url " + url)
      << std::flush;
}

Expected<HttpServiceSetup> setup_from(const ServeArguments& arguments, const Console& console) {
  return load_world_file(arguments.world).map([&](SpawnerOptions&& world) {
    HttpServiceSetup setup{
        .world_file = arguments.world,
        .world = std::move(world),
        .cluster = cluster_from(arguments),
        .logger = make_logger(console.err, arguments.log_format, arguments.log_level),
        .threads = arguments.threads,
        .demo = arguments.demo,
        .lifetime = arguments.lifetime,
        .max_connections = arguments.max_connections};
    setup.world_timeout = arguments.world_timeout.value_or(setup.world_timeout);
    return setup;
  });
}

Expected<void> serve(const ServeArguments& arguments, const Console& console) {
  auto access = load_token(arguments.token_file).and_then([&](std::string token) {
    return AccessRules::make(arguments.listen, std::move(token));
  });
  auto setup = access.and_then([&](const AccessRules&) { return setup_from(arguments, console); });
  if (!setup) {
    return tl::unexpected{setup.error()};
  }
  const Log log{setup->logger};
  const auto signals = hold_signals();
  const auto state = state_label(arguments);
  // Before the state, so that a port in use leaves no file behind.
  auto server = bind_server(arguments.listen, *std::move(access), log);
  auto store = server.and_then([&](const auto&) { return open_store(arguments.state); });
  if (!store) {
    return tl::unexpected{store.error()};
  }
  setup->store = *std::move(store);
  const auto endpoint = (*server)->endpoint();
  const auto service = start_http_service(*std::move(server), *std::move(setup));
  if (!service) {
    return tl::unexpected{service.error()};
  }
  log.info("listening on " + format_endpoint(endpoint));
  print_directions(arguments, endpoint, state, console.out);
  return run_until_stopped(**service, signals, arguments.length).map([&] {
    log.info("stopping");
    if (arguments.cluster_listen) {
      (*service)->drain();
    }
  });
}

}  // namespace

bool is_postgres(const std::string& state) {
  return state.starts_with("postgresql://") || state.starts_with("postgres://");
}

Expected<void> run_serve(const ServeArguments& arguments, const Console& console) {
  auto served = serve(arguments, console);
  if (!served && arguments.log_format == LogFormat::json) {
    const Log log{make_logger(console.err, LogFormat::json, LogLevel::error)};
    log.error(std::exchange(served.error().message, {}));
  }
  return served;
}

}  // namespace populace
