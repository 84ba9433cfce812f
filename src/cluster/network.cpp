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
#include <utility>
#include <vector>

#include "messages/text.hpp"
#include "src/cluster/protocol.hpp"

namespace populace::cluster {
namespace {

#if CAF_MAJOR_VERSION == 0

constexpr auto basp = caf::atom("BASP");

void load_io(caf::actor_system_config& config) { config.load<caf::io::middleman>(); }

void set_tls_files(caf::actor_system_config& config, const TlsFiles& files) {
  config.openssl_certificate = files.certificate.string();
  config.openssl_key = files.key.string();
  config.openssl_cafile = files.authority.string();
}

TlsFiles get_tls_files(const caf::actor_system_config& config) {
  return {.certificate = config.openssl_certificate,
          .key = config.openssl_key,
          .authority = config.openssl_cafile};
}

bool has_cluster_types(caf::actor_system& system) {
  return system.types().portable_name(0, &typeid(Chunk)) != "???";
}

#else

constexpr auto basp = "BASP";

void load_io(caf::actor_system_config& config) {
  caf::io::middleman::init_global_meta_objects();
  config.load<caf::io::middleman>();
}

void set_tls_files(caf::actor_system_config& config, const TlsFiles& files) {
  config.set("caf.openssl.certificate", files.certificate.string());
  config.set("caf.openssl.key", files.key.string());
  config.set("caf.openssl.cafile", files.authority.string());
}

TlsFiles get_tls_files(const caf::actor_system_config& config) {
  return {.certificate = caf::get_or(config, "caf.openssl.certificate", std::string{}),
          .key = caf::get_or(config, "caf.openssl.key", std::string{}),
          .authority = caf::get_or(config, "caf.openssl.cafile", std::string{})};
}

bool has_cluster_types(caf::actor_system& /*system*/) {
  return !caf::query_type_name(caf::type_id_v<Chunk>).empty();
}

#endif

caf::io::middleman_actor shared_middleman(caf::actor_system& system) {
  return has_mutual_tls(system) ? system.openssl_manager().actor_handle()
                                : system.middleman().actor_handle();
}

caf::actor basp_broker_of(caf::actor_system& system) {
  return system.middleman().named_broker<caf::io::basp_broker>(basp);
}

using Connection = caf::io::basp::endpoint_context;

/// CAF has no message that closes a connection, so this repeats the steps of its broker's timeout.
template <class Predicate>
void close_connections(const caf::actor& basp_broker, const Predicate& is_picked) {
  run_on_io_thread(basp_broker->home_system(), [basp_broker, is_picked] {
    auto& broker = *caf::actor_cast<caf::io::basp_broker*>(basp_broker);
    std::vector<caf::io::connection_handle> picked;
    for (const auto& [handle, connection] : broker.ctx) {
      if (is_picked(broker, connection)) {
        picked.push_back(handle);
      }
    }
    for (const auto& handle : picked) {
      broker.connection_cleanup(handle, caf::sec::connection_timeout);
      broker.close(handle);
    }
  });
}

/// Closes the middleman's unfinished handshakes, which CAF would keep for as long as the peer is
/// silent. It waits until the middleman has ended, as that may still be connecting.
void close_handshakes_after(const caf::io::middleman_actor& middleman) {
  middleman->attach_functor(
      [basp_broker = basp_broker_of(middleman->home_system()), id = middleman.id()] {
        close_connections(basp_broker, [id](caf::io::basp_broker&, const Connection& one) {
          return one.callback && one.callback->source() && one.callback->source()->id() == id;
        });
      });
}

/// A new middleman, because the shared one blocks while it connects and caches peers that may be
/// gone. With TLS, CAF 1.1 exports no way to make one.
caf::io::middleman_actor middleman_to_dial_with(caf::actor_system& system) {
  if (!has_mutual_tls(system)) {
    return caf::io::make_middleman_actor(system, basp_broker_of(system));
  }
#if CAF_MAJOR_VERSION == 0
  return caf::openssl::make_middleman_actor(system, basp_broker_of(system));
#else
  return shared_middleman(system);
#endif
}

void run_dialler(caf::event_based_actor* self, const caf::actor& receiver, const Endpoint& endpoint,
                 Duration timeout) {
  const auto middleman = middleman_to_dial_with(self->system());
  const auto finish = [=](Dialled dialled) {
    if (middleman != shared_middleman(self->system())) {
      if (!dialled.actor) {
        close_handshakes_after(middleman);
      }
      caf::anon_send_exit(middleman, caf::exit_reason::kill);
    }
    self->send(receiver, std::move(dialled));
  };
  self->request(middleman, timeout, caf::connect_atom_v, endpoint.host, endpoint.port)
      .then(
          [=](const caf::node_id&, const caf::strong_actor_ptr& peer,
              const std::set<std::string>&) {
            finish({.actor = caf::actor_cast<caf::actor>(peer), .failure = "it is no node"});
          },
          [=](const caf::error& error) { finish({.failure = from_caf_error(error).message}); });
}

}  // namespace

void configure_network(caf::actor_system_config& config, const std::optional<TlsFiles>& tls) {
  caf_versions::register_types<caf::id_block::populace_cluster>(config);
  load_io(config);
  if (tls) {
    config.load<caf::openssl::manager>();
    set_tls_files(config, *tls);
  }
}

TlsFiles tls_files_of(const caf::actor_system_config& config) { return get_tls_files(config); }

bool has_network(caf::actor_system& system) {
  return system.has_middleman() && has_cluster_types(system);
}

bool has_mutual_tls(caf::actor_system& system) {
  return system.has_openssl_manager() && system.openssl_manager().authentication_enabled();
}

Expected<std::uint16_t> listen(const caf::actor& actor, const Endpoint& endpoint) {
  constexpr bool reuse_address = true;
  Expected<std::uint16_t> port;
  const caf::scoped_actor self{actor->home_system()};
  self->request(shared_middleman(actor->home_system()), caf::infinite, caf::publish_atom_v,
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
  caf::anon_send(shared_middleman(system), caf::close_atom_v, port);
}

void dial(const Self& self, const std::string& address, Duration timeout) {
  if (const auto endpoint = parse_endpoint(address)) {
    self.watch(self.system().spawn(run_dialler, self.handle(), *endpoint, timeout));
  } else {
    self.send(self.handle(), Dialled{.failure = "its address " + endpoint.error().message});
  }
}

void disconnect(caf::actor_system& system, const caf::actor& peer) {
  close_connections(basp_broker_of(system),
                    [node = peer.node()](caf::io::basp_broker& broker, const Connection& one) {
                      return broker.instance.tbl().lookup_direct(one.hdl) == node;
                    });
}

void run_on_io_thread(caf::actor_system& system, std::function<void()> work) {
  system.middleman().run_later(std::move(work));
}

}  // namespace populace::cluster
