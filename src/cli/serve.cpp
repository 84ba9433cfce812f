#include "src/cli/serve.hpp"

#include <algorithm>
#include <csignal>
#include <fmt/core.h>
#include <functional>
#include <ostream>
#include <populace/postgres_store.hpp>
#include <utility>

#include "messages/text.hpp"
#include "src/config/read_file.hpp"
#include "src/config/world_reading.hpp"
#include "src/http/http_service.hpp"
#include "src/import/output_check.hpp"
#include "src/state/drop_jobs.hpp"
#include "src/store/postgres/address.hpp"
#include "src/store/postgres/backup.hpp"
#include "src/store/sqlite_backup.hpp"

namespace populace {
namespace {

/// They wait until they are asked for. Threads inherit the mask, so this comes before the first.
sigset_t hold_signals(std::initializer_list<int> held) {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : held) {
    sigaddset(&signals, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

Expected<void> run_until_stopped(HttpService& service, const sigset_t& signals, Time end) {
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

struct OpenState {
  std::shared_ptr<Store> store{};
  MakeBackup make_backup{};
};

Expected<OpenState> open_state(const std::string& state) {
  if (!is_postgres(state)) {
    return StateFileStore::open(state).map([](const std::shared_ptr<StateFileStore>& store) {
      return OpenState{store,
                       [store](const std::stop_token& stop) { return store->back_up(stop); }};
    });
  }
  const auto back_up = [state](const std::stop_token& stop) {
    return back_up_rows(
        [&](const RowSink& sink) { return postgres::read_snapshot(state, stop, sink); });
  };
  return open_postgres_store(state).map(
      [&](const std::shared_ptr<Store>& store) { return OpenState{store, back_up}; });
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

Expected<AccessRules> access_from(const ServeArguments& arguments) {
  return load_token(arguments.token_file).and_then([&](const std::string& token) {
    const auto& file = arguments.read_only_token_file;
    return (file ? load_token(file) : std::string{}).and_then([&](const std::string& read_only) {
      return AccessRules::make(arguments.listen, token, read_only);
    });
  });
}

std::string state_label(const ServeArguments& arguments) {
  if (arguments.cluster_listen) {
    return "PostgreSQL, as a node of a cluster";
  }
  if (is_postgres(arguments.state)) {
    return "PostgreSQL";
  }
  std::error_code unreadable;  // opening the file reports this later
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

Expected<SpawnerOptions> read_world_beside_state(const ServeArguments& arguments) {
  return read_valid_world(arguments.world).and_then([&](WorldReading&& reading) {
    for (const auto& file : {arguments.token_file, arguments.read_only_token_file}) {
      if (file) {
        reading.files.push_back(*file);
      }
    }
    return check_side_files(arguments.state, reading.files).map([&] {
      return std::move(reading.world);
    });
  });
}

Expected<HttpServiceSetup> setup_from(const ServeArguments& arguments,
                                      const std::shared_ptr<spdlog::logger>& logger) {
  return read_world_beside_state(arguments).map([&](SpawnerOptions&& world) {
    HttpServiceSetup setup{.world_file = arguments.world,
                           .world = std::move(world),
                           .cluster = cluster_from(arguments),
                           .logger = logger,
                           .threads = arguments.threads,
                           .demo = arguments.demo,
                           .lifetime = arguments.lifetime,
                           .max_connections = arguments.max_connections};
    setup.world_timeout = arguments.world_timeout.value_or(setup.world_timeout);
    return setup;
  });
}

/// The actors and their routes, from one recovery to the next.
struct Running {
  std::unique_ptr<HttpService> service{};
  const HttpServer* server = nullptr;
};

Expected<Running> start_on(std::unique_ptr<HttpServer> server, OpenState state,
                           HttpServiceSetup setup) {
  const auto* serving = server.get();
  setup.store = std::move(state.store);
  setup.make_backup = std::move(state.make_backup);
  return start_http_service(std::move(server), std::move(setup))
      .map([&](std::unique_ptr<HttpService>&& service) {
        return Running{.service = std::move(service), .server = serving};
      });
}

/// Stops a service that has failed, and starts another if that was because its store went back.
Expected<Running> restart(Running failed, const Error& cause, const OpenState& state,
                          const std::function<Expected<HttpServiceSetup>()>& read_setup) {
  auto server = failed.server->successor();
  failed = {};  // its committer is the store's only other user
  if (!state.store || state.store->check_continuity() != Continuity::went_back) {
    return tl::unexpected{cause};
  }
  return read_setup().and_then([&](HttpServiceSetup&& setup) {
    return start_on(std::move(server), state, std::move(setup));
  });
}

Expected<void> serve(const ServeArguments& arguments, const Console& console) {
  // A SIGHUP during the start reloads after it. SIGINT and SIGTERM still end the start at once.
  hold_signals({SIGHUP});
  std::signal(SIGXFSZ, SIG_IGN);  // a file past its size limit is a failing store, like a full disk
  const auto logger = make_logger(console.err, arguments.log_format, arguments.log_level);
  const auto read_setup = [&] { return setup_from(arguments, logger); };
  auto access = access_from(arguments);
  auto setup = access.and_then([&](const AccessRules&) { return read_setup(); });
  if (!setup) {
    return tl::unexpected{setup.error()};
  }
  const Log log{logger};
  const auto signals = hold_signals({SIGHUP, SIGINT, SIGTERM});
  const auto state = state_label(arguments);
  // Before the state, so that a port in use leaves no file behind.
  auto server = bind_server(arguments.listen, *std::move(access), log);
  auto opened = server.and_then([&](const auto&) { return open_state(arguments.state); });
  if (!opened) {
    return tl::unexpected{opened.error()};
  }
  if (arguments.drops_jobs) {
    const auto dropped = drop_jobs(*opened->store);
    if (!dropped) {
      return tl::unexpected{dropped.error()};
    }
    log.warn(
        fmt::format("garrison jobs dropped: {}, with {} groups", dropped->jobs, dropped->groups));
  }
  const auto endpoint = (*server)->endpoint();
  // A node recovers by itself, and needs this store only to begin.
  const auto kept = arguments.cluster_listen ? OpenState{} : *opened;
  auto running = start_on(*std::move(server), *std::move(opened), *std::move(setup));
  if (!running) {
    return tl::unexpected{running.error()};
  }
  log.info("listening on " + format_endpoint(endpoint));
  print_directions(arguments, endpoint, state, console.out);
  const auto end = arguments.length ? now() + *arguments.length : Time::max();
  for (auto ran = run_until_stopped(*running->service, signals, end); !ran;
       ran = run_until_stopped(*running->service, signals, end)) {
    running = restart(*std::move(running), ran.error(), kept, read_setup);
    if (!running) {
      return tl::unexpected{running.error()};
    }
    log.warn("the service has started again from what the store holds");
  }
  log.info("stopping");
  if (arguments.cluster_listen) {
    running->service->drain();
  }
  return {};
}

}  // namespace

bool is_postgres(const std::string& state) { return postgres::looks_like_address(state); }

Expected<void> check_side_files(const std::string& state,
                                const std::vector<std::filesystem::path>& inputs) {
  std::vector<OutputFile> side_files;
  if (!is_postgres(state)) {
    for (const auto* suffix : side_file_suffixes) {
      side_files.push_back(
          {.path = resolve_for_writing(state) += suffix, .content = "stored state"});
    }
  }
  return check_outputs(side_files, inputs);
}

bool has_stray_password(const std::vector<std::string>& arguments) {
  std::string_view previous;
  for (const auto& argument : arguments) {
    const bool is_state = previous == "--state" || argument.starts_with("--state=");
    if (!is_state && is_postgres(argument) && postgres::may_hold_password(argument)) {
      return true;
    }
    previous = argument;
  }
  return false;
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
