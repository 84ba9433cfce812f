#pragma once

#include <algorithm>
#include <list>
#include <map>
#include <optional>
#include <populace/world_protocol.hpp>
#include <set>
#include <string>

#include "actors/runtime/actor.hpp"
#include "src/rules/owners/seat.hpp"

namespace populace {

/// One world's hold on some or all zones.
struct Link {
  caf::actor world{};  ///< null once it is gone; its zones then wait for another
  std::optional<std::set<std::string>> zones{};
  Time since{};  ///< when it first connected; in a cluster that may be before this registry began
  AttachRequest request{};
  std::optional<Attachment> attachment{};    ///< nothing until it has answered the request
  std::optional<Incarnation> incarnation{};  ///< at its last attach

  // What came after it connected cannot belong to an earlier world.
  SpawnerId last_owner_before{};
  std::uint64_t last_anchor_before = 0;

  /// Its live tickets that are neither adopted nor despawned yet. Until there are none, spawn
  /// orders are held back, so that nothing is refilled beside a stray.
  std::map<Ticket, EntityId> unresolved{};
  std::map<Ticket, SpawnOrder> held{};
  std::map<Ticket, EntityId> strays{};  ///< being despawned
};

/// Which world each zone belongs to. One that names a zone goes before the one that takes all.
class Links {
 public:
  [[nodiscard]] Link* of_zone(const std::string& zone) {
    Link* of_all = nullptr;
    for (auto& link : links_) {
      if (!link.zones) {
        of_all = &link;
      } else if (link.zones->contains(zone)) {
        return &link;
      }
    }
    return of_all;
  }

  [[nodiscard]] std::optional<Attachment> attachment_of(const std::string& zone) {
    const auto* link = of_zone(zone);
    return link == nullptr ? std::nullopt : link->attachment;
  }

  [[nodiscard]] std::optional<Incarnation> incarnation_of(const std::string& zone) {
    const auto attachment = attachment_of(zone);
    return attachment ? std::optional{attachment->incarnation} : std::nullopt;
  }

  [[nodiscard]] Link* attached_at(Epoch epoch) {
    for (auto& link : links_) {
      if (link.attachment && link.attachment->epoch == epoch) {
        return &link;
      }
    }
    return nullptr;
  }

  /// Whether a world has been asked to attach, and has yet to.
  [[nodiscard]] bool any_attaching() const {
    return std::ranges::any_of(links_,
                               [](const Link& one) { return one.world && !one.attachment; });
  }

  std::list<Link>& all() { return links_; }

 private:
  std::list<Link> links_;
};

}  // namespace populace
