#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <utility>
#include <vector>

#include "src/cluster/hosted_zones.hpp"
#include "src/cluster/uplink.hpp"

namespace populace::cluster {

/// Carries notices and orders between the zones and the worlds of one node. The home says which
/// pairs may bypass it, and gets the rest, and a digest of these, through the uplink.
///
/// A bypass ends when the zone is detached or handed over, in order with its other mail. One that
/// the home has ended already is harmless: it delivers only late messages of an old epoch.
class Bypasses {
 public:
  Bypasses(Self self, caf::actor front, HostedZones& zones, Uplink& uplink)
      : self_{std::move(self)}, front_{std::move(front)}, zones_{&zones}, uplink_{&uplink} {}

  void open(const OpenBypass& order);
  void note_ready(PartitionId partition);
  /// Call it before the zone gets the mail.
  void close_if_ended_by(const WireMail& mail);

  void route(ClientId client, WorldReport& report);
  void route(Committed& committed);

 private:
  struct Bypass {
    ClientId client{};
    Attachment attachment{};
    bool ready = false;  ///< until then notices wait, so as not to overtake those at the home
    std::vector<Notice> notices{};
  };

  void send_orders(const Bypass& bypass, std::vector<Orders>& all);
  void deliver(PartitionId partition, Bypass& bypass);

  Self self_;
  caf::actor front_;
  HostedZones* zones_;
  Uplink* uplink_;
  boost::unordered_flat_map<PartitionId, Bypass> bypasses_;
};

}  // namespace populace::cluster
