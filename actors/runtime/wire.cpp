// The public messages as bytes, for CAF's links between nodes.

#include <boost/mp11/algorithm.hpp>
#include <caf/actor_system_config.hpp>
#include <populace/caf_types.hpp>

#include "actors/runtime/actor.hpp"
#include "messages/pack/vocabulary.hpp"

namespace populace {
namespace {

using TypeBlock = caf::id_block::populace;

template <class Visit>
void with_message_type(caf::type_id_t type, Visit visit) {
  boost::mp11::mp_with_index<TypeBlock::end - TypeBlock::begin>(
      type - TypeBlock::begin, [&](auto offset) {
        visit(std::type_identity<typename caf::type_by_id<TypeBlock::begin + offset>::type>{});
      });
}

}  // namespace

// Here and not in vocabulary.cpp, as this file needs the form of each command anyway.
template void packing::write(Packer&, const Command&);
template void packing::read(Unpacker&, Command&);

std::string detail::to_wire(caf::type_id_t type, const void* message) {
  std::string bytes;
  with_message_type(type, [&]<class Message>(std::type_identity<Message>) {
    bytes = pack(*static_cast<const Message*>(message));
  });
  return bytes;
}

bool detail::from_wire(caf::type_id_t type, std::string_view bytes, void* message) try {
  with_message_type(type, [&]<class Message>(std::type_identity<Message>) {
    *static_cast<Message*>(message) = unpack<Message>(bytes);
  });
  return true;
} catch (const UnpackError&) {
  return false;
}

void configure_caf(caf::actor_system_config& config) {
  caf_versions::register_types<TypeBlock>(config);
  // Work stealing spins while only timers are pending, and is slow to stop many actors. Without a
  // bound on throughput, one busy actor starves the rest.
#if CAF_MAJOR_VERSION == 0
  caf::put_missing(config.content, "scheduler.policy", caf::atom("sharing"));
#else
  caf::put_missing(config.content, "caf.scheduler.policy", "sharing");
#endif
  caf::put_missing(config.content, caf_versions::setting("scheduler.max-throughput"), 300);
}

void set_threads(caf::actor_system_config& config, std::size_t threads) {
  config.set(caf_versions::setting("scheduler.max-threads"), threads);
}

}  // namespace populace
