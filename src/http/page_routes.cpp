#include "src/http/page_routes.hpp"

#include <charconv>
#include <fmt/core.h>
#include <utility>

#include "messages/text.hpp"
#include "src/web/load_read_model.hpp"
#include "src/web/page.hpp"

namespace populace {
namespace {

std::optional<std::string> text_parameter(const HttpRequest& request, const std::string& name) {
  const auto found = request.query.find(name);
  return found == request.query.end() ? std::nullopt : std::optional{found->second};
}

/// 0 if it is not given.
Expected<std::uint64_t> number_parameter(const HttpRequest& request, const std::string& name) {
  const auto text = text_parameter(request, name).value_or("0");
  const auto* end = text.data() + text.size();
  std::uint64_t value = 0;
  if (const auto read = std::from_chars(text.data(), end, value);
      read.ec != std::errc{} || read.ptr != end) {
    return failure(
        ErrorCode::invalid_argument,
        fmt::format("{}: must be a whole number from 0 to 2^64 - 1, but is {}", name, quote(text)));
  }
  return value;
}

HttpRoute json_route(std::string path, std::string summary,
                     std::function<Expected<std::string>(const HttpRequest&)> read) {
  return {.method = "GET",
          .path = std::move(path),
          .summary = std::move(summary),
          .handle = [read = std::move(read)](const HttpRequest& request) {
            auto json = read(request);
            return json ? HttpResponse{.body = *std::move(json)} : error_response(json.error());
          }};
}

AskService ask_through(BlockingCaller& service) {
  return [&service](std::vector<Command> queries) {
    std::vector<Call> calls;
    calls.reserve(queries.size());
    for (auto& query : queries) {
      calls.push_back({.command = std::move(query)});
    }
    return service.call_all(std::move(calls));
  };
}

}  // namespace

PageSetup::PageSetup(std::string title, const SpawnerOptions& world)
    : scenery{std::move(title), world}, shared_model{std::make_shared<SharedReadModel>(world)} {}

std::shared_ptr<Store> PageSetup::learn_from(std::shared_ptr<Store> store, bool is_node) const {
  if (is_node) {
    shared_model->with([&](ReadModel& model) { load_read_model(*store, model); });
    return store;
  }
  return loading_on_claim(std::move(store), shared_model);
}

PageRoutes::PageRoutes(Gateway& gateway, PageSetup setup)
    : setup_{std::move(setup)},
      service_{gateway, [this](const FromService& message) { hear(message); }},
      view_{*setup_.shared_model, ask_through(service_)} {
  service_.port().send(Subscribe{
      .batched = true,
      .after = setup_.shared_model->with([](const ReadModel& model) { return model.last_event; })});
}

void PageRoutes::hear(const FromService& message) const {
  if (const auto* batch = std::get_if<EventBatch>(&message)) {
    setup_.shared_model->with([&](ReadModel& model) {
      for (const auto& event : batch->events) {
        model.hear(event);
        if (auto milestone = milestone_of(event)) {
          model.history.mark(*std::move(milestone));
        }
      }
    });
  } else if (const auto* missed = std::get_if<EventsMissed>(&message)) {
    setup_.shared_model->with([&](ReadModel& model) { model.hear(*missed); });
  }
}

std::vector<HttpRoute> PageRoutes::after(std::vector<HttpRoute> routes) {
  routes.insert(
      routes.end(),
      {{.method = "GET",
        .path = "/",
        .summary = "the web page",
        .handle =
            [](const HttpRequest&) {
              return HttpResponse{.content_type = "text/html; charset=utf-8",
                                  .body = std::string{web_page()}};
            },
        .asks_for_token = true},
       json_route("/page/session",
                  "for the page: this start of the service, and the token's rights",
                  [started = now()](const HttpRequest& request) {
                    return fmt::format(R"({{"started":{},"read_only":{}}})",
                                       started.time_since_epoch().count(), request.read_only);
                  }),
       json_route("/page/scenery", "the declared zones",
                  [this](const HttpRequest&) { return setup_.scenery.json(); }),
       json_route("/page/terrain", "one terrain",
                  [this](const HttpRequest& request) { return terrain(request); }),
       json_route("/page/world", "spawners, bosses and jobs",
                  [this](const HttpRequest&) { return view_.world(); }),
       json_route("/page/place", "what stands in a zone or instance",
                  [this](const HttpRequest& request) { return place(request); }),
       json_route("/page/spawner", "one spawner's definition, state and history",
                  [this](const HttpRequest& request) { return detail(request); }),
       json_route("/page/history", "population over time", [this](const HttpRequest& request) {
         return view_.history(text_parameter(request, "zone"));
       })});
  return routes;
}

Expected<std::string> PageRoutes::terrain(const HttpRequest& request) const {
  const auto& scenery = setup_.scenery;
  return number_parameter(request, "index")
      .and_then([&](std::uint64_t index) -> Expected<std::string> {
        if (index >= scenery.terrains()) {
          return failure(ErrorCode::not_found, fmt::format("there is no terrain {}", index));
        }
        return scenery.terrain_json(index);
      });
}

Expected<std::string> PageRoutes::detail(const HttpRequest& request) {
  if (!text_parameter(request, "id")) {
    return failure(ErrorCode::invalid_argument, "id: is required");
  }
  return number_parameter(request, "id").and_then([&](std::uint64_t id) {
    return number_parameter(request, "instance").and_then([&](std::uint64_t instance) {
      return view_.detail(SpawnerId{id}, InstanceId{instance});
    });
  });
}

Expected<std::string> PageRoutes::place(const HttpRequest& request) {
  return number_parameter(request, "instance").and_then([&](std::uint64_t instance) {
    return view_.place(
        {.zone = text_parameter(request, "zone").value_or(""), .instance = InstanceId{instance}});
  });
}

}  // namespace populace
