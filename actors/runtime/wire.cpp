// The public messages as bytes, for CAF's links between nodes.

#include <array>
#include <caf/actor_system_config.hpp>
#include <populace/caf_types.hpp>
#include <utility>

#include "actors/runtime/actor.hpp"
#include "messages/pack/vocabulary.hpp"

namespace populace {
namespace {

using TypeBlock = caf::id_block::populace;

/// An `Entry` for each public type of message, by the id of the type.
template <class Entry>
const Entry& entry_of(caf::type_id_t type) {
  static constexpr auto entries = []<std::size_t... offset>(std::index_sequence<offset...>) {
    return std::array{
        Entry::template of<typename caf::type_by_id<TypeBlock::begin + offset>::type>()...};
  }(std::make_index_sequence<TypeBlock::end - TypeBlock::begin>{});
  return entries.at(type - TypeBlock::begin);
}

struct Serialiser {
  void (*write)(Packer& out, const void* message);
  void (*read)(Unpacker& in, void* message);

  template <class Message>
  static constexpr Serialiser of() {
    return {.write =
                [](Packer& out, const void* message) {
                  packing::write(out, *static_cast<const Message*>(message));
                },
            .read =
                [](Unpacker& in, void* message) {
                  packing::read(in, *static_cast<Message*>(message) = Message{});
                }};
  }
};

#if CAF_MAJOR_VERSION == 0

struct ValueMaker {
  const std::type_info* type;
  const char* name;
  caf::type_erased_value* (*empty)();
  caf::type_erased_value* (*moved)(void* message);
  caf::type_erased_value* (*copied)(const void* message);

  template <class Message>
  static constexpr ValueMaker of() {
    using Value = std::conditional_t<detail::PackedMessage<Message>, ValueOf<Message>,
                                     caf::detail::type_erased_value_impl<Message>>;
    using Made = caf::type_erased_value*;
    return {.type = &typeid(Message),
            .name = caf::type_name<Message>::value,
            .empty = []() -> Made { return new Value{}; },
            .moved = [](void* message) -> Made {
              return new Value{std::move(*static_cast<Message*>(message))};
            },
            .copied = [](const void* message) -> Made {
              return new Value{*static_cast<const Message*>(message)};
            }};
  }
};

/// As CAF's `add_message_types`, but with values that are quick to compile.
void register_public_types(caf::actor_system_config& config) {
  for (auto id = TypeBlock::begin; id < TypeBlock::end; ++id) {
    const auto& maker = entry_of<ValueMaker>(id);
    const auto factory = [&maker] { return caf::type_erased_value_ptr{maker.empty()}; };
    config.type_names_by_rtti.emplace(*maker.type, maker.name);
    config.value_factories_by_name.emplace(maker.name, factory);
    config.value_factories_by_rtti.emplace(*maker.type, factory);
  }
}

#else

void register_public_types(caf::actor_system_config& config) {
  caf_versions::register_types<TypeBlock>(config);
}

#endif

}  // namespace

// Here and not in vocabulary.cpp, as this file needs the form of each command anyway.
template void packing::write(Packer&, const Command&);
template void packing::read(Unpacker&, Command&);

std::string detail::to_wire(caf::type_id_t type, const void* message) {
  std::string bytes;
  Packer out{bytes};
  entry_of<Serialiser>(type).write(out, message);
  return bytes;
}

bool detail::from_wire(caf::type_id_t type, std::string_view bytes, void* message) try {
  Unpacker in{bytes};
  entry_of<Serialiser>(type).read(in, message);
  in.expect_end();
  return true;
} catch (const UnpackError&) {
  return false;
}

#if CAF_MAJOR_VERSION == 0

caf::type_erased_value_ptr moved_value(caf::type_id_t type, void* message) {
  return caf::type_erased_value_ptr{entry_of<ValueMaker>(type).moved(message)};
}

caf::type_erased_value_ptr copied_value(caf::type_id_t type, const void* message) {
  return caf::type_erased_value_ptr{entry_of<ValueMaker>(type).copied(message)};
}

#endif

void configure_caf(caf::actor_system_config& config) {
  register_public_types(config);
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
