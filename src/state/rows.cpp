#include "src/state/rows.hpp"

#include <algorithm>
#include <boost/mp11/tuple.hpp>
#include <fmt/format.h>
#include <functional>
#include <numeric>

#include "messages/pack/vocabulary.hpp"

namespace populace {
namespace {

auto key_of(const auto& row) { return row.key(); }
auto key_of(const JobQueueRow& /*row*/) { return std::tuple{}; }
auto key_of(const TemplateRow& row) { return std::tie(row.definition.name); }
auto key_of(const JobRow& row) { return std::tie(row.record.job); }

/// Empty if they are in order. Not a template, as a sort for each type of row is slow to compile.
std::vector<std::size_t> sorted_indices(std::size_t size,
                                        const std::function<bool(std::size_t, std::size_t)>& less) {
  std::vector<std::size_t> indices(size);
  std::iota(indices.begin(), indices.end(), 0);
  if (std::ranges::is_sorted(indices, std::cref(less))) {
    return {};
  }
  std::ranges::sort(indices, std::cref(less));
  return indices;
}

template <class SomeRow>
void sort_by_key(std::vector<SomeRow>& table) {
  const auto indices = sorted_indices(table.size(), [&](std::size_t a, std::size_t b) {
    return key_of(table[a]) < key_of(table[b]);
  });
  if (indices.empty()) {
    return;
  }
  std::vector<SomeRow> sorted(table.size());
  for (std::size_t place = 0; place < table.size(); ++place) {
    sorted[place] = std::move(table[indices[place]]);
  }
  table = std::move(sorted);
}

}  // namespace

Write erase_row(const Row& row) {
  Write write;
  Packer key{write.key};
  key.natural(row.index());
  std::visit(
      [&](const auto& some_row) {
        boost::mp11::tuple_for_each(key_of(some_row),
                                    [&](const auto& part) { packing::write(key, part); });
      },
      row);
  return write;
}

Write put_row(const Row& row) {
  constexpr std::size_t most_rows_fit_in = 112;
  auto write = erase_row(row);
  write.value.emplace().reserve(most_rows_fit_in);
  Packer value{*write.value};
  packing::write(value, row);
  return write;
}

Row unpack_row(std::string_view value) { return unpack<Row>(value); }

Expected<void> for_each_row(Store& store, PartitionId partition,
                            const std::function<void(Row&)>& visit) try {
  return store.load(partition, [&](std::string_view /*key*/, std::string_view value) {
    auto row = unpack_row(value);
    visit(row);
  });
} catch (const UnpackError& error) {
  return failure(ErrorCode::invalid_argument,
                 fmt::format("the stored state is damaged: in a row of partition {}, {}",
                             number(partition), error.what()));
}

PartitionRows::PartitionRows() = default;
PartitionRows::PartitionRows(const PartitionRows& other) = default;
PartitionRows::PartitionRows(PartitionRows&& other) noexcept = default;
PartitionRows::~PartitionRows() = default;

PartitionRows& PartitionRows::operator=(PartitionRows other) noexcept {
  tables_.swap(other.tables_);
  return *this;
}

Expected<PartitionRows> PartitionRows::load(Store& store, PartitionId partition) {
  PartitionRows rows;
  const auto loaded = for_each_row(store, partition, [&](Row& some_row) {
    std::visit([&]<class SomeRow>(SomeRow& row) { rows.all<SomeRow>().push_back(std::move(row)); },
               some_row);
  });
  if (!loaded) {
    return tl::unexpected{loaded.error()};
  }
  boost::mp11::tuple_for_each(rows.tables_, [](auto& table) { sort_by_key(table); });
  return rows;
}

}  // namespace populace
