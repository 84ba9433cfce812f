#pragma once

#include <optional>

#include "actors/router/zone_mailer.hpp"
#include "src/rules/bookkeeping/entity_index.hpp"

namespace populace {

/// Keeps the entity index, and sends what is said of an entity to its owner's zone.
class EntityRouter {
 public:
  EntityRouter(RouterHost& host, ZoneMailer& zones) : host_{&host}, zones_{&zones} {}

  Handled on(const RemoveEntity& command, const Request& request);
  Handled on(const UpdateEntity& command, const Request& request);
  Handled on(const ReleaseEntity& command, const Request& request);
  Handled on(const DespawnEntity& command, const Request& request);

  /// For a notice whose ticket is known to lead to `route`.
  void send(ZoneRoute& route, Notice&& notice);
  void send(ZoneRoute& route, std::vector<Notice>&& notices);
  /// Updates the index for such a notice alone. The caller must see that its owner gets it.
  void note(const Notice& notice);
  void note_unowned_removed(EntityId entity) { host_->note_removed(entity); }

  [[nodiscard]] EntityIndex& index() { return index_; }
  [[nodiscard]] const EntityIndex& index() const { return index_; }

 private:
  /// Fills in the input's ticket. It is answered with false here if the entity has no owner.
  template <class Input>
  Handled send_to_owner(EntityId entity, Input input);
  template <class Report>
  Handled look_up_and_send(Report report, const Request& request);

  RouterHost* host_;
  ZoneMailer* zones_;
  EntityIndex index_;
};

}  // namespace populace
