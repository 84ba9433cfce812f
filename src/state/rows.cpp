#include "src/state/rows.hpp"

#include <algorithm>
#include <boost/mp11/tuple.hpp>
#include <fmt/format.h>

#include "messages/pack/pack.hpp"

namespace populace {
namespace {

auto key_of(const auto& row) { return row.key(); }
auto key_of(const JobQueueRow& /*row*/) { return std::tuple{}; }
auto key_of(const TemplateRow& row) { return std::tie(row.definition.name); }
auto key_of(const JobRow& row) { return std::tie(row.record.job); }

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

Expected<PartitionRows> PartitionRows::load(Store& store, PartitionId partition) try {
  PartitionRows rows;
  const auto loaded = store.load(partition, [&](std::string_view /*key*/, std::string_view value) {
    std::visit([&]<class SomeRow>(SomeRow row) { rows.all<SomeRow>().push_back(std::move(row)); },
               unpack<Row>(value));
  });
  if (!loaded) {
    return tl::unexpected{loaded.error()};
  }
  boost::mp11::tuple_for_each(rows.tables_, [](auto& table) {
    const auto by_key = [](const auto& a, const auto& b) { return key_of(a) < key_of(b); };
    if (!std::ranges::is_sorted(table, by_key)) {
      std::ranges::sort(table, by_key);
    }
  });
  return rows;
} catch (const UnpackError& error) {
  return failure(ErrorCode::invalid_argument,
                 fmt::format("the stored state is damaged: in a row of partition {}, {}",
                             number(partition), error.what()));
}

}  // namespace populace
