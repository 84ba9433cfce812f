#include "src/cluster/network.hpp"

#include <caf/actor_system_config.hpp>
#include <caf/io/basp_broker.hpp>
#include <caf/io/middleman.hpp>
#include <caf/io/middleman_actor.hpp>
#include <caf/openssl/manager.hpp>
#include <caf/openssl/middleman_actor.hpp>
#include <caf/scoped_actor.hpp>
#include <fmt/core.h>
#include <set>

#include "messages/text.hpp"
#include "src/cluster/protocol.hpp"

namespace populace::cluster {
namespace {

caf::io::middleman_actor shared_middleman(caf::actor_system& system) {
  return has_mutual_tls(system) ? system.openssl_manager().actor_handle()
                                : system.middleman().actor_handle();
}

/// The shared one blocks while it connects, and remembers peers that may have gone.
caf::io::middleman_actor own_middleman(caf::actor_system& system) {
  const auto broker = system.middleman().named_broker<caf::io::basp_broker>(caf::atom("BASP"));
  return has_mutual_tls(system) ? caf::openssl::make_middleman_actor(system, broker)
                                : caf::io::make_middleman_actor(system, broker);
}

void run_dialler(caf::event_based_actor* self, const caf::actor& receiver, const Endpoint& endpoint,
                 Duration patience) {
  const auto middleman = own_middleman(self->system());
  const auto finish = [=](Dialled dialled) {
    caf::anon_send_exit(middleman, caf::exit_reason::kill);
    self->send(receiver, std::move(dialled));
  };
  self->request(middleman, patience, caf::connect_atom::value, endpoint.host, endpoint.port)
      .then(
          [=](const caf::node_id&, const caf::strong_actor_ptr& peer,
              const std::set<std::string>&) {
            finish({.actor = caf::actor_cast<caf::actor>(peer), .failure = "it is no node"});
          },
          [=](const caf::error& error) { finish({.failure = from_caf_error(error).message}); });
}

}  // namespace

void configure_network(caf::actor_system_config& config, const ClusterOptions& cluster) {
  config.add_message_types<caf::id_block::populace_cluster>();
  config.load<caf::io::middleman>();
  if (cluster.tls) {
    config.load<caf::openssl::manager>();
    config.openssl_certificate = cluster.tls->certificate.string();
    config.openssl_key = cluster.tls->key.string();
    config.openssl_cafile = cluster.tls->authority.string();
  }
  // A frozen node is noticed before its lease ends, so its zones can be claimed as soon as it does.
  caf::put_missing(config.content, "middleman.heartbeat-interval",
                   caf::timespan{cluster.lease / 10});
  caf::put_missing(config.content, "middleman.connection-timeout",
                   caf::timespan{cluster.lease * 7 / 10});
}

bool has_network(caf::actor_system& system) {
  return system.has_middleman() && system.types().portable_name(0, &typeid(Parcel)) != "???";
}

bool has_mutual_tls(caf::actor_system& system) {
  return system.has_openssl_manager() && system.openssl_manager().authentication_enabled();
}

Expected<std::uint16_t> listen(const caf::actor& actor, const Endpoint& endpoint) {
  constexpr bool reuse_address = true;
  Expected<std::uint16_t> port;
  const caf::scoped_actor self{actor->home_system()};
  self->request(shared_middleman(actor->home_system()), caf::infinite, caf::publish_atom::value,
                endpoint.port, caf::actor_cast<caf::strong_actor_ptr>(actor),
                std::set<std::string>{}, endpoint.host, reuse_address)
      .receive([&](std::uint16_t opened) { port = opened; },
               [&](const caf::error&) {
                 port = failure(ErrorCode::unavailable,
                                fmt::format("cannot listen for other nodes on {}: the port is in "
                                            "use, or the address is not this machine's",
                                            printable(format_endpoint(endpoint))));
               });
  return port;
}

void stop_listening(caf::actor_system& system, std::uint16_t port) {
  caf::anon_send(shared_middleman(system), caf::close_atom::value, port);
}

void dial(const Self& self, const std::string& address, Duration patience) {
  if (const auto endpoint = parse_endpoint(address)) {
    self.system().spawn(run_dialler, self.handle(), *endpoint, patience);
  } else {
    self.send(self.handle(), Dialled{.failure = "its address " + endpoint.error().message});
  }
}

}  // namespace populace::cluster
