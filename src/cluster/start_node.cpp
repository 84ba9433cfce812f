#include <future>
#include <populace/cluster.hpp>
#include <utility>

#include "src/cluster/front.hpp"
#include "src/cluster/network.hpp"
#include "src/cluster/node.hpp"
#include "src/cluster/tls_files.hpp"
#include "src/rules/validation/validate.hpp"
#include "src/store/postgres/schema.hpp"

namespace populace {
namespace cluster {
namespace {

using namespace std::chrono_literals;

struct Addresses {
  Endpoint listen{};
  Endpoint advertise{};
};

Expected<Addresses> check_options(const ClusterOptions& cluster, bool mutual_tls) {
  const auto invalid = [](std::string message) {
    return failure(ErrorCode::invalid_argument, std::move(message));
  };
  if (cluster.lease < 500ms || cluster.lease > 1h) {
    return invalid("the lease must be from 0.5 s to 1 hour");
  }
  const auto listen = parse_endpoint(cluster.listen);
  if (!listen) {
    return invalid("the address to listen on " + listen.error().message);
  }
  const auto advertise = cluster.advertise.empty() ? listen : parse_endpoint(cluster.advertise);
  if (!advertise) {
    return invalid("the address to advertise " + advertise.error().message);
  }
  if (!mutual_tls && !(is_loopback(listen->host) && is_loopback(advertise->host))) {
    return invalid(
        "anywhere but on loopback, nodes need mutual TLS: give a certificate, its key and their "
        "authority");
  }
  if (advertise->host == "0.0.0.0" || advertise->host == "::") {
    return invalid("a node that listens on every address must advertise one");
  }
  return Addresses{.listen = *listen, .advertise = *advertise};
}

/// Returns the paths of checked copies, which CAF reads in place of `files`.
Expected<std::optional<TlsFiles>> copy_tls_files(const caf::actor_system_config& config,
                                                 const std::optional<TlsFiles>& files) {
  if (!files) {
    return std::nullopt;
  }
  const auto own = tls_files_of(config);
  const auto differs = [&](auto part) { return !(own.*part).empty() && own.*part != *files.*part; };
  if (!TlsCopies::are_copies(own) && (differs(&TlsFiles::certificate) || differs(&TlsFiles::key) ||
                                      differs(&TlsFiles::authority))) {
    return failure(ErrorCode::invalid_argument,
                   "the actor system has other TLS files already, and CAF has one set for all of "
                   "its connections; give the same, or none to use those");
  }
  return read_tls_files(*files)
      .and_then([&](const TlsTexts& texts) { return TlsCopies::make(texts, *files); })
      .map([](TlsCopies&& copies) { return std::optional{copies.release()}; });
}

Expected<NodeConfigPtr> register_node(SpawnerOptions options, ClusterOptions cluster,
                                      StartSetup& setup) {
  NodeConfig config{.cluster = std::move(cluster),
                    .options = std::move(options),
                    .setup = {.placement = std::move(setup.placement),
                              .log = Log{std::move(setup.logger)},
                              .instruments = std::move(setup.instruments)}};
  config.lists = take_lists(config.options);
  config.options_digest = digest_of(config.options);
  config.lists_digest = digest_of(config.lists);
  return postgres::attempt([&]() -> NodeConfigPtr {
    postgres::Connection connection{
        {.url = config.cluster.database, .patience = 15s, .first_host = config.first_host}};
    postgres::open_schema(connection);
    config.clock_offset = postgres::clock_offset(connection);
    config.node = postgres::enlist(connection);
    return std::make_shared<const NodeConfig>(std::move(config));
  });
}

Expected<caf::actor> join(caf::actor_system& system, const NodeConfigPtr& config,
                          Addresses addresses, std::vector<Subscriber> subscribers) {
  const auto environment = std::make_shared<const Environment>(Environment{
      .time = std::make_shared<Timekeeper>(Timekeeper::Real{.offset = config->clock_offset}),
      .log = config->setup.log});
  const auto node = spawn_node(system, environment, config);
  const auto port = listen(node, addresses.listen);
  if (!port) {
    stop(node);
    return tl::unexpected{port.error()};
  }
  if (addresses.advertise.port == 0) {
    addresses.advertise.port = *port;
  }
  const auto started = std::make_shared<std::promise<Expected<void>>>();
  auto outcome = started->get_future();
  FrontStart start{
      .node = node,
      .lease = config->cluster.lease,
      .on_contact = config->cluster.on_contact,
      .kept_events = config->options.kept_events,
      .resend_after = to_delay(config->options.resend_seconds),
      .on_started = [started](Expected<void> how) { started->set_value(std::move(how)); }};
  for (auto& [actor, subscription] : subscribers) {
    start.subscribers.emplace_back(std::move(actor), std::move(subscription));
  }
  auto front = spawn_front(system, environment, std::move(start));
  populace::send_as(front, node,
                    Listening{.address = format_endpoint(addresses.advertise), .port = *port});
  return outcome.get().map([&] { return front; });
}

}  // namespace
}  // namespace cluster

Expected<void> configure_cluster(caf::actor_system_config& config, const ClusterOptions& cluster) {
  // The game may give CAF TLS files itself, so only `start_node` checks that there is TLS.
  return cluster::check_options(cluster, true)
      .and_then([&](const auto&) { return cluster::copy_tls_files(config, cluster.tls); })
      .map([&](const std::optional<TlsFiles>& copies) {
        configure(config);
        cluster::configure_network(config, copies);
      });
}

Expected<caf::actor> start_node(caf::actor_system& system, SpawnerOptions options,
                                ClusterOptions cluster, StartSetup setup) {
  if (!cluster::has_network(system)) {
    return failure(ErrorCode::invalid_argument, "configure_cluster was not called for this system");
  }
  if (setup.store) {
    return failure(ErrorCode::invalid_argument, "a node has no store but the cluster's database");
  }
  if (const auto problems = validate(options); !problems.empty()) {
    return tl::unexpected{to_error(problems)};
  }
  return cluster::check_options(cluster, cluster::has_mutual_tls(system))
      .and_then([&](const cluster::Addresses& addresses) {
        return cluster::register_node(std::move(options), std::move(cluster), setup)
            .and_then([&](const cluster::NodeConfigPtr& config) {
              return cluster::join(system, config, addresses, std::move(setup.subscribers));
            });
      });
}

}  // namespace populace
