#include "src/http/http_service.hpp"

#include <fmt/core.h>
#include <utility>

#include "src/config/read_file.hpp"
#include "src/http/command_route.hpp"
#include "src/http/demo_world.hpp"
#include "src/http/event_streams.hpp"
#include "src/http/metrics.hpp"
#include "src/http/page_routes.hpp"
#include "src/http/recording_gateway.hpp"
#include "src/http/reloader.hpp"
#include "src/http/world_sessions.hpp"

namespace populace {
namespace {

constexpr std::size_t longest_queue = 100'000;
constexpr std::string_view cut_off = "this node is cut off from its cluster; try another";

HttpResponse plain_text(int status, std::string text) {
  return {.status = status, .content_type = "text/plain; charset=utf-8", .body = std::move(text)};
}

/// A copy of all but the lists, which may be huge.
SpawnerOptions without_lists(SpawnerOptions& world) {
  auto lists = std::tuple{std::exchange(world.populations, {}), std::exchange(world.bosses, {}),
                          std::exchange(world.garrisons, {})};
  auto rest = world;
  std::tie(world.populations, world.bosses, world.garrisons) = std::move(lists);
  return rest;
}

class RoutedService final : public HttpService {
 public:
  /// The lists of `setup.world` are not looked at.
  RoutedService(std::unique_ptr<Gateway> gateway, Metrics metrics, PageSetup page,
                std::unique_ptr<HttpServer> server, const HttpServiceSetup& setup)
      : gateway_{std::move(gateway)},
        log_{setup.logger},
        metrics_{std::move(metrics)},
        service_{*gateway_, [this](FromService message) { hear(std::move(message)); }},
        reloader_{service_, setup.world_file, setup.world, log_},
        streams_{*gateway_, service_, events_, setup.max_connections / 4},
        worlds_{*gateway_,
                {.worlds = setup.max_connections / 4,
                 .queued_orders = longest_queue,
                 .attach_bytes = attach_budget_bytes(setup.world.max_entities),
                 .timeout = setup.world_timeout},
                log_},
        backups_{setup.make_backup},
        page_{*gateway_, std::move(page)},
        server_{std::move(server)} {
    service_.port().send(Subscribe{.batched = true});
  }

  ~RoutedService() override {
    streams_.close();
    backups_.close();
    worlds_.close();
    server_->stop();
    worlds_.close();  // again, for one that connected meanwhile
    // Waits until the worlds' last reports are committed, since any answer comes after that.
    service_.call(GetClock{}, {}, std::chrono::seconds{5});
    service_.close();
    if (demo_) {
      demo_->close();
    }
  }

  Expected<void> begin(const HttpServiceSetup& setup) {
    const auto status = service_.status(std::chrono::minutes{10});
    if (!status) {
      return tl::unexpected{status.error()};
    }
    if (status->world_error) {
      return file_failure(setup.world_file,
                          "does not fit the stored state: " + *status->world_error);
    }
    if (setup.demo) {
      demo_.emplace(*gateway_, setup.world, setup.lifetime);
    }
    server_->serve(page_.after(routes()), setup.max_connections);
    return {};
  }

  void reload() override {
    if (const auto result = reloader_.reload({}); !result) {
      log_.error("the reload is refused: " + result.error().message);
    }
  }

  void drain() override {
    const auto outcome = service_.call(DrainNode{});
    if (const auto* error = std::get_if<Error>(&outcome)) {
      log_.info("stopping without a handover: " + error->message);
    }
  }

  Expected<void> keep_house() override {
    gateway_->is_in_touch() ? worlds_.drop_silent(RemoteWorld::Clock::now()) : worlds_.close();
    return gateway_->is_running() ? Expected<void>{}
                                  : failure(ErrorCode::unavailable, "the service has failed");
  }

 private:
  void hear(FromService message) {
    if (auto* batch = std::get_if<EventBatch>(&message)) {
      metrics_.count(*batch);
      events_.append(std::move(batch->events));
    } else if (const auto* missed = std::get_if<EventsMissed>(&message)) {
      events_.append(*missed);
    }
  }

  std::vector<HttpRoute> routes() {
    const auto of_worlds = [this](HttpResponse (WorldSessions::*answer)(std::string_view)) {
      return [this, answer](const HttpRequest& request) {
        if (!gateway_->is_in_touch()) {
          return error_response(503, "unavailable", std::string{cut_off});
        }
        return demo_ ? error_response(409, "invalid_argument",
                                      "with --demo, the built-in world holds every zone")
                     : (worlds_.*answer)(request.body);
      };
    };
    return {
        {.method = "POST",
         .path = "/v1/commands",
         .summary = "one command as JSON, or an array of them",
         .handle =
             [this](const HttpRequest& request) {
               return answer_commands(request, {.service = service_,
                                                .reloader = reloader_,
                                                .answer_memory = *request.answer_memory,
                                                .demo = demo_ ? &*demo_ : nullptr});
             },
         .takes_read_only_token = true},
        {"GET", "/v1/events", "server-sent events",
         [this](const HttpRequest& request) {
           return gateway_->is_in_touch() ? streams_.open(request)
                                          : error_response(503, "unavailable", cut_off);
         }},
        {"POST", "/v1/backup", "the stored state, as a SQLite file",
         [this](const HttpRequest&) { return backups_.answer(); }},
        {"POST", "/v1/world/connect", "a game opens a session", of_worlds(&WorldSessions::connect)},
        {"POST", "/v1/world/poll", "it waits for orders", of_worlds(&WorldSessions::poll)},
        {"POST", "/v1/world/attach", "it lists what it holds", of_worlds(&WorldSessions::attach)},
        {"POST", "/v1/world/report", "it tells what happened", of_worlds(&WorldSessions::report)},
        {"GET", "/healthz", "whether the process has all its actors",
         [this](const HttpRequest&) { return health(); }, false},
        {"GET", "/readyz", "whether it takes commands",
         [this](const HttpRequest&) { return readiness(); }, false},
        {"GET", "/metrics", "for Prometheus", [this](const HttpRequest&) { return scrape(); }},
        {"GET", "/v1", "this list", [this](const HttpRequest&) { return index(); }},
    };
  }

  HttpResponse health() const {
    return gateway_->is_running() ? plain_text(200, "ok\n")
                                  : plain_text(503, "the service has failed\n");
  }

  /// It needs no token, so it gives no details.
  HttpResponse readiness() {
    if (!gateway_->is_in_touch()) {
      return plain_text(503, fmt::format("{}\n", cut_off));
    }
    const auto status = service_.status();
    if (!status) {
      return plain_text(503, "the service does not answer\n");
    }
    return status->store_error ? plain_text(503, "the store fails\n") : plain_text(200, "ready\n");
  }

  HttpResponse scrape() {
    std::optional<Status> status;
    if (gateway_->is_in_touch()) {
      auto answer = service_.status();
      if (!answer) {
        return error_response(answer.error());
      }
      status = *std::move(answer);
    }
    return {.content_type = "text/plain; version=0.0.4; charset=utf-8",
            .body = metrics_.text({.status = std::move(status),
                                   .actors = gateway_->running_actors(),
                                   .connections = server_->open_connections(),
                                   .streams = streams_.load(),
                                   .worlds = worlds_.load()})};
  }

  HttpResponse index() {
    std::string text = "populace\n\n";
    for (const auto& route : page_.after(routes())) {
      text += fmt::format("{:4} {:18} {}\n", route.method, route.path, route.summary);
    }
    text += "\nCommands:";
    std::size_t listed = 0;
    for (const auto name : command_names()) {
      text += fmt::format("{} {}", listed++ % 5 == 0 ? "\n " : "", name);
    }
    return plain_text(200, text + "\n");
  }

  std::unique_ptr<Gateway> gateway_;
  Log log_;
  Metrics metrics_;
  SharedEventLog events_{longest_queue};
  BlockingCaller service_;
  Reloader reloader_;
  EventStreams streams_;
  WorldSessions worlds_;
  BackupRoute backups_;
  PageRoutes page_;
  std::optional<DemoWorld> demo_;
  std::unique_ptr<HttpServer> server_;  ///< last, as its threads use all the others
};

}  // namespace

Expected<std::unique_ptr<HttpService>> start_http_service(std::unique_ptr<HttpServer> server,
                                                          HttpServiceSetup setup) {
  Metrics metrics;
  PageSetup page{setup.world_file.filename().string(), setup.world};
  setup.store = page.learn_from(std::move(setup.store), setup.cluster.has_value());
  auto gateway = start_gateway(std::exchange(setup.world, without_lists(setup.world)),
                               {.logger = setup.logger,
                                .store = std::move(setup.store),
                                .instruments = metrics.instruments(),
                                .threads = setup.threads,
                                .cluster = setup.cluster});
  if (!gateway) {
    return tl::unexpected{gateway.error()};
  }
  *gateway = recording_gateway(std::move(*gateway), page.shared_model);
  auto service = std::make_unique<RoutedService>(std::move(*gateway), std::move(metrics),
                                                 std::move(page), std::move(server), setup);
  if (const auto begun = service->begin(setup); !begun) {
    return tl::unexpected{begun.error()};
  }
  return std::unique_ptr<HttpService>{std::move(service)};
}

}  // namespace populace
