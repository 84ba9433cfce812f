#pragma once

#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/garrison.hpp>
#include <tuple>
#include <vector>

namespace populace {

/// One generation job. Its key is `record.job`.
struct JobRow {
  JobRecord record{};
  GarrisonDefinition definition{};  ///< the template as it was when the job was queued
  std::uint64_t seed = 0;
  bool auto_spawn = true;
  bool holds_ground = false;       ///< later jobs keep away from its units
  std::uint64_t finish_order = 0;  ///< from 1; 0 while it is queued or running

  bool operator==(const JobRow&) const = default;
};
BOOST_DESCRIBE_STRUCT(JobRow, (),
                      (record, definition, seed, auto_spawn, holds_ground, finish_order))

/// Some of a job's groups. They are stored beside its row, since a database may read a whole row
/// for each search that passes it. Formats 1 and 2 have them in the row.
struct JobGroupsRow {
  JobId job{};
  std::uint64_t part = 0;
  std::vector<Group> groups{};

  [[nodiscard]] auto key() const { return std::tie(job, part); }
};
BOOST_DESCRIBE_STRUCT(JobGroupsRow, (), (job, part, groups))

/// A template that was added or replaced at run time. Its key is `definition.name`.
struct TemplateRow {
  GarrisonDefinition definition{};

  bool operator==(const TemplateRow&) const = default;
};
BOOST_DESCRIBE_STRUCT(TemplateRow, (), (definition))

/// A completed job whose groups are being spawned, a slice at a time.
struct SpawningJob {
  JobId job{};
  std::uint64_t next_group = 0;
  std::int64_t units_left = 0;

  bool operator==(const SpawningJob&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawningJob, (), (job, next_group, units_left))

/// The queue's own state. There is one.
struct JobQueueRow {
  std::uint64_t jobs_queued = 0;    ///< ever; also the newest job's id
  std::uint64_t jobs_finished = 0;  ///< ever
  std::uint64_t random_state = 0;   ///< of the stream that chooses towns and their templates
  std::optional<SpawningJob> spawning{};

  bool operator==(const JobQueueRow&) const = default;
};
BOOST_DESCRIBE_STRUCT(JobQueueRow, (), (jobs_queued, jobs_finished, random_state, spawning))

/// Rows in any order: all that are stored, or those that changed.
struct JobQueueRows {
  std::optional<JobQueueRow> queue{};
  std::vector<TemplateRow> templates{};
  std::vector<JobRow> jobs{};

  bool operator==(const JobQueueRows&) const = default;
};
BOOST_DESCRIBE_STRUCT(JobQueueRows, (), (queue, templates, jobs))

}  // namespace populace
