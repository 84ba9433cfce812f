#pragma once

#include <boost/mp11/algorithm.hpp>
#include <functional>
#include <map>
#include <optional>
#include <populace/store.hpp>
#include <variant>
#include <vector>

#include "src/garrison/rows.hpp"
#include "src/state/home_rows.hpp"
#include "src/state/journal_rows.hpp"
#include "src/state/zone_rows.hpp"

namespace populace {

/// A row's place in this list is its table in the store, so new ones go at the end.
using Row = std::variant<CountersRow, OwnerRow, PartitionRow, RunCountRow, FlagRow, ClockRow,
                         BossRow, AnchorRow, JobQueueRow, TemplateRow, JobRow, LifeRow, SlotRow,
                         DispatchRow, JournalRow, EventsRow, RequestRow, WorldFileRow, FlagRiseRow,
                         SchedulesRow, SchedulesCheckedRow, CapRow, WaveEndRow, PauseRow, RateRow,
                         RateChangeRow, HistoryRow, JobGroupsRow>;

Write put_row(const Row& row);
/// Only the row's key matters.
Write erase_row(const Row& row);

/// From what `put_row` has made of it. Throws `UnpackError`.
Row unpack_row(std::string_view value);

/// Reads a partition one row at a time, in any order.
Expected<void> for_each_row(Store& store, PartitionId partition,
                            const std::function<void(Row&)>& visit);

/// The rows of one partition, by table, each in the order of its keys.
class PartitionRows {
 public:
  // Out of line, since there are many tables.
  PartitionRows();
  PartitionRows(const PartitionRows& other);
  PartitionRows(PartitionRows&& other) noexcept;
  PartitionRows& operator=(PartitionRows other) noexcept;
  ~PartitionRows();

  static Expected<PartitionRows> load(Store& store, PartitionId partition);

  template <class SomeRow>
  [[nodiscard]] std::vector<SomeRow>& all() {
    return std::get<std::vector<SomeRow>>(tables_);
  }

  /// For a table that has at most one row.
  template <class SomeRow>
  [[nodiscard]] std::optional<SomeRow> only() {
    return all<SomeRow>().empty() ? std::nullopt : std::optional{all<SomeRow>().front()};
  }

 private:
  boost::mp11::mp_transform<std::vector, boost::mp11::mp_rename<Row, std::tuple>> tables_;
};

}  // namespace populace
