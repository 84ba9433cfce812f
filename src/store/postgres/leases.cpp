#include "src/store/postgres/leases.hpp"

#include <algorithm>

#include "src/state/home_rows.hpp"

namespace populace::postgres {

Duration clock_offset(Connection& connection) {
  // Each reading is late by the time that it took to come, so the highest is the truest.
  auto offset = Duration::min();
  for (int reading = 0; reading < 5; ++reading) {
    const auto rows = connection.run("SELECT (extract(epoch FROM now()) * 1000)::bigint");
    offset = std::max(offset, Time{Duration{rows.number(0, 0)}} - now());
  }
  return offset;
}

NodeId enlist(Connection& connection) {
  connection.run("DELETE FROM populace.nodes WHERE expires < now() - interval '1 hour'");
  return NodeId{connection.run("SELECT nextval('populace.node_ids')").number(0, 0)};
}

Membership renew(Connection& connection, const NodeRow& node, Duration lease) {
  // A renewal that was stuck on its way must not bring back an earlier lease number.
  connection.run(
      R"(
    INSERT INTO populace.nodes AS old
    VALUES ($1, $2, now() + $3::bigint * interval '1 ms', $4, $5, $6::bigint = 1, $7::bigint = 1)
    ON CONFLICT (id) DO UPDATE SET life = excluded.life, expires = excluded.expires,
      joined = excluded.joined, draining = excluded.draining
    WHERE old.life <= excluded.life)",
      {bigint(node.holder.node), bigint(node.holder.lease), bigint(lease.count()), node.address,
       bigint(node.protocol), bigint(node.joined ? 1 : 0), bigint(node.draining ? 1 : 0)});
  const auto rows = connection.run(R"(
    SELECT home.epoch, n.id, n.life, n.address, n.protocol, n.joined, n.draining,
      (home.node, home.life) = (n.id, n.life),
      EXISTS (SELECT FROM populace.nodes WHERE joined AND expires <= now())
    FROM (SELECT) AS always
    LEFT JOIN populace.partitions home ON home.id = $1
    LEFT JOIN populace.nodes n ON n.expires > now()
    ORDER BY n.id)",
                                   {bigint(home_partition)});
  Membership membership{.home_fence = Fence{rows.number(0, 0)}, .any_lapsed = rows.boolean(0, 8)};
  for (int row = 0; row < rows.size() && rows.number(row, 1) != 0; ++row) {
    membership.nodes.push_back(
        {.holder = {.node = NodeId{rows.number(row, 1)}, .lease = LeaseNumber{rows.number(row, 2)}},
         .address = std::string{rows.bytes(row, 3)},
         .protocol = rows.number(row, 4),
         .joined = rows.boolean(row, 5),
         .draining = rows.boolean(row, 6)});
    if (rows.boolean(row, 7)) {
      membership.home = membership.nodes.back();
    }
  }
  return membership;
}

void withdraw(Connection& connection, NodeId node) {
  connection.run("DELETE FROM populace.nodes WHERE id = $1", {bigint(node)});
}

void end_stalled_transactions(Connection& connection) {
  connection.run(R"(
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE wait_event_type = 'Client' AND backend_xid IN (SELECT xmax FROM populace.partitions))");
}

std::map<PartitionId, Fence> claim(Connection& connection, Holder holder,
                                   const std::map<PartitionId, Fence>& wanted) {
  auto ids = Array::of_bigint();
  auto handed = Array::of_bigint();
  for (const auto& [id, fence] : wanted) {
    ids.add(bigint(id));
    handed.add(bigint(fence));
  }
  // A claim locks even the rows that it is refused, so those are left out. And the server's limit
  // on idle transactions does not end one whose client froze in the middle of sending a statement.
  const auto free =
      connection.run(R"(
    SELECT w.id, (SELECT count(pg_terminate_backend(a.pid)) FROM pg_stat_activity a
                  WHERE a.backend_xid = p.xmax AND a.wait_event_type = 'Client')
    FROM unnest($1::bigint[], $2::bigint[]) AS w (id, epoch)
    LEFT JOIN populace.partitions p USING (id)
    WHERE p.epoch = w.epoch OR (p.node, p.life) = ($3, $4)
      OR NOT EXISTS (SELECT FROM populace.nodes n
                     WHERE (n.id, n.life) = (p.node, p.life) AND n.expires > now()))",
                     {ids.bytes(), handed.bytes(), bigint(holder.node), bigint(holder.lease)});
  auto free_ids = Array::of_bigint();
  for (int row = 0; row < free.size(); ++row) {
    free_ids.add(free.bytes(row, 0));
  }
  const auto rows = connection.run(
      R"(
    INSERT INTO populace.partitions AS p SELECT unnest($5::bigint[]), 1, $3, $4
    ON CONFLICT (id) DO UPDATE SET epoch = p.epoch + 1, node = excluded.node, life = excluded.life
    WHERE (p.id, p.epoch) IN (SELECT * FROM unnest($1::bigint[], $2::bigint[]))
      OR (p.node, p.life) = (excluded.node, excluded.life)
      OR NOT EXISTS (SELECT FROM populace.nodes n
                     WHERE (n.id, n.life) = (p.node, p.life) AND n.expires > now())
    RETURNING id, epoch)",
      {ids.bytes(), handed.bytes(), bigint(holder.node), bigint(holder.lease), free_ids.bytes()});
  std::map<PartitionId, Fence> claimed;
  for (int row = 0; row < rows.size(); ++row) {
    claimed.emplace(PartitionId{rows.number(row, 0)}, Fence{rows.number(row, 1)});
  }
  return claimed;
}

}  // namespace populace::postgres
