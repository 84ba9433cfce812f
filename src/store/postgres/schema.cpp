#include "src/store/postgres/schema.hpp"

#include <fmt/core.h>

#include "src/state/format.hpp"

namespace populace::postgres {
namespace {

// An index entry is limited to 2,704 bytes and a key is not, so a long key is indexed by its hash.
// Partitions and nodes are updated all the time, so their pages keep room for new versions.
constexpr auto tables = R"(
CREATE TABLE populace.format (version bigint NOT NULL);
CREATE FUNCTION populace.short(key bytea) RETURNS bytea LANGUAGE sql IMMUTABLE
  AS 'SELECT CASE WHEN length(key) < 32 THEN key ELSE sha256(key) END';
CREATE TABLE populace.rows (partition bigint NOT NULL, key bytea NOT NULL, value bytea NOT NULL)
  WITH (fillfactor = 70);
CREATE UNIQUE INDEX ON populace.rows (partition, populace.short(key));
CREATE TABLE populace.partitions (id bigint PRIMARY KEY, epoch bigint NOT NULL,
  node bigint NOT NULL DEFAULT 0, life bigint NOT NULL DEFAULT 0) WITH (fillfactor = 50);
CREATE SEQUENCE populace.node_ids;
CREATE TABLE populace.nodes (id bigint PRIMARY KEY, life bigint NOT NULL,
  expires timestamptz NOT NULL, address text NOT NULL, protocol bigint NOT NULL,
  joined boolean NOT NULL, draining boolean NOT NULL) WITH (fillfactor = 50);
)";

// No older program reads this table, so it is added to a schema of any format. The roles that may
// write rows get the same rights to it.
constexpr auto writers_table = R"(
CREATE TABLE populace.writers (id bigint PRIMARY KEY, commits bigint NOT NULL,
  last_commit timestamptz NOT NULL) WITH (fillfactor = 50);
DO $$ DECLARE held record; BEGIN
  FOR held IN SELECT (aclexplode(relacl)).* FROM pg_class WHERE oid = 'populace.rows'::regclass LOOP
    EXECUTE format('GRANT %s ON populace.writers TO %s', held.privilege_type,
                   CASE held.grantee WHEN 0 THEN 'PUBLIC' ELSE held.grantee::regrole::text END);
  END LOOP;
END $$;
)";

void create_tables(Connection& connection) {
  // Even with IF NOT EXISTS, making a schema takes a right on the whole database.
  if (connection.run("SELECT FROM pg_namespace WHERE nspname = 'populace'").size() == 0) {
    connection.run_script("CREATE SCHEMA populace");
  }
  connection.run_script(
      fmt::format("{} INSERT INTO populace.format VALUES ({})", tables, state_format));
}

void create_writers_table(Connection& connection) {
  if (!connection.run("SELECT has_schema_privilege('populace', 'CREATE')").boolean(0, 0)) {
    connection.fail(
        "this release needs one more table, which this role may not make; start it once as the "
        "owner of the schema \"populace\"");
  }
  connection.run_script(writers_table);
}

/// A table that is in a publication refuses updates unless it has a primary key or this.
void set_replica_identities(Connection& connection) {
  const auto lacking = connection.run(R"(
    SELECT relname::text FROM pg_class
    WHERE oid IN ('populace.format'::regclass, 'populace.rows'::regclass) AND relreplident = 'd'
      AND pg_has_role(relowner, 'USAGE'))");
  for (int row = 0; row < lacking.size(); ++row) {
    connection.run_script(
        fmt::format("ALTER TABLE populace.{} REPLICA IDENTITY FULL", lacking.bytes(row, 0)));
  }
}

}  // namespace

void check_format(Connection& connection) {
  const auto format =
      connection.run("SELECT max(version)::bigint FROM populace.format").number(0, 0);
  if (format > state_format) {
    connection.fail(fmt::format("the state is of format {}, and this program reads up to {}",
                                format, state_format));
  }
  if (format == 0) {
    connection.fail("the state is damaged: it does not say what format it has");
  }
}

void open_schema(Connection& connection) {
  connection.begin();
  // Several nodes may start on a new database at once.
  connection.run("SELECT pg_advisory_xact_lock(hashtext('populace'))");
  const auto found = connection.run(R"(
    SELECT count(*), bool_or(tablename = 'format'), bool_or(tablename = 'writers')
    FROM pg_tables WHERE schemaname = 'populace')");
  if (found.number(0, 0) == 0) {
    create_tables(connection);
  } else if (!found.boolean(0, 1)) {
    connection.fail("the schema \"populace\" holds something other than populace's state");
  }
  check_format(connection);
  if (!found.boolean(0, 2)) {
    create_writers_table(connection);
  }
  set_replica_identities(connection);
  connection.run(R"(
    DELETE FROM populace.writers WHERE id IN (
      SELECT id FROM populace.writers WHERE last_commit < now() - $1::bigint * interval '1 ms'
      FOR UPDATE SKIP LOCKED))",
                 {bigint(Duration{writers_kept_for}.count())});
  connection.commit();
}

}  // namespace populace::postgres
