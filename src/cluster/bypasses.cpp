#include "src/cluster/bypasses.hpp"

#include <algorithm>
#include <optional>

#include "actors/router/sanitize.hpp"

namespace populace::cluster {
namespace {

std::optional<NoticeDigest> digest_for_home(const Notice& notice) {
  using enum NoticeDigest::Kind;
  if (const auto* confirmed = std::get_if<SpawnConfirmed>(&notice)) {
    return NoticeDigest{confirmation, confirmed->ticket, confirmed->entity};
  }
  if (const auto* removed = std::get_if<RemoveEntity>(&notice)) {
    return NoticeDigest{removal, *removed->ticket, removed->entity};
  }
  if (const auto* done = std::get_if<RecallDone>(&notice)) {
    return NoticeDigest{.kind = recall_done, .ticket = done->ticket};
  }
  return std::nullopt;
}

/// True if it has only events and news for the entity index, for which no actor waits.
bool can_be_deferred(const Outputs& outputs) {
  const auto only_events = [](const DispatchRow& row) {
    const auto* entries = std::get_if<JournalEntries>(&row.dispatch);
    return entries != nullptr && entries->answers.empty();
  };
  return outputs.answers.empty() && outputs.orders.empty() && !outputs.closed && !outputs.drained &&
         !outputs.reconciled && !outputs.repeat_probe &&
         std::ranges::all_of(outputs.dispatches, only_events) &&
         std::ranges::count(outputs.index_updates, Ownership::stray, &IndexUpdate::ownership) == 0;
}

}  // namespace

void Bypasses::open(const OpenBypass& order) {
  const Bypass bypass{.client = order.client, .attachment = order.attachment};
  if (bypasses_.try_emplace(order.partition, bypass).second) {
    uplink_->post(BypassOpened{.partition = order.partition});
  }
}

void Bypasses::note_ready(PartitionId partition) {
  if (const auto found = bypasses_.find(partition); found != bypasses_.end()) {
    found->second.ready = true;
    deliver(partition, found->second);
  }
}

void Bypasses::close_if_ended_by(const WireMail& mail) {
  const auto found = bypasses_.find(mail.partition);
  if (found == bypasses_.end()) {
    return;
  }
  const bool detaches = std::ranges::any_of(
      mail.inputs, [](const WireInput& input) { return std::holds_alternative<Detach>(input); });
  const bool hands_over = std::ranges::any_of(
      mail.inputs, [](const WireInput& input) { return std::holds_alternative<Handover>(input); });
  if (detaches) {
    // If another world has taken the zone, the home's word of that may have overtaken its orders.
    self_.send(front_, ToClient{.client = found->second.client,
                                .message = ZonesTaken{.partitions = {mail.partition}}});
  }
  if (detaches || hands_over) {
    deliver(mail.partition, found->second);
    bypasses_.erase(found);
  }
}

void Bypasses::route(ClientId client, WorldReport& report) {
  const Attachment attachment{.epoch = report.epoch, .incarnation = report.incarnation};
  const auto post = [&] {
    uplink_->post(FromClient{.client = client,
                             .message = WorldReport{.incarnation = report.incarnation,
                                                    .epoch = report.epoch,
                                                    .notices = std::exchange(report.notices, {})}});
  };
  if (report.notices.empty()) {
    post();  // it tells the home of the world's epoch
    return;
  }
  std::vector<PartitionId> with_notices;
  bool names_entity_by_id = false;
  for (auto& notice : std::exchange(report.notices, {})) {
    const auto ticket = ticket_in(notice);
    const auto found = bypasses_.find(ticket.partition);
    if (found == bypasses_.end() || found->second.client != client ||
        found->second.attachment != attachment) {
      names_entity_by_id = names_entity_by_id || ticket == Ticket{};
      report.notices.push_back(std::move(notice));
      continue;
    }
    if (!sanitize(notice, self_.log())) {
      continue;
    }
    if (std::exchange(names_entity_by_id, false)) {
      post();  // or that notice could hit an entity that has got its id since
    }
    if (const auto digest = digest_for_home(notice)) {
      uplink_->defer(*digest);
    }
    auto& bypass = found->second;
    if (bypass.ready && bypass.notices.empty()) {
      with_notices.push_back(ticket.partition);
    }
    bypass.notices.push_back(std::move(notice));
  }
  for (const auto partition : with_notices) {
    deliver(partition, bypasses_.at(partition));
  }
  if (!report.notices.empty()) {
    post();
  }
}

void Bypasses::route(Committed& committed) {
  bool urgent = false;
  for (auto& outputs : committed.outputs) {
    const auto found = bypasses_.find(outputs.partition);
    if (found != bypasses_.end()) {
      send_orders(found->second, outputs.orders);
    }
    urgent = urgent || found == bypasses_.end() || !can_be_deferred(outputs);
    if (outputs.closed) {
      bypasses_.erase(outputs.partition);
    }
    if (!outputs.empty()) {
      uplink_->defer(std::move(outputs));
    }
  }
  if (urgent) {
    uplink_->post_deferred();
  }
}

void Bypasses::send_orders(const Bypass& bypass, std::vector<Orders>& all) {
  const auto is_its = [&](const Orders& orders) { return orders.epoch == bypass.attachment.epoch; };
  for (auto& [epoch, orders] : all) {
    if (epoch == bypass.attachment.epoch) {
      self_.send(front_, ToClient{.client = bypass.client,
                                  .message = Orders{.epoch = epoch, .orders = std::move(orders)}});
    }
  }
  std::erase_if(all, is_its);
}

void Bypasses::deliver(PartitionId partition, Bypass& bypass) {
  if (!bypass.notices.empty()) {
    zones_->deliver(partition, std::exchange(bypass.notices, {}));
  }
}

}  // namespace populace::cluster
